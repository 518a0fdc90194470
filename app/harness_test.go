package app

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/cli"
	"minofall/app/internal/look"
	"minofall/engine"
	"minofall/storage"
)

func TestMain(m *testing.M) {
	time.Local = time.UTC // the golden images show dates
	look.DropEmoji()
	os.Exit(m.Run())
}

// device is the window that a test runs in.
type device struct {
	width, height float32
	touch         bool
	theme         storage.Theme
	language      storage.Language
}

func desktopWindow() device {
	return device{600, 660, false, storage.ThemeDark, storage.LanguageEnglish}
}

func phone() device { return device{360, 640, true, storage.ThemeDark, storage.LanguageEnglish} }

// rig is the app in Fyne's test driver, on a fake clock. Routing by a real
// driver is left to the tests in e2e.
type rig struct {
	*ui
	t *testing.T
}

func onDevice(t *testing.T, d device, body func(r *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		store := storage.Open(t.TempDir())
		defer store.Close()
		u := newUI(test.NewTempApp(t), store, nil)
		u.touchOnly, u.settings.Theme, u.settings.Language = d.touch, d.theme, d.language
		u.stalls = false
		u.settings.Memory.GesturesExplained = true
		u.background = func(work func() func()) { work()() }
		u.prepare(cli.Launch{})
		u.window.Resize(fyne.NewSize(d.width, d.height))
		u.start()
		defer u.shutDown()
		body(&rig{u, t})
	})
}

// wait lets time pass, frame by frame.
func (r *rig) wait(d time.Duration) {
	const frame = 50 * time.Millisecond
	for ; d > 0; d -= frame {
		time.Sleep(min(frame, d))
		synctest.Wait()
		r.tick()
	}
}

// down presses a key as Fyne's desktop driver would.
func (r *rig) down(name fyne.KeyName) {
	e := &fyne.KeyEvent{Name: name}
	if focused, ok := r.window.Canvas().Focused().(desktop.Keyable); ok {
		focused.KeyDown(e)
	} else {
		r.keyDown(e)
	}
	if focused := r.window.Canvas().Focused(); focused != nil {
		focused.TypedKey(e)
	} else {
		r.window.Canvas().OnTypedKey()(e)
	}
}

func (r *rig) press(names ...fyne.KeyName) {
	for _, name := range names {
		r.down(name)
		r.keyUp(&fyne.KeyEvent{Name: name})
		r.wait(50 * time.Millisecond)
	}
}

// walk visits every visible object, with its place in the window.
func walk(object fyne.CanvasObject, origin fyne.Position, visit func(fyne.CanvasObject, fyne.Position)) {
	if !object.Visible() {
		return
	}
	at := origin.Add(object.Position())
	visit(object, at)
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		walk(child, at, visit)
	}
}

// showing returns the top dialog, or else the screen.
func (r *rig) showing() fyne.CanvasObject {
	if overlay := r.window.Canvas().Overlays().Top(); overlay != nil {
		return overlay
	}
	return r.window.Content()
}

// text returns all the words that are showing.
func (r *rig) text() string {
	var all strings.Builder
	walk(r.showing(), fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		switch o := object.(type) {
		case *widget.Label:
			all.WriteString("\n" + o.Text + "\n")
		case *canvas.Text:
			all.WriteString(o.Text)
		}
	})
	return all.String()
}

func findAll[T fyne.CanvasObject](r *rig) (found []T) {
	walk(r.showing(), fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if match, ok := object.(T); ok {
			found = append(found, match)
		}
	})
	return found
}

func (r *rig) tap(label string) {
	r.t.Helper()
	buttons := findAll[*button](r)
	i := slices.IndexFunc(buttons, func(b *button) bool { return b.Text == label })
	require.GreaterOrEqual(r.t, i, 0, "no button %q in:\n%s", label, r.text())
	test.Tap(buttons[i])
	r.wait(50 * time.Millisecond)
}

func (r *rig) choose(option string) {
	r.t.Helper()
	choices := findAll[*choice](r)
	i := slices.IndexFunc(choices, func(c *choice) bool { return slices.Contains(c.Options, option) })
	require.GreaterOrEqual(r.t, i, 0, "no choice offers %q", option)
	choices[i].SetSelected(option)
	r.wait(50 * time.Millisecond)
}

func seeded(mode engine.Mode) engine.Setup {
	setup := engine.NewSetup(mode, engine.Modern)
	setup.Seed = 7
	return setup
}

// play starts a game, and waits out its countdown.
func (r *rig) play(setup engine.Setup) *playScreen {
	r.startGame(setup)
	r.wait(countdownTime + 50*time.Millisecond)
	return r.openGame()
}

// place drops the piece where it lies lowest and covers least. It is not the
// bot, so that tuning the bot changes no test here.
func (r *rig) place(game *playScreen) {
	board := &game.view.Player
	var bestTurns, bestShift, bestCost int
	for turns := range 4 {
		for shift := -board.Width; shift <= board.Width; shift++ {
			if cost, fits := dropCost(board, shift); fits && (bestCost == 0 || cost < bestCost) {
				bestTurns, bestShift, bestCost = turns, shift, cost
			}
		}
		game.session.Tap(engine.TurnClockwise)
		game.session.View(&game.view)
	}
	for range bestTurns {
		game.session.Tap(engine.TurnClockwise)
	}
	for ; bestShift < 0; bestShift++ {
		game.session.Tap(engine.Left)
	}
	for range bestShift {
		game.session.Tap(engine.Right)
	}
	r.press(fyne.KeySpace)
}

func dropCost(board *engine.Board, shift int) (cost int, fits bool) {
	top := func(x int) (y int) {
		for y = board.StackHeight; y > 0 && board.Stack[y-1][x].Piece == engine.NoPiece; {
			y--
		}
		return y
	}
	points, fall := board.Falling.Points, engine.MaxHeight
	for _, at := range points {
		if x := at.X + shift; x < 0 || x >= board.Width {
			return 0, false
		}
		fall = min(fall, at.Y-top(at.X+shift))
	}
	heights := make([]int, board.Width)
	for x := range heights {
		heights[x] = top(x)
	}
	for _, at := range points {
		cost += 1 + at.Y - fall
		heights[at.X+shift] = max(heights[at.X+shift], at.Y-fall+1)
		if !slices.Contains(points[:], engine.Point{X: at.X, Y: at.Y - 1}) {
			cost += 16 * (at.Y - fall - top(at.X+shift))
		}
	}
	for x := 1; x < len(heights); x++ {
		cost += max(heights[x]-heights[x-1], heights[x-1]-heights[x])
	}
	return cost, true
}

// clearLines plays well until the game has that many lines.
func (r *rig) clearLines(game *playScreen, lines int) {
	r.t.Helper()
	for game.view.Player.Lines < lines {
		require.Equal(r.t, engine.Running, game.view.Phase)
		r.place(game)
	}
}

// topOut drops pieces until the game ends, and waits for its result.
func (r *rig) topOut(game *playScreen) {
	for game.view.Phase != engine.Ended {
		r.press(fyne.KeySpace)
	}
	r.wait(endingTime)
}
