package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input"
	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/kit"
	"minofall/storage"
)

// A held direction repeats after repeatDelay. On a slider or a list it goes a step a frame after rushDelay.
const repeatDelay, repeatTime, rushDelay = 350 * time.Millisecond, 100 * time.Millisecond, 1200 * time.Millisecond

// steering works screens, dialogs and menus with the buttons that no screen has taken. They cannot be rebound.
type steering struct {
	shell *Shell
	// held is nil unless a button is repeating.
	held *repeat
}

type repeat struct {
	pad           input.Pad
	key           storage.Key
	since, nextAt time.Time
	// host is the screen that it began on.
	host *Host
}

// steers reports whether the player cannot get about without a button.
func steers(key storage.Key) bool {
	return key == gamepad.A || key == gamepad.B || gamepad.IsDirection(key)
}

// keyFor returns the key that a button which repeats stands for, and "" for any other.
func keyFor(button storage.Key) fyne.KeyName {
	return map[storage.Key]fyne.KeyName{
		gamepad.Up: fyne.KeyUp, gamepad.Down: fyne.KeyDown, gamepad.Left: fyne.KeyLeft, gamepad.Right: fyne.KeyRight,
		gamepad.LT: fyne.KeyPageUp, gamepad.RT: fyne.KeyPageDown,
	}[button]
}

func (t *steering) page() *kit.Page {
	if page := t.shell.Dialogs.topPage(); page != nil {
		return page
	}
	return t.shell.page
}

func (t *steering) press(pad input.Pad, key storage.Key) {
	s := t.shell
	if name := keyFor(key); name != "" {
		if now := time.Now(); t.held == nil || t.held.pad != pad { // else it is the other half of a diagonal
			t.held = &repeat{pad, key, now, now.Add(repeatDelay), s.stack[len(s.stack)-1]}
			t.move(name)
		}
		return
	}
	t.held = nil
	if menu, isOpen := s.page.Focused().(*widget.PopUpMenu); isOpen {
		pressInMenu(menu, key)
		return
	}
	switch key {
	case gamepad.A:
		t.choose()
	case gamepad.Start:
		t.page().Activate(true)
	case gamepad.B:
		s.keys.Back()
	case gamepad.LB:
		t.page().Turn(-1)
	case gamepad.RB:
		t.page().Turn(1)
	case gamepad.Y:
		t.openMenu()
	}
}

func pressInMenu(menu *widget.PopUpMenu, key storage.Key) {
	switch key {
	case gamepad.A, gamepad.Start:
		menu.TriggerLast()
	case gamepad.B, gamepad.Y:
		menu.Dismiss()
	}
}

func (t *steering) choose() {
	if entry, isField := t.page().Focused().(*kit.Entry); isField {
		showLetterBoard(t.shell, entry)
	} else {
		t.page().Choose()
	}
}

func (t *steering) openMenu() {
	if s := t.shell; s.OnMenu != nil && !s.hasOverlay() {
		s.OnMenu()
		s.page.Steer(fyne.KeyDown) // it opens on no item
	}
}

// move gives the key to a screen that has a use for it, unless that is one which would look up what it is bound to.
func (t *steering) move(name fyne.KeyName) {
	s := t.shell
	screen, hasKeys := s.top().(KeyDownHandler)
	_, plays := s.top().(Playable)
	pages, turns := map[fyne.KeyName]float32{fyne.KeyPageUp: -pageScroll, fyne.KeyPageDown: pageScroll}[name]
	_, inList := t.page().Focused().(*kit.List)
	switch {
	case hasKeys && !plays && !s.hasOverlay() && screen.KeyDown(storage.Key(name)):
	case turns && !inList:
		t.page().ScrollBy(pages)
	default:
		t.page().Steer(name)
	}
}

func (t *steering) release(pad input.Pad, key storage.Key) {
	if t.held != nil && t.held.pad == pad && t.held.key == key {
		t.held = nil
	}
}

func (t *steering) tick(now time.Time) {
	if t.held != nil && (!t.held.host.showing() || t.shell.keys.InPlay()) {
		t.held = nil
	}
	if t.held == nil {
		return
	}
	name := keyFor(t.held.key)
	if rushes := now.Sub(t.held.since) >= rushDelay && t.page().HasLongRun(name); rushes || !now.Before(t.held.nextAt) {
		t.held.nextAt = now.Add(repeatTime)
		t.move(name)
	}
}
