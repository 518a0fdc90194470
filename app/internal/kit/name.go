package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/clipperhouse/uax29/v2/graphemes"
)

// PlaceName is PlaceText for what a player has typed, which may be very wide. The text
// has the size that the height allows, and a name that does not fit is cut short with an ellipsis.
func (r Rect) PlaceName(t *canvas.Text, name string) {
	const lineHeight = 1.362
	size := max(floor(r.H/lineHeight), 1)
	fitted := ellipsised(name, func(text string) bool { return fyne.MeasureText(text, size, t.TextStyle).Width <= r.W })
	if t.Text != fitted || t.TextSize != size {
		t.Text, t.TextSize = fitted, size
		t.Refresh()
	}
	r.Place(t)
}

// ellipsised cuts between whole characters, so that no letter loses its accent.
func ellipsised(name string, fits func(string) bool) (fitted string) {
	if fits(name) {
		return name
	}
	for characters := graphemes.FromString(name); characters.Next(); {
		longer := strings.TrimSpace(name[:characters.Start()]) + "…"
		if !fits(longer) {
			break
		}
		fitted = longer
	}
	return fitted
}
