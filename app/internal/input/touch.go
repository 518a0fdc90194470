package input

import (
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/input/touch"
	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// overhang is how far a phone's surface reaches past the stage, and so over the notch and the system's bars.
// Fyne reports a finger only to what lies under it, and would lose one that lifts there.
const overhang = 200

// Targets tells where things are on the touch surface, as they move with the layout.
type Targets struct {
	// Seats is in the order that NewTouch was given them.
	Seats []SeatTargets
	// Buttons are the ordinary buttons that lie within the surface.
	Buttons []*kit.Button
}

// SeatTargets is one seat's part of the Targets.
type SeatTargets struct {
	// Board gives gestures their middle and their step.
	Board *widgets.Board
	// HoldBox holds the piece when it is tapped.
	HoldBox fyne.CanvasObject
}

// Touch is fingers or a mouse as a Source: one surface over the whole stage,
// read as gestures or as on-screen buttons.
type Touch struct {
	// OnInput, if set, is told of each event before it takes effect.
	OnInput func()

	onPhone bool
	// stage is the rectangle that the targets lie in. On a phone the surface reaches beyond it.
	stage   kit.Rect
	targets Targets
	surface *widgets.Surface
	reader  touch.Reader
	// buttons has a set for each seat, or none for gestures.
	buttons []*ScreenButtons
	// tapping is the ordinary button that tappingFinger went down on.
	tapping       *kit.Button
	tappingFinger int
}

// NewTouch returns the touch controls of a seat, in the player's style. Two seats get half of the stage each, the first the left.
func NewTouch(b *kit.Builder, session *engine.Session, seats []engine.Seat, rules engine.Traits, settings storage.Settings) *Touch {
	t := &Touch{onPhone: b.Touch}
	t.surface = widgets.NewSurface(t.read)
	var halves []touch.Half
	for i, seat := range seats {
		game := &touchedSeat{Controls: session.Controls(seat), session: session, seat: seat}
		half := touch.Half{Piece: game.piece}
		if settings.Touch == storage.TouchButtons {
			buttons := NewScreenButtons(b.Words, rules, settings)
			buttons.Game, buttons.Piece, buttons.LosesLifts = game, game.piece, b.Touch
			half.Reader, t.buttons = buttons, append(t.buttons, buttons)
		} else {
			half.Reader = &touch.Gestures{
				Game: game, Rules: rules, Clockwise: settings.TapClockwise, Piece: game.piece,
				Layout: func() touch.Layout { return t.gestureLayout(t.targets.Seats[i], settings) },
			}
		}
		halves = append(halves, half)
	}
	if t.reader = halves[0].Reader; len(halves) > 1 {
		t.reader = &touch.Halves{Left: halves[0], Right: halves[1], Middle: func() float32 { return t.stage.X + t.stage.W/2 }}
	}
	return t
}

func (t *Touch) gestureLayout(seat SeatTargets, settings storage.Settings) touch.Layout {
	board := touch.AreaOf(seat.Board)
	_, cell := seat.Board.Fit(board.Size)
	layout := touch.Layout{
		Step: max(cell, storage.MinDragStep), Middle: board.X + board.Width/2,
		HoldBox: touch.AreaOf(seat.HoldBox).Grown(kit.Gap), // a phone's is narrower than a fingertip
		Top:     t.stage.Y, Bottom: t.stage.Y + t.stage.H,
	}
	if settings.HasDragStep() {
		layout.Step = float32(settings.DragStep)
	}
	return layout
}

// Cover lays the surface over its targets. It returns its own objects with the
// ordinary buttons, in drawing order. On a phone the surface lies on top and passes
// taps down, since a finger that lifts over a button is otherwise never reported to it.
func (t *Touch) Cover(targets Targets) (objects []fyne.CanvasObject) {
	t.targets = targets
	for _, buttons := range t.buttons {
		objects = append(objects, buttons.Objects()...)
	}
	if !t.onPhone {
		objects = append(objects, t.surface)
	}
	for _, b := range targets.Buttons {
		objects = append(objects, b)
	}
	if t.onPhone {
		objects = append(objects, t.surface)
	}
	return objects
}

func (t *Touch) read(event widgets.Touch) {
	if t.OnInput != nil {
		t.OnInput()
	}
	event.Position = event.Position.Add(t.surface.Position())
	var under *kit.Button
	for _, b := range t.targets.Buttons {
		if touch.AreaOf(b).Contains(event.Position) {
			under = b
		}
	}
	if event.Phase == widgets.TouchBegan && under != nil {
		t.tapping, t.tappingFinger = under, event.Finger
		return
	}
	if t.tapping == nil || event.Finger != t.tappingFinger || event.Phase == widgets.TouchBegan {
		t.reader.Read(event, time.Now())
	}
	if tapped := t.tapping; event.Finger == t.tappingFinger && event.Phase != widgets.TouchMoved {
		t.tapping = nil
		if event.Phase == widgets.TouchEnded && under != nil && under == tapped {
			under.Tapped(nil)
		}
	}
}

// Arrange returns the room that the on-screen buttons leave.
func (t *Touch) Arrange(whole kit.Rect, upright bool) kit.Rect {
	t.stage = whole
	if t.onPhone {
		whole.Inset(-overhang, -overhang).Place(t.surface)
	} else {
		whole.Place(t.surface)
	}
	switch len(t.buttons) {
	case 0:
		return whole
	case 1:
		return t.buttons[0].Arrange(whole, upright)
	}
	// Each player's buttons stand closer to each other than to the other player's.
	const widest = 420
	right, width := whole, min(0.4*whole.W, widest)
	t.buttons[0].Arrange(right.CutLeft(whole.W/2).Centre(width, whole.H), true)
	whole.H = t.buttons[1].Arrange(right.Centre(width, whole.H), true).H
	return whole
}

// HasButtons reports whether play is by on-screen buttons rather than gestures.
func (t *Touch) HasButtons() bool { return len(t.buttons) > 0 }

// Tick implements Source.
func (t *Touch) Tick(now time.Time) { t.reader.Tick(now) }

// Reset implements Source.
func (t *Touch) Reset() {
	t.tapping = nil
	t.reader.Reset()
}

// touchedSeat marks a game as played by touch once a finger acts in it.
type touchedSeat struct {
	engine.Controls
	session *engine.Session
	seat    engine.Seat
	view    engine.View
}

func (s *touchedSeat) mark() engine.Controls {
	if s.session.View(&s.view); s.view.Phase == engine.Running {
		s.MarkTouch()
	}
	return s.Controls
}

func (s *touchedSeat) Press(b engine.Button) { s.mark().Press(b) }
func (s *touchedSeat) Tap(b engine.Button)   { s.mark().Tap(b) }
func (s *touchedSeat) Ease()                 { s.mark().Ease() }

// piece returns a number that changes when another piece comes into play.
func (s *touchedSeat) piece() int {
	s.session.View(&s.view)
	board := s.view.Board(s.seat)
	return board.Pieces + board.Holds
}
