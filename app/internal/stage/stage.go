// Package stage draws an engine.View: the boards, and the trays, gauges and
// call-outs that stand round them, with their sounds. Play and the replay viewer
// share it. It knows no mode: its Config says what to show.
package stage

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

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
	Seats  []Seat
	Gauges Gauges
	// Between, unless it is nil, makes two seats equals: each has all that, and these stand between them.
	Between  *Gauges
	Settings storage.Settings
	// Controls is nil for a game that is only watched.
	Controls *Controls
}

// Seat is one board on the stage.
type Seat struct {
	ID engine.Seat
	// Name is written under a board that is not featured, and under each of two equals.
	Name string
	// Hints show in every pause, and in play unless they are among HintsUsed.
	Hints     []input.Hint
	HintsUsed storage.Hints
}

// Stage draws a game.
type Stage struct {
	Root *fyne.Container

	// shape is a board's width over its height.
	shape float32
	// upright is set while the layout is that of a phone held upright.
	upright bool

	// seats is as in the Config.
	seats []*seatView
	// overlays has one for each seat with a hud. The first is the featured seat's.
	overlays []*overlay
	// duel is nil unless two seats are equals.
	duel *duel
	// racing is set if the second seat is a recording, which has an ending of its own.
	racing bool
	title  *canvas.Text
	prompt *prompt
	// verdict lies over the top of the board, and is empty until ShowVerdict.
	verdict *fyne.Container
	// controls is nil for a game that is only watched.
	controls *Controls
}

// New returns a stage that shows the view.
func New(b *kit.Builder, config Config, view *engine.View) *Stage {
	s := &Stage{
		shape:    float32(config.Setup.Width) / float32(config.Setup.Height+widgets.RowsAboveRim),
		title:    kit.Caption(config.Title),
		racing:   config.Setup.Race,
		controls: config.Controls,
		prompt:   newPrompt(config.Prompt),
		verdict:  container.NewStack(),
	}
	for i, seat := range config.Seats {
		if i == 0 || config.Between != nil {
			s.seats = append(s.seats, newFullSeat(b.Words, seat, config, view))
			s.overlays = append(s.overlays, newOverlay(b.Words, s.seats[i], seat, config.Cheer))
			s.overlays[i].teaching.early = config.Between != nil // a seat's keys are not those that its player knows
		} else {
			s.seats = append(s.seats, newQuietSeat(seat, config, view))
		}
	}
	if config.Between != nil {
		s.duel = newDuel(b.Words, config)
	}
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
	if objects = append(objects, s.title, s.prompt.text); s.duel != nil {
		objects = append(objects, s.duel.objects()...)
	}
	for _, o := range s.overlays {
		objects = append(objects, o.teaching.beside.root, o.countdown, o.ribbon)
	}
	if s.controls == nil {
		return objects
	}
	objects = append(objects, s.controls.objects(s.overlays)...)
	for _, o := range s.overlays {
		objects = append(objects, o.teaching.pausePanel)
	}
	return append(objects, s.verdict)
}

// Draw brings everything up to the view. It costs no frame if nothing has changed.
func (s *Stage) Draw(view *engine.View, now time.Time) {
	for _, seat := range s.seats {
		seat.draw(view, now)
	}
	if s.duel != nil {
		s.duel.draw(view)
	}
	for _, o := range s.overlays {
		if o.draw(view); s.controls != nil {
			o.teaching.draw(s.Root, view, view.Board(o.seat.id), o.seat.hud.callout.showing())
		}
	}
	if s.controls != nil {
		kit.SetShown(s.Root, s.controls.PausePanel, view.Phase == engine.Paused)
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
