package kit

import (
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Page is a screen or a dialog as it was last built, with its focus and its scrolling.
type Page struct {
	Root fyne.CanvasObject

	kit  *Kit
	main *Button
	// scrolls has the main one first.
	scrolls []*container.Scroll
	// turnTab is nil on a page without tabs.
	turnTab func(by int)
	// revealed is the control that was last scrolled into view.
	revealed fyne.Focusable
}

// SetMain is Builder.SetMain for a page that is already built.
func (p *Page) SetMain(main *Button) { p.main = main }

// Focused returns what has the window's focus, which may be a menu or a dialog; or nil.
func (p *Page) Focused() fyne.Focusable { return p.kit.canvas.Focused() }

// Focus does nothing on a phone, where focusing anything opens the soft keyboard.
func (p *Page) Focus(control fyne.Focusable) {
	if !p.kit.touch {
		p.kit.canvas.Focus(control)
	}
}

// FocusMain gives the focus to the main button, if there is one.
func (p *Page) FocusMain() {
	if p.main != nil {
		p.Focus(p.main)
	}
}

// FocusFirstIn gives the focus to the first control in a part of the page.
func (p *Page) FocusFirstIn(part fyne.CanvasObject) {
	if controls := controlsIn(part); len(controls) > 0 {
		p.Focus(controls[0])
	}
}

// HasFocusIn reports whether a control in a part of the page has the focus.
func (p *Page) HasFocusIn(part fyne.CanvasObject) bool {
	return slices.Contains(controlsIn(part), p.Focused())
}

// Unfocus leaves the keys to the canvas.
func (p *Page) Unfocus() { p.kit.canvas.Unfocus() }

// TakeOver puts the focus and the scrolling where they were in an earlier build
// of the page. The focus goes to the same place among the controls of its kind,
// so the second drop-down keeps it even if a button has appeared above.
func (p *Page) TakeOver(earlier *Page, focused fyne.Focusable) {
	kind := reflect.TypeOf(focused)
	place, controls := slices.Index(controlsOf(kind, earlier.Root), focused), controlsOf(kind, p.Root)
	if place >= 0 && place < len(controls) {
		p.Focus(controls[place])
	}
	for i := range min(len(earlier.scrolls), len(p.scrolls)) {
		p.scrolls[i].ScrollToOffset(earlier.scrolls[i].Offset)
	}
}

// controlsOf lists the controls of one kind.
func controlsOf(kind reflect.Type, object fyne.CanvasObject) []fyne.Focusable {
	return slices.DeleteFunc(controlsIn(object), func(control fyne.Focusable) bool { return reflect.TypeOf(control) != kind })
}

// controlsIn lists the controls in the order that Tab takes.
func controlsIn(object fyne.CanvasObject) (found []fyne.Focusable) {
	switch object := object.(type) {
	case *fyne.Container:
		for _, child := range object.Objects {
			found = append(found, controlsIn(child)...)
		}
	case *container.Scroll:
		return controlsIn(object.Content)
	case fyne.Focusable:
		found = append(found, object)
	}
	return found
}

// Activate is Enter, or else Space. It reports false to leave the key to the focused control.
func (p *Page) Activate(enter bool) bool {
	target := p.main
	switch focused := p.Focused().(type) {
	case *Button:
		target = focused
	case *List:
		focused.List.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
		return true
	case *Check:
		if enter {
			focused.SetChecked(!focused.Checked)
		}
		return enter
	case nil:
		if p.kit.canvas.Overlays().Top() != nil {
			return false
		}
	default:
		if !enter {
			return false
		}
	}
	if target == nil || target.Disabled() {
		return false
	}
	if enter && target.OnEnter != nil {
		target.OnEnter()
	} else {
		target.OnTapped()
	}
	return true
}
