package apptest

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Modifiers is the modifier keys that a test holds down.
type Modifiers struct{ held fyne.KeyModifier }

func modifierOf(name fyne.KeyName) fyne.KeyModifier {
	return map[fyne.KeyName]fyne.KeyModifier{
		desktop.KeyShiftLeft: fyne.KeyModifierShift, desktop.KeyShiftRight: fyne.KeyModifierShift,
		desktop.KeyControlLeft: fyne.KeyModifierControl, desktop.KeyControlRight: fyne.KeyModifierControl,
		desktop.KeyAltLeft: fyne.KeyModifierAlt, desktop.KeySuperLeft: fyne.KeyModifierSuper,
	}[name]
}

// Down presses a key as Fyne's desktop driver would.
func (d *Driver) Down(name fyne.KeyName) {
	e, canvas := &fyne.KeyEvent{Name: name}, d.Window.Canvas()
	d.Modifiers.held |= modifierOf(name)
	if focused, ok := canvas.Focused().(desktop.Keyable); ok {
		focused.KeyDown(e)
	} else {
		d.Shell.Kit.KeyDown(e)
	}
	switch focused := canvas.Focused(); {
	case d.Modifiers.held&^fyne.KeyModifierShift != 0:
		d.Shell.Kit.TypedShortcut(shortcutOf(name, d.Modifiers.held))
	case focused != nil:
		focused.TypedKey(e)
	default:
		canvas.OnTypedKey()(e)
	}
}

func shortcutOf(name fyne.KeyName, held fyne.KeyModifier) fyne.Shortcut {
	switch {
	case held == fyne.KeyModifierShortcutDefault && name == fyne.KeyZ:
		return &fyne.ShortcutUndo{}
	case held == fyne.KeyModifierShortcutDefault && name == fyne.KeyY:
		return &fyne.ShortcutRedo{}
	case held == fyne.KeyModifierShortcutDefault && name == fyne.KeyC:
		return &fyne.ShortcutCopy{}
	case held == fyne.KeyModifierShortcutDefault && name == fyne.KeyV:
		return &fyne.ShortcutPaste{}
	}
	return &desktop.CustomShortcut{KeyName: name, Modifier: held}
}

// Up releases a key.
func (d *Driver) Up(name fyne.KeyName) {
	d.Modifiers.held &^= modifierOf(name)
	d.Shell.Kit.KeyUp(&fyne.KeyEvent{Name: name})
}

// Strike presses and releases keys in no time.
func (d *Driver) Strike(names ...fyne.KeyName) {
	for _, name := range names {
		d.Down(name)
		d.Up(name)
	}
}

// Press strikes each key, and lets a frame pass after it.
func (d *Driver) Press(names ...fyne.KeyName) {
	for _, name := range names {
		d.Strike(name)
		d.Wait(Frame)
	}
}

// Chord holds keys down one after another, releases them all, and lets a frame pass.
func (d *Driver) Chord(names ...fyne.KeyName) {
	for _, name := range names {
		d.Down(name)
	}
	for _, name := range names {
		d.Up(name)
	}
	d.Wait(Frame)
}
