// Package stage draws an engine.View: the boards, and the trays, gauges and
// call-outs that stand round them, with their sounds. Play and the replay viewer
// share it. It knows no mode: its Config says what to show.
package stage

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// Config is what stands on a stage.
type Config struct {
	Setup engine.Setup
	// Title names the game, and Cheer is what its ending says if it succeeds. Either may be left out.
	Title, Cheer string
	// Prompt, unless it is empty, is a line over the board that says what to do.
	Prompt string
	// Seats has one or two. The first is featured: the hold, the queue, the gauges,
	// the call-outs and the sounds are its own. A second stands beside it.
	Seats    []Seat
	Gauges   Gauges
	Settings storage.Settings
	// Controls is nil for a game that is only watched.
	Controls *Controls
	// Hints show until the Settings say that they have been used, and in every pause.
	Hints []input.Hint
}

// Seat is one board on the stage.
type Seat struct {
	ID engine.Seat
	// Name is written under a board that is not featured.
	Name string
}

// Stage draws a game.
type Stage struct {
	Root *fyne.Container

	// shape is a board's width over its height.
	shape float32
	// upright is set while the layout is that of a phone held upright.
	upright bool

	// seats is as in the Config.
	seats            []*seatView
	countdown, title *canvas.Text
	ribbon           *fyne.Container
	teaching         *teaching
	prompt           *prompt
	// verdict lies over the top of the board, and is empty until ShowVerdict.
	verdict *fyne.Container
	// controls is nil for a game that is only watched.
	controls *Controls
}

// New returns a stage that shows the view.
func New(b *kit.Builder, config Config, view *engine.View) *Stage {
	s := &Stage{
		shape:     float32(config.Setup.Width) / float32(config.Setup.Height+widgets.RowsAboveRim),
		countdown: kit.BoldText("", 1, theme.ColorNameForeground),
		title:     kit.Caption(config.Title),
		ribbon:    newRibbon(config.Cheer),
		controls:  config.Controls,
		prompt:    newPrompt(config.Prompt),
		verdict:   container.NewStack(),
	}
	for i, seat := range config.Seats {
		if i == 0 {
			s.seats = append(s.seats, newFullSeat(b.Words, seat, config, view))
		} else {
			s.seats = append(s.seats, newQuietSeat(seat, config, view))
		}
	}
	s.teaching = newTeaching(b.Words, config.Hints, config.Settings.Memory.HintsUsed, s.featured())
	if s.controls != nil {
		s.controls.PausePanel.Hide()
	}
	s.Root = kit.Arranged(fyne.Size{}, s.arrange, s.objects()...)
	s.Draw(view, time.Now())
	return s
}

func (s *Stage) featured() *seatView { return s.seats[0] }

// beside returns the second seat, or nil.
func (s *Stage) beside() *seatView {
	if len(s.seats) < 2 {
		return nil
	}
	return s.seats[1]
}

// objects lists everything in drawing order.
func (s *Stage) objects() []fyne.CanvasObject {
	var objects []fyne.CanvasObject
	for _, seat := range s.seats {
		objects = append(objects, seat.objects()...)
	}
	objects = append(objects, s.teaching.beside.root, s.title, s.prompt.text, s.countdown, s.ribbon)
	if s.controls != nil {
		objects = append(objects, s.controls.objects(s.featured())...)
		objects = append(objects, s.teaching.pausePanel, s.verdict)
	}
	return objects
}

// Draw brings everything up to the view. It costs no frame if nothing has changed.
func (s *Stage) Draw(view *engine.View, now time.Time) {
	for _, seat := range s.seats {
		seat.draw(view, now)
	}
	number := ""
	if n := countdownNumber(view); n > 0 {
		number = strconv.Itoa(n)
	}
	kit.SetText(s.countdown, number)
	if s.controls != nil {
		kit.SetShown(s.Root, s.controls.PausePanel, view.Phase == engine.Paused)
		s.teaching.draw(s.Root, view, view.Board(s.featured().id), s.featured().hud.callout.showing())
		s.controls.labelPause(s.pauseInCorner())
		s.showTitle()
	}
}

// Outline marks a placement on the featured board. The zero Figure removes the mark.
func (s *Stage) Outline(figure engine.Figure) { s.featured().board.Outline(figure) }

// Plan shows placements to come on the featured board.
func (s *Stage) Plan(figures []engine.Figure) { s.featured().board.Plan(figures) }

// Announce shows a few words where the call-outs go.
func (s *Stage) Announce(words string) { s.featured().hud.callout.announce(words, time.Now()) }
