package play

import (
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/layout"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

func phoneOf(width, height float32) apptest.Device {
	d := apptest.Phone()
	d.Width, d.Height = width, height
	return d
}

func boardOf(r *apptest.Rig) (board *widgets.Board, cell float32) {
	board = apptest.FindAll[*widgets.Board](r.Driver)[0]
	_, cell = board.Fit(board.Size())
	return board, cell
}

// stroke moves a finger through points of the window, a frame apart. Like Fyne's
// mobile driver, it tells the surface only of what happens over it.
func stroke(r *apptest.Rig, points ...fyne.Position) {
	surface := apptest.FindAll[*widgets.Surface](r.Driver)[0]
	send := func(tell func(*mobile.TouchEvent), at fyne.Position) {
		event, size := new(mobile.TouchEvent), surface.Size()
		event.Position = at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(surface))
		if p := event.Position; p.X >= 0 && p.Y >= 0 && p.X < size.Width && p.Y < size.Height {
			tell(event)
		}
	}
	send(surface.TouchDown, points[0])
	for _, at := range points[1:] {
		r.Wait(apptest.Frame)
		send(surface.TouchMoved, at)
	}
	send(surface.TouchUp, points[len(points)-1])
	r.Wait(apptest.Frame)
}

func TestTheWellsShareOfAPhonesScreen(t *testing.T) {
	for _, c := range []struct {
		width, height, share float32
		style                storage.TouchStyle
	}{{360, 640, 0.58, storage.TouchGestures}, {390, 844, 0.66, storage.TouchGestures}, {360, 640, 0.42, storage.TouchButtons}} {
		apptest.Run(t, phoneOf(c.width, c.height), func(r *apptest.Rig) {
			r.Profile.Change(func(s *storage.Settings) { s.Touch, s.ButtonSize = c.style, storage.ButtonsSmall })
			start(r, apptest.Seeded(engine.Marathon))
			_, cell := boardOf(r)
			assert.GreaterOrEqual(t, 10*20*cell*cell/(c.width*c.height), c.share, c)
		})
	}
}

func modesOfAPhone() []engine.Mode {
	return slices.DeleteFunc(engine.AllModes(), func(m engine.Mode) bool { return !modes.Fits(m, true, fyne.NewSize(360, 640)) })
}

func TestThePreviewsCanBeReadEitherWayUp(t *testing.T) {
	for _, size := range [][2]float32{{360, 640}, {390, 844}, {844, 390}, {640, 360}} {
		for _, style := range []storage.TouchStyle{storage.TouchGestures, storage.TouchButtons} {
			apptest.Run(t, phoneOf(size[0], size[1]), func(r *apptest.Rig) {
				r.Profile.Change(func(s *storage.Settings) { s.Touch = style })
				for _, mode := range modesOfAPhone() {
					start(r, apptest.Seeded(mode))
					previews := apptest.FindAll[*widgets.Preview](r.Driver)
					require.Len(t, previews, 1+engine.MaxPreviews)
					for _, preview := range previews {
						assert.GreaterOrEqual(t, preview.Size().Width/4, float32(9), "%s by %s in %v", mode, style, size)
					}
				}
			})
		}
	}
}

func TestHoldIsAFingertipWideAndHigh(t *testing.T) {
	const reach = kit.Fingertip/2 - 1
	for _, d := range []apptest.Device{phoneOf(360, 640), phoneOf(390, 844)} {
		apptest.Run(t, d, func(r *apptest.Rig) {
			for _, corner := range []fyne.Position{{X: -reach, Y: -reach}, {X: reach, Y: reach}} {
				game := start(r, apptest.Seeded(engine.Marathon))
				stroke(r, middleOf(apptest.FindAll[*widgets.Preview](r.Driver)[0]).SubtractXY(0, 7).Add(corner)) // it lies under a caption
				assert.Equal(t, 1, game.view.Player.Holds, "%v in %v", corner, d.Width)
			}
		})
	}
}

func TestATapTurnsByTheSideOfTheBoardsCentre(t *testing.T) {
	apptest.Run(t, phoneOf(390, 844), func(r *apptest.Rig) {
		turned := func(do func(*Screen, fyne.Position)) engine.Figure {
			game := start(r, apptest.Seeded(engine.Zen))
			board, _ := boardOf(r)
			require.Less(t, middleOf(board).X+10, float32(390/2), "the board stands off the window's centre")
			do(game, middleOf(board))
			r.Wait(apptest.Frame)
			return game.view.Player.Falling
		}
		by := func(b engine.Button) engine.Figure {
			return turned(func(game *Screen, _ fyne.Position) { game.Session.Tap(b) })
		}
		tapped := func(dx float32) engine.Figure {
			return turned(func(_ *Screen, middle fyne.Position) { stroke(r, middle.AddXY(dx, 0)) })
		}
		require.NotEqual(t, by(engine.TurnClockwise), by(engine.TurnAnticlockwise))
		assert.Equal(t, by(engine.TurnClockwise), tapped(5))
		assert.Equal(t, by(engine.TurnAnticlockwise), tapped(-5))
		r.Profile.Change(func(s *storage.Settings) { s.TapClockwise = true })
		assert.Equal(t, by(engine.TurnClockwise), tapped(-5))
	})
}

func TestADragGoesByTheCellUnlessAStepIsSet(t *testing.T) {
	for name, c := range map[string]struct {
		step   int
		chosen bool
		// The cell is 33 wide, and the drag 106.
		shifts int
	}{"the old default": {26, false, 3}, "set in an earlier release": {50, false, 2}, "26 by choice": {26, true, 4}} {
		apptest.Run(t, phoneOf(390, 844), func(r *apptest.Rig) {
			r.Profile.Change(func(s *storage.Settings) { s.DragStep, s.DragStepChosen = c.step, c.chosen })
			game := start(r, apptest.Seeded(engine.Zen))
			game.Session.Tap(engine.Left)
			stroke(r, fyne.NewPos(100, 400), fyne.NewPos(206, 400))
			assert.Equal(t, 1+c.shifts, game.view.Player.Shifts, name)
		})
	}
}

func TestAFingerIsFollowedIntoTheInsets(t *testing.T) {
	const notch, homeBar = 47, 34
	apptest.Run(t, phoneOf(390, 844), func(r *apptest.Rig) {
		r.Window.SetContent(container.New(layout.NewCustomPaddedLayout(notch, homeBar, 0, 0), r.Window.Content()))
		r.Window.Resize(fyne.NewSize(390, 844))
		inBar := fyne.NewPos(60, 840)

		game := start(r, apptest.Seeded(engine.Marathon))
		stroke(r, inBar, fyne.NewPos(60, 700))
		assert.Zero(t, game.view.Player.Holds, "a swipe for Home is no move")
		stroke(r, fyne.NewPos(60, 780), inBar)
		assert.Equal(t, 1, game.view.Player.Pieces, "the flick drops")

		r.Profile.Change(func(s *storage.Settings) { s.Touch = storage.TouchButtons })
		game = start(r, apptest.Seeded(engine.Zen))
		stroke(r, middleOf(screenButton(r, look.IconSoftDrop)), inBar)
		score := game.view.Player.Score
		require.Positive(t, score)
		r.Wait(time.Second)
		assert.Equal(t, score, game.view.Player.Score, "the button has been let go")
	})
}

func TestOnlyAPhoneLetsGoOfAButtonWhoseLiftNeverCame(t *testing.T) {
	for _, d := range []apptest.Device{apptest.Phone(), apptest.Desktop()} {
		apptest.Run(t, d, func(r *apptest.Rig) {
			r.Profile.Change(func(s *storage.Settings) { s.Touch = storage.TouchButtons })
			game := start(r, apptest.Seeded(engine.Zen))
			touchDown(r, 0, middleOf(screenButton(r, look.IconLeft)))
			r.Press(fyne.KeySpace)
			r.Wait(3 * time.Second)
			r.Press(fyne.KeySpace)
			shifts := game.view.Player.Shifts
			r.Wait(time.Second)
			assert.Equal(t, d.Touch, game.view.Player.Shifts == shifts)
		})
	}
}

func TestHoldKeepsItsSideInEveryMode(t *testing.T) {
	for d, onLeft := range map[[2]float32]bool{{360, 640}: true, {390, 844}: false} {
		apptest.Run(t, phoneOf(d[0], d[1]), func(r *apptest.Rig) {
			for _, mode := range modesOfAPhone() {
				open(r, apptest.Seeded(mode))
				assert.Equal(t, onLeft, middleOf(apptest.FindAll[*widgets.Preview](r.Driver)[0]).X < d[0]/2, "%s in %v", mode, d)
			}
		})
	}
}
