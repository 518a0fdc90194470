package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// OnPad reports whether the player has a gamepad in hand, so that words should name its buttons and not keys.
func (b *Builder) OnPad() bool { return b.kit.handler.OnPad() }

// Steer does for a pad what an arrow or a page key does. A pad has no Tab under the same thumb,
// so it also crosses to the next column of buttons, and leaves a text field sideways and a list at either end.
func (p *Page) Steer(name fyne.KeyName) {
	e := &fyne.KeyEvent{Name: name}
	p.kit.keyTaken = false
	switch focused := p.Focused().(type) {
	case nil, *Entry:
		p.kit.typedKey(e, bothAxes)
	case *Button:
		if beside := p.buttonBeside(focused, map[fyne.KeyName]float32{fyne.KeyLeft: -1, fyne.KeyRight: 1}[name]); beside != nil {
			p.Focus(beside)
		} else {
			focused.TypedKey(e)
		}
	case *List:
		if name == fyne.KeyUp && focused.highlighted == 0 || name == fyne.KeyDown && focused.highlighted >= focused.Length()-1 {
			p.kit.typedKey(e, bothAxes)
		} else {
			focused.TypedKey(e)
		}
	default:
		focused.TypedKey(e)
	}
}

// HasLongRun reports whether the focused control has so many steps that a held direction should speed up.
func (p *Page) HasLongRun(name fyne.KeyName) bool {
	switch p.Focused().(type) {
	case *Slider, *Timeline:
		return name == fyne.KeyLeft || name == fyne.KeyRight
	case *List:
		return name == fyne.KeyUp || name == fyne.KeyDown
	}
	return false
}

// Choose is a pad's A, which works whatever has the focus.
func (p *Page) Choose() {
	switch focused := p.Focused().(type) {
	case nil, *Button, *List:
		p.Activate(false)
	case *Check:
		p.Activate(true)
	case *Choice:
		p.Steer(fyne.KeySpace)
		if options, opened := p.Focused().(*widget.PopUpMenu); opened {
			for range focused.SelectedIndex() + 1 { // Fyne opens it on no option
				options.ActivateNext()
			}
		}
	default:
		p.Steer(fyne.KeySpace)
	}
}

// Turn is a pad's shoulder buttons, with -1 for the left: it goes to the next tab, or on a page without tabs does as Tab does.
func (p *Page) Turn(by int) {
	button, _ := p.Focused().(*Button)
	switch {
	case p.turnTab != nil:
		p.turnTab(by)
	case by < 0:
		p.kit.canvas.FocusPrevious()
	case button != nil && button.OnTab != nil:
		button.OnTab()
	default:
		p.kit.canvas.FocusNext()
	}
}
