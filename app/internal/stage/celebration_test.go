package stage

import (
	"fmt"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// scene is a stage whose view and clock a test moves by hand.
type scene struct {
	*staged
	rig   *apptest.Rig
	board *engine.Board
	now   time.Time
}

func newScene(r *apptest.Rig, mode engine.Mode, reduceMotion bool) *scene {
	setup, settings := apptest.Seeded(mode), storage.DefaultSettings()
	settings.ReduceMotion = reduceMotion
	view := &engine.View{Phase: engine.Running, Player: engine.Board{Width: setup.Width, Height: setup.Height, Level: 1}}
	return &scene{rig: r, board: &view.Player, now: time.Now(), staged: apptest.Show(r, func(*shell.Host) *staged {
		return &staged{view: view, config: Config{
			Setup: setup, Settings: settings, Gauges: Gauges{Headline: Score()}, Seats: []Seat{{}},
		}}
	})}
}

func (s *scene) lock(c engine.Clear) {
	s.board.Pieces++
	s.board.LastLock = engine.Lock{
		Figure: engine.Figure{Cell: engine.Cell{Piece: engine.PieceT, Tint: engine.Purple}},
		Clear:  c, Rows: 1<<c.Lines - 1, Number: s.board.Pieces, Points: int64(600 * c.Lines), Sent: c.Lines / 2,
	}
	if c != (engine.Clear{}) {
		s.board.LastClear = s.board.LastLock
	}
}

func (s *scene) fill(columns, rows int) {
	for y := range rows {
		for x := range columns {
			s.board.Stack[y][x] = engine.Cell{Piece: engine.PieceS, Tint: engine.Green}
		}
	}
	s.board.StackHeight = max(s.board.StackHeight, rows)
}

func (s *scene) drawAfter(wait time.Duration) {
	s.now = s.now.Add(wait)
	s.Draw(s.view, s.now)
}

func (s *scene) callout() *callout { return s.featured().hud.callout }

func (s *scene) lines() (lines []*canvas.Text) {
	apptest.Walk(s.featured().board, fyne.Position{}, func(object fyne.CanvasObject, _ fyne.Position) {
		if line, ok := object.(*canvas.Text); ok && line.Text != "" {
			lines = append(lines, line)
		}
	})
	return lines
}

func (s *scene) words() (words []string) {
	for _, line := range s.lines() {
		words = append(words, line.Text)
	}
	return words
}

// look describes all that the board draws. Fyne repaints when this changes.
func (s *scene) look() (look string) {
	apptest.Walk(s.featured().board, fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
		switch o := object.(type) {
		case *canvas.Text:
			if o.Text != "" {
				look += fmt.Sprint(at, o.Text, o.TextSize, o.Color)
			}
		case *canvas.Rectangle:
			look += fmt.Sprint(at, o.Size(), o.FillColor)
		case *canvas.LinearGradient:
			look += fmt.Sprint(at, o.Size(), o.StartColor)
		}
	})
	return look
}

// changedFrames draws two seconds, and counts the frames that differ from the one before.
func (s *scene) changedFrames() (frames int) {
	last := s.look()
	for range 120 {
		s.drawAfter(time.Second / 60)
		if look := s.look(); look != last {
			frames, last = frames+1, look
		}
	}
	return frames
}

func grandest() engine.Clear {
	return engine.Clear{Lines: 3, Spin: engine.MiniSpin, Perfect: true, Combo: 12, BackToBack: 10}
}

func TestHarderClearsHaveHigherGrades(t *testing.T) {
	var last grade
	for _, c := range []engine.Clear{
		{Lines: 1}, {Lines: 2}, {Lines: 1, Combo: 2}, {Lines: 3}, {Lines: 1, Spin: engine.FullSpin}, {Lines: 1, Combo: 5},
		{Lines: 4}, {Lines: 4, BackToBack: 1}, {Lines: 1, Perfect: true},
	} {
		assert.Greater(t, gradeOf(c), last, "%+v", c)
		last = gradeOf(c)
	}
	assert.Equal(t, gradeOf(engine.Clear{Lines: 4}), gradeOf(engine.Clear{Lines: 2, Spin: engine.FullSpin}))
	assert.Equal(t, topGrade, gradeOf(engine.Clear{Lines: 4, Combo: 20}))
}

func TestACalloutGivesWhatTheModeIsPlayedFor(t *testing.T) {
	for _, c := range []struct {
		mode  engine.Mode
		clear engine.Clear
		want  []string
	}{
		{engine.Marathon, engine.Clear{}, nil},
		{engine.Marathon, engine.Clear{Lines: 1}, []string{"+600"}},
		{engine.Marathon, engine.Clear{Lines: 1, Combo: 1}, []string{"+600", "combo 1"}},
		{engine.Marathon, engine.Clear{Lines: 1, Combo: 4}, []string{"COMBO 4", "+600"}},
		{engine.Zen, engine.Clear{Lines: 2, Spin: engine.FullSpin, BackToBack: 2}, []string{"T-SPIN", "DOUBLE", "+1,200", "back-to-back ×2"}},
		{engine.Sprint, engine.Clear{Lines: 4}, []string{"QUAD"}},
		{engine.Versus, engine.Clear{Lines: 4}, []string{"QUAD", "SENT +2"}},
		{engine.Versus, engine.Clear{Lines: 1}, nil},
	} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			s := newScene(r, c.mode, false)
			s.lock(c.clear)
			s.lock(engine.Clear{}) // within the same frame
			s.drawAfter(0)
			assert.Equal(t, c.want, s.words())
		})
	}
}

func TestANewLevelOutlastsTheClearsRoundIt(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		s := newScene(r, engine.Marathon, false)
		s.lock(engine.Clear{Lines: 4})
		s.board.Level++
		s.drawAfter(0)
		assert.Equal(t, []string{"QUAD", "+2,400", "LEVEL 2"}, s.words())
		s.lock(engine.Clear{Lines: 1})
		s.drawAfter(200 * time.Millisecond)
		s.drawAfter(time.Second)
		assert.Equal(t, []string{"+600", "LEVEL 2"}, s.words())
		s.drawAfter(time.Second)
		s.board.Level++
		s.drawAfter(0)
		assert.Equal(t, []string{"LEVEL 3"}, s.words(), "by the clock")
	})
}

func TestOnlyPlayIsCelebrated(t *testing.T) {
	for name, interrupt := range map[string]func(*scene){
		"a redo or a seek": func(s *scene) { s.lock(grandest()); s.board.Level++; s.Jump() },
		"an undo":          func(s *scene) { s.board.Pieces-- },
		"a pause":          func(s *scene) { s.lock(grandest()); s.view.Phase = engine.Paused },
		"a new theme":      func(s *scene) { s.rig.Shell.Refresh() },
	} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			s := newScene(r, engine.Zen, false)
			s.lock(grandest())
			s.drawAfter(0)
			require.NotEmpty(t, s.words())
			interrupt(s)
			s.drawAfter(0)
			assert.Empty(t, s.words(), name)
			s.view.Phase = engine.Running
			s.drawAfter(0)
			assert.Zero(t, s.changedFrames(), name)
		})
	}
}

func TestFramesAreSpentInProportionAndNoneOnceStill(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		s := newScene(r, engine.Marathon, false)
		s.fill(9, 18)
		s.drawAfter(0)
		assert.True(t, s.InDanger())
		framesOf := func(change func()) int {
			change()
			frames := s.changedFrames()
			assert.Zero(t, s.changedFrames())
			assert.Zero(t, testing.AllocsPerRun(10, func() { s.drawAfter(time.Second / 60) }))
			return frames
		}
		assert.LessOrEqual(t, framesOf(func() { s.lock(engine.Clear{}) }), 11)
		assert.InDelta(t, 24, framesOf(func() { s.lock(engine.Clear{Lines: 1}) }), 3)
		assert.InDelta(t, 70, framesOf(func() { s.lock(grandest()) }), 5)
		assert.InDelta(t, 76, framesOf(func() { s.view.Phase, s.view.Outcome = engine.Ended, engine.Completed }), 5)

		s.Announce("HOLD FIRST")
		s.now = time.Now()
		s.drawAfter(200 * time.Millisecond)
		assert.Equal(t, []string{"HOLD FIRST"}, s.words())
		assert.Zero(t, testing.AllocsPerRun(10, func() { s.drawAfter(time.Second / 60) }), "words at rest")
	})
}

func TestReduceMotionLeavesSmallStillWords(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		s := newScene(r, engine.Marathon, true)
		s.lock(grandest())
		s.board.Level++
		s.drawAfter(0)
		require.Len(t, s.words(), 5)
		for _, line := range s.lines() {
			assert.Less(t, line.TextSize, 0.75*s.callout().well.W/10)
		}
		assert.Equal(t, 1, s.changedFrames(), "when they go")
	})
}

func TestWordsFitTheWellInEveryLanguageInFewTextures(t *testing.T) {
	for _, language := range text.Languages() {
		for _, size := range []fyne.Size{{Width: 360, Height: 640}, {Width: 844, Height: 390}, {Width: 3840, Height: 2160}} {
			device := apptest.Device{Width: size.Width, Height: size.Height, Theme: storage.ThemeDark, Language: language}
			apptest.Run(t, device, func(r *apptest.Rig) {
				s, textures := newScene(r, engine.Marathon, false), map[string]bool{}
				s.lock(grandest())
				s.board.Level = 100
				well := s.callout().well
				for s.drawAfter(0); len(s.lines()) > 0; s.drawAfter(time.Second / 60) {
					for _, line := range s.lines() {
						require.LessOrEqual(t, line.MinSize().Width, well.W, "%q at %v", line.Text, size)
						textures[fmt.Sprint(line.Text, line.TextSize, line.Color)] = true
					}
				}
				assert.InDelta(t, 5*fadeSteps+2*popSteps, len(textures), 2)
			})
		}
	}
}

func TestWordsKeepOffTheSurfaceOfTheStack(t *testing.T) {
	for rows := range 21 {
		apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
			s := newScene(r, engine.Marathon, false)
			s.fill(9, rows)
			s.lock(grandest())
			s.board.Level++
			s.drawAfter(0)
			c := s.callout()
			surface := c.well.H * (1 - float32(rows)/20)
			top, bottom := c.plate.Position().Y, c.plate.Position().Y+c.plate.Size().Height
			assert.True(t, bottom < surface || top > surface, "%d rows", rows)
			assert.True(t, top >= 0 && bottom <= c.well.H, "%d rows", rows)
			assert.Equal(t, top > surface, c.plate.Visible(), "a plate only over the stack")
		})
	}
}

// BenchmarkFrame is the stage's share of a frame, without Fyne's paint.
func BenchmarkFrame(b *testing.B) {
	for name, c := range map[string]engine.Clear{"move": {}, "largest celebration": grandest()} {
		b.Run(name, func(b *testing.B) {
			s := newScene(apptest.NewRig(b, apptest.Desktop()), engine.Marathon, false)
			s.board.Falling.Cell = engine.Cell{Piece: engine.PieceO, Tint: engine.Yellow}
			b.ReportAllocs()
			for frame := 0; b.Loop(); frame++ {
				if frame%40 == 0 && c.Lines > 0 {
					s.lock(c)
					s.board.Level ^= 3
				}
				s.board.Falling.Points[0].X = frame % 2
				s.drawAfter(time.Second / 60)
			}
		})
	}
}
