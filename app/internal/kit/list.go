package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// List is Fyne's list, with the app's keys.
type List struct {
	widget.List
	keyRelay
	highlighted widget.ListItemID
}

// List returns an empty list.
func (b *Builder) List() *List {
	l := &List{keyRelay: keyRelay{b.kit}}
	l.OnHighlighted = func(i widget.ListItemID) { l.highlighted = i }
	l.ExtendBaseWidget(l)
	return l
}

// TypedKey adds the keys that move by many rows.
func (l *List) TypedKey(e *fyne.KeyEvent) {
	const page = 10
	last := l.Length() - 1
	rows, jumps := map[fyne.KeyName]int{fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -last, fyne.KeyEnd: last}[e.Name]
	if l.kit.typedKey(e, leftAndRight) {
		return
	}
	if jumps {
		l.Highlight(min(max(l.highlighted+rows, 0), last))
	} else {
		l.List.TypedKey(e)
	}
}
