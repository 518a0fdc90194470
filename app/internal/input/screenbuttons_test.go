package input

import (
	"testing"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func TestScreenButtonsAreLargeAndKeepLeftOnTheLeft(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(look.New(storage.ThemeDark, true))
	for _, room := range []kit.Rect{{W: 320, H: 568}, {W: 640, H: 360}, {W: 800, H: 1280}} {
		for _, leftHanded := range []bool{false, true} {
			buttons := NewScreenButtons(text.New(storage.LanguageEnglish, ""), nil, engine.Modern.Traits(), leftHanded)
			buttons.Arrange(room, room.W < room.H)
			x := make(map[engine.Button]float32)
			for _, key := range buttons.keys() {
				size := key.root.Size()
				assert.GreaterOrEqual(t, min(size.Width, size.Height), kit.Fingertip)
				under, found := buttons.At(key.root.Position().AddXY(size.Width/2, size.Height/2))
				require.True(t, found)
				assert.Equal(t, key.button, under)
				x[key.button] = key.root.Position().X
			}
			require.Len(t, x, 8)
			assert.Less(t, x[engine.Left], x[engine.Right])
			assert.Equal(t, leftHanded, x[engine.Left] > room.W/2)
		}
	}
}
