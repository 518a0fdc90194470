package kit

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Stepper returns a named number between a minus and a plus, which step through the values and wrap round.
func (b *Builder) Stepper(name string, values []int, current int, onChanged func(int)) *fyne.Container {
	step := func(by int) func() {
		return func() { onChanged(values[(slices.Index(values, current)+by+len(values))%len(values)]) }
	}
	less, more := b.IconButton(theme.ContentRemoveIcon(), step(-1)), b.IconButton(theme.ContentAddIcon(), step(1))
	label := Fitted(Text(name, theme.TextSize(), theme.ColorNameForeground))
	value := Fitted(Centred(BoldText(strconv.Itoa(current), 16, theme.ColorNameForeground)))
	side := more.MinSize().Height
	return Arranged(fyne.NewSize(0, side), func(r Rect) {
		r.CutRight(side).Place(more)
		r.CutRight(36).Place(value)
		r.CutRight(side).Place(less)
		r.CutLeft(r.W - Gap/2).Place(label)
	}, label, less, value, more)
}
