package play

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

func TestTheStageFitsEveryWindowWithoutOverlap(t *testing.T) {
	custom := func(width, height int) engine.Setup {
		setup := apptest.Seeded(engine.Custom)
		setup.Width, setup.Height = width, height
		return setup
	}
	setups := []engine.Setup{
		apptest.Seeded(engine.Marathon), apptest.Seeded(engine.Zen), apptest.Seeded(engine.Versus), engine.NewSetup(engine.Dig, engine.Tall),
		engine.NewSetup(engine.Marathon, engine.Retro), custom(4, 10), custom(4, 40), custom(20, 10), custom(20, 40),
	}
	for _, style := range []storage.TouchStyle{"", storage.TouchGestures, storage.TouchButtons} {
		d := apptest.Phone()
		d.Touch = style != ""
		apptest.Run(t, d, func(r *apptest.Rig) {
			r.Profile.Change(func(s *storage.Settings) { s.Touch = style })
			for _, setup := range setups {
				game := open(r, setup)
				r.Tick()
				for _, size := range [][2]float32{{360, 640}, {390, 844}, {720, 360}, {844, 390}, {600, 660}, {800, 1280}, {1920, 1080}, {3840, 2160}} {
					r.Window.Resize(fyne.NewSize(size[0], size[1]))
					assertStageFits(t, game, fmt.Sprintf("%s %d×%d in %v %s", setup.Mode, setup.Width, setup.Height, size, style))
				}
			}
		})
	}
}

func assertStageFits(t *testing.T, game *Screen, where string) {
	t.Helper()
	root := game.stage.Root
	bounds := func(o fyne.CanvasObject) image.Rectangle {
		at, size := o.Position(), o.Size()
		return image.Rect(int(at.X), int(at.Y), int(at.X+size.Width), int(at.Y+size.Height))
	}
	parts := slices.DeleteFunc(slices.Clone(root.Objects), func(o fyne.CanvasObject) bool {
		_, isSurface := o.(*widgets.Surface)
		number, isText := o.(*canvas.Text)
		// The countdown lies over the board.
		return !o.Visible() || isSurface || isText && number.Text == "3"
	})
	for i, part := range parts {
		assert.True(t, bounds(part).In(bounds(root)), "%T at %v is outside: %s", part, bounds(part), where)
		for _, other := range parts[:i] {
			assert.False(t, bounds(part).Inset(1).Overlaps(bounds(other).Inset(1)),
				"%T at %v overlaps %T at %v: %s", part, bounds(part), other, bounds(other), where)
		}
	}
	if (game.touch == nil || !game.touch.HasButtons()) && len(game.setup.Controllers()) == 1 {
		board, whole := root.Objects[0].(*widgets.Board).Size(), root.Size()
		assert.Greater(t, max(board.Width/whole.Width, board.Height/whole.Height), float32(0.55), "the board fills the space: %s", where)
	}
}
