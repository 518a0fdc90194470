package stage

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

// seatView draws one seat of the game. It has either a hud or a name.
type seatView struct {
	id    engine.Seat
	board *widgets.Board
	hud   *hud
	name  *canvas.Text
	// jumping is set by Stage.Jump until the next view is drawn.
	jumping bool
}

// hud is all that a seat shows and sounds besides its board.
type hud struct {
	hold, next  *tray
	gauges      gaugeViews
	keys        keyDisplay
	callout     *callout
	celebration celebration
	// before and after are the last two moments that were drawn.
	before, after soundState
}

func newFullSeat(words *text.Catalogue, seat Seat, config Config, view *engine.View) *seatView {
	style, board := BoardStyle(config.Settings), view.Board(seat.ID)
	hold, next := newTrays(words, config.Setup.Traits(), config.Settings.Previews, style)
	well := widgets.NewBoard(board, style)
	callout := newCallout(well, board.Height, !style.Effects)
	var keys keyDisplay
	if config.Settings.ShowKeys {
		keys = newKeyDisplay(config.Setup.Traits(), view.Time)
	}
	return &seatView{id: seat.ID, board: well, hud: &hud{
		hold:    hold,
		next:    next,
		gauges:  newGaugeViews(words, config.Gauges, config.Settings.HiddenGauges),
		keys:    keys,
		callout: callout,
		celebration: celebration{
			words: words, ranking: config.Setup.Mode.Ranking(), seat: seat.ID,
			board: well, callout: callout, seen: progressOf(view, seat.ID),
		},
		after: soundStateOf(view, seat.ID),
	}}
}

// newQuietSeat returns a bare board.
func newQuietSeat(seat Seat, config Config, view *engine.View) *seatView {
	style := quietStyle(config.Settings)
	return &seatView{id: seat.ID, board: widgets.NewBoard(view.Board(seat.ID), style), name: kit.Caption(seat.Name)}
}

func (s *seatView) objects() []fyne.CanvasObject {
	if s.hud == nil {
		return []fyne.CanvasObject{s.board, s.name}
	}
	objects := []fyne.CanvasObject{s.board, s.hud.hold.root, s.hud.next.root}
	for _, g := range s.hud.gauges.all {
		objects = append(objects, g.caption, g.readout)
	}
	return append(objects, s.hud.keys.objects()...)
}

func (s *seatView) draw(view *engine.View, now time.Time) {
	paused, board := view.Phase == engine.Paused, view.Board(s.id)
	if s.jumping {
		s.jumpTo(view)
	}
	s.board.Conceal(paused)
	s.board.Draw(board, now)
	if s.hud == nil {
		return
	}
	held := board.Held
	if board.HoldUsed {
		held.Tint = engine.Grey
	}
	s.hud.hold.draw([]engine.Figure{held}, paused)
	s.hud.next.draw(board.Next[:], paused)
	for _, g := range s.hud.gauges.all {
		g.update(view, board)
	}
	s.hud.keys.draw(view, s.id)
	s.hud.celebration.update(view, now)
	s.hud.before, s.hud.after = s.hud.after, soundStateOf(view, s.id)
}

func (s *seatView) jumpTo(view *engine.View) {
	s.jumping = false
	s.board.Jump(view.Board(s.id))
	if s.hud != nil {
		s.hud.celebration.skipTo(view)
		s.hud.keys.skipTo(view)
		s.hud.after = soundStateOf(view, s.id)
	}
}
