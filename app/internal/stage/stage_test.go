package stage

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/app/internal/sound"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func TestCalloutsNameTheClear(t *testing.T) {
	words := text.New(storage.LanguageEnglish, "")
	spin, cleared, chain := describeClear(words, engine.Clear{Lines: 2, Spin: engine.FullSpin, BackToBack: 2})
	assert.Equal(t, []string{"T-SPIN", "DOUBLE", "back-to-back ×2"}, []string{spin, cleared, chain})
	spin, cleared, chain = describeClear(words, engine.Clear{Lines: 4, Perfect: true, BackToBack: 1, Combo: 3})
	assert.Equal(t, []string{"", "ALL CLEAR", "B2B ×1 · combo 3"}, []string{spin, cleared, chain})
}

func TestSoundsFollowWhatChangedAtTheFeaturedSeat(t *testing.T) {
	for seat, ending := range map[engine.Seat]sound.Effect{engine.FirstSeat: sound.GameOver, engine.SecondSeat: sound.Win} {
		view := engine.View{Phase: engine.Running}
		board, last := view.Board(seat), soundStateOf(&view, seat)
		heard := func() []sound.Effect {
			before := last
			last = soundStateOf(&view, seat)
			return effectsBetween(&before, &last)
		}
		view.Board(1-seat).Shifts++
		assert.Empty(t, heard())

		board.Shifts, board.Turns, board.Holds = 1, 1, 1
		assert.Equal(t, []sound.Effect{sound.Shift, sound.Rotate, sound.Hold}, heard())

		board.Pieces, board.Level = 1, 2
		board.LastClear = engine.Lock{Number: 1, Clear: engine.Clear{Lines: 2, Spin: engine.FullSpin}}
		assert.Equal(t, []sound.Effect{sound.Lock, sound.Spin, sound.Double, sound.LevelUp}, heard())

		view.Phase, view.Outcome = engine.Ended, engine.Lost
		assert.Equal(t, []sound.Effect{ending}, heard())
	}
}

// staged is a screen that is only a stage.
type staged struct {
	*Stage
	config Config
	view   *engine.View
}

func (s *staged) Build(b *kit.Builder) fyne.CanvasObject {
	s.Stage = New(b, s.config, s.view)
	return s.Root
}

func TestEitherSeatCanBeFeatured(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		setup := apptest.Seeded(engine.Versus)
		var view engine.View
		engine.NewPlayback(apptest.Play(r.TB, setup, nil)).View(&view)
		for _, seat := range []engine.Seat{engine.FirstSeat, engine.SecondSeat} {
			board := view.Board(seat)
			board.Stack[0][0], board.StackHeight = engine.Cell{Piece: engine.PieceZ, Tint: engine.Red}, 1
		}
		view.Board(engine.FirstSeat).Score, view.Board(engine.SecondSeat).Score = 1111, 2222
		s := apptest.Show(r, func(*shell.Host) *staged {
			return &staged{view: &view, config: Config{
				Setup: setup, Settings: storage.DefaultSettings(), Gauges: Gauges{Headline: Score()},
				Seats: []Seat{{ID: engine.SecondSeat}, {ID: engine.FirstSeat, Name: "Other"}},
			}}
		})
		assert.Contains(t, r.Text(), "SCORE2,222Other")
		assert.Zero(t, testing.AllocsPerRun(10, func() { s.Draw(&view, time.Now()) }), "a still frame")

		before := r.Window.Canvas().Capture()
		view.Phase, view.Outcome = engine.Ended, engine.Lost
		s.ShowEnding(&view, 1)
		after := r.Window.Canvas().Capture()
		filled := func(seat *seatView) bool {
			size, cell := seat.board.Fit(seat.board.Size())
			at := seat.board.Position().AddXY(cell*0.8, size.Height-cell*0.6)
			return before.At(int(at.X), int(at.Y)) != after.At(int(at.X), int(at.Y))
		}
		assert.False(t, filled(s.featured()), "the second seat has won")
		assert.True(t, filled(s.beside()))
	})
}
