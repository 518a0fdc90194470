package input

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/platform"
	"minofall/app/internal/profile"
	"minofall/storage"
)

// bind gives the hint a key, in place of its own.
func bind(m *Keymap, key storage.Key) {
	bindings := storage.DefaultSettings().Keys
	bindings[storage.ActionHint] = [2]storage.Key{key}
	m.profile.Change(func(s *storage.Settings) { s.Keys = bindings })
}

func keymapOn(t *testing.T, system platform.Keyboard) *Keymap {
	store := storage.Open("")
	t.Cleanup(store.Close)
	m := NewKeymap(profile.New(store), nil)
	m.Layout = keyboard.On(system)
	return m
}

func TestKeysThatWereBoundUnderAnOlderNameKeepIt(t *testing.T) {
	const placeOfISO = 94
	m := keymapOn(t, platform.Keyboard{
		ByScancode: map[int]storage.Key{placeOfISO: keyboard.ISO},
		Remapped:   func(int) storage.Key { return keyboard.Escape },
	})
	capsLock := &fyne.KeyEvent{Name: desktop.KeyCapsLock}
	britishISO := &fyne.KeyEvent{Name: fyne.KeyBackslash, Physical: fyne.HardwareKey{ScanCode: placeOfISO}}
	assert.Equal(t, keyboard.Escape, m.KeyOf(capsLock))
	assert.Equal(t, keyboard.ISO, m.KeyOf(britishISO))

	bind(m, "CapsLock")
	assert.Equal(t, storage.ActionHint, m.ActionOf(m.KeyOf(capsLock)))
	bind(m, `\`)
	assert.Equal(t, storage.ActionHint, m.ActionOf(m.KeyOf(britishISO)))
}

func TestAKeyWhoseReleaseWentElsewhereIsNotHeld(t *testing.T) {
	down := true
	m := keymapOn(t, platform.Keyboard{IsDown: func(int) bool { return down }})
	presses := NewPresses(m, platform.Device{Modifiers: func() fyne.KeyModifier { return 0 }})
	presses.Down(&fyne.KeyEvent{Name: fyne.KeyLeft}, true)
	assert.Len(t, presses.stillHeld(), 1)
	down = false
	assert.Empty(t, presses.stillHeld())
}
