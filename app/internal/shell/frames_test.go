package shell

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/platform"
	"minofall/app/internal/profile"
	"minofall/app/internal/text"
	"minofall/storage"
)

// stillGame is a game in which nothing moves.
type stillGame struct{ running bool }

func (*stillGame) Build(*kit.Builder) fyne.CanvasObject { return new(canvas.Rectangle) }
func (g *stillGame) Running() bool                      { return g.running }

type paintCounter struct {
	fyne.Canvas
	paints int
}

func (c *paintCounter) Refresh(fyne.CanvasObject) { c.paints++ }

type countedWindow struct {
	fyne.Window
	canvas *paintCounter
}

func (w countedWindow) Canvas() fyne.Canvas { return w.canvas }

func TestAStillGameIsPaintedOnlyWhereInputWaitsForAPaint(t *testing.T) {
	app, words := test.NewTempApp(t), text.New(storage.LanguageEnglish, "")
	store := storage.Open(t.TempDir())
	defer store.Close()
	for _, c := range []struct {
		stalls, running bool
		paints          int
	}{{true, true, 5}, {true, false, 0}, {false, true, 0}} {
		window := app.NewWindow("")
		counter, device := &paintCounter{Canvas: window.Canvas()}, platform.Detect(app.Driver())
		device.StallsWithoutPaint = c.stalls
		config := Config{Window: countedWindow{window, counter}, Device: device, Words: words, Keymap: input.NewKeymap(profile.New(store), words)}
		s := New(config, "game", func(*Host) Screen { return &stillGame{c.running} })
		s.ReturnTo("game")
		counter.paints = 0
		for range 5 {
			s.Tick()
		}
		assert.Equal(t, c.paints, counter.paints, c)
		s.Close()
	}
}

// movingScreen has a text field, and a pace of its own.
type movingScreen struct {
	moving bool
	field  *kit.Entry
}

func (m *movingScreen) Pace() Pace { return SteadyIf(m.moving) }

func (m *movingScreen) Build(b *kit.Builder) fyne.CanvasObject {
	m.field = b.Entry()
	return m.field
}

func TestOnlyWhatMovesKeepsTheWindowAwake(t *testing.T) {
	app, words := test.NewTempApp(t), text.New(storage.LanguageEnglish, "")
	store := storage.Open(t.TempDir())
	defer store.Close()
	window, screen := app.NewWindow(""), &movingScreen{moving: true}
	config := Config{Window: window, Device: platform.Detect(app.Driver()), Words: words, Keymap: input.NewKeymap(profile.New(store), words)}
	s := New(config, "still", func(*Host) Screen { return new(stillGame) })
	defer s.Close()
	assert.Equal(t, Idle, s.pace())
	s.Push("moving", func(*Host) Screen { return screen })
	assert.Equal(t, Steady, s.pace())
	screen.moving = false
	assert.Equal(t, Idle, s.pace())
	window.Canvas().Focus(screen.field)
	assert.Equal(t, Steady, s.pace(), "the cursor blinks")
}
