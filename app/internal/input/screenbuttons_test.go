package input

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func arranged(room kit.Rect, settings storage.Settings) (buttons *ScreenButtons, left kit.Rect) {
	buttons = NewScreenButtons(text.New(storage.LanguageEnglish, ""), engine.Modern.Traits(), settings)
	return buttons, buttons.Arrange(room, room.W < room.H)
}

func TestScreenButtonsAreLargeAndKeepLeftOnTheLeft(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.New(storage.LanguageEnglish, storage.ThemeDark, true))
	for _, room := range []kit.Rect{{W: 320, H: 568}, {W: 640, H: 360}, {W: 800, H: 1280}} {
		for _, leftHanded := range []bool{false, true} {
			var smaller float32
			for _, size := range []storage.ButtonSize{storage.ButtonsSmall, storage.ButtonsMedium, storage.ButtonsLarge} {
				buttons, _ := arranged(room, storage.Settings{LeftHanded: leftHanded, ButtonSize: size})
				x := make(map[engine.Button]float32)
				for _, key := range buttons.keys() {
					face := key.root.Size()
					assert.GreaterOrEqual(t, min(face.Width, face.Height), kit.Fingertip)
					for _, within := range []fyne.Position{{}, {X: face.Width - 1, Y: face.Height - 1}} {
						under, found := buttons.At(key.root.Position().Add(within))
						require.True(t, found)
						assert.Equal(t, key.button, under)
					}
					x[key.button] = key.root.Position().X
				}
				require.Len(t, x, 8)
				assert.Less(t, x[engine.Left], x[engine.Right])
				assert.Equal(t, leftHanded, x[engine.Left] > room.W/2)
				face := buttons.keys()[0].root.Size()
				assert.Greater(t, face.Width*face.Height, smaller, "%s in %v", size, room)
				smaller = face.Width * face.Height
			}
		}
	}
}

func TestScreenButtonsRiseAsFarAsIsSetAndLeaveTheBoardItsRoom(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.New(storage.LanguageEnglish, storage.ThemeDark, true))
	top := func(b *ScreenButtons) float32 { return b.keys()[0].root.Position().Y }
	for _, room := range []kit.Rect{{W: 360, H: 640}, {W: 844, H: 390}} {
		low, _ := arranged(room, storage.Settings{})
		raised, _ := arranged(room, storage.Settings{ButtonHeight: 60})
		assert.EqualValues(t, 60, top(low)-top(raised))

		highest, left := arranged(room, storage.Settings{ButtonSize: storage.ButtonsLarge, ButtonHeight: storage.MaxButtonHeight})
		assert.GreaterOrEqual(t, top(highest), kit.MenuCorner().H)
		assert.GreaterOrEqual(t, left.H, 0.6*room.H)
	}
}
