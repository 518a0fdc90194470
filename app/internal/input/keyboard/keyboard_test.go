package keyboard

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/platform"
	"minofall/storage"
)

func TestAKeyIsKnownByItsPlaceUnderAnyLayout(t *testing.T) {
	const placeOfZ = 52
	azerty := Keyboard{platform.Keyboard{ByScancode: map[int]storage.Key{placeOfZ: "Z"}, Legend: func(key storage.Key) string {
		return map[storage.Key]string{"Z": "w"}[key]
	}}}
	for _, name := range []fyne.KeyName{fyne.KeyZ, fyne.KeyW, fyne.KeyUnknown} {
		assert.EqualValues(t, "Z", azerty.Key(&fyne.KeyEvent{Name: name, Physical: fyne.HardwareKey{ScanCode: placeOfZ}}))
	}
	assert.Equal(t, "W", azerty.Label("Z"))
	assert.Equal(t, "F11", azerty.Label("F11"))
	assert.Equal(t, "←", azerty.Label(Left))
}

func TestTheTwoEntersAreOneKeyAndTheTwoShiftsAreTwo(t *testing.T) {
	key := func(name fyne.KeyName) storage.Key { return Keyboard{}.Key(&fyne.KeyEvent{Name: name}) }
	assert.Equal(t, key(desktop.KeyShiftLeft), OtherSide(key(desktop.KeyShiftRight)))
	assert.NotEqual(t, key(desktop.KeyShiftLeft), key(desktop.KeyShiftRight))
	assert.True(t, Ctrl.Includes(key(desktop.KeyControlLeft)) && Ctrl.Includes(key(desktop.KeyControlRight)))
	assert.Equal(t, key(fyne.KeyReturn), key(fyne.KeyEnter))
	assert.False(t, Bindable(key(fyne.KeyTab)))
	assert.True(t, Bindable(key(desktop.KeyShiftLeft)))
}
