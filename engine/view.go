package engine

import (
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Phase is what a game is doing.
type Phase uint8

// The phases.
const (
	Paused Phase = iota
	CountingDown
	Running
	Ended
)

// View is one moment of a game, for drawing. It is a plain value that shares
// nothing with the game, and filling one allocates nothing.
type View struct {
	Phase Phase
	// Countdown is the time left before play, while CountingDown.
	Countdown Millis
	Time      Millis
	// TimeLimit is 0 in a mode that has none.
	TimeLimit Millis
	// Outcome is the first seat's: see [Outcome.For].
	Outcome Outcome
	// Player is the first seat's Board. Rival is the second's, or the zero Board.
	Player, Rival    Board
	CanUndo, CanRedo bool
	// GoalsReached counts a Puzzle's. Presses is the shifts and turns pressed for the next.
	GoalsReached, Presses int
	// PiecesLeft is how many a Puzzle allows for that goal, or 0 if it sets no limit.
	PiecesLeft int
	// Gap is zero unless the game is a race. The recording's Board is then the Rival.
	Gap Gap
	// Buttons is by Seat.
	Buttons [maxSeats]ButtonStates
}

// Board returns a seat's side of the View.
func (v *View) Board(seat Seat) *Board {
	if seat == FirstSeat {
		return &v.Player
	}
	return &v.Rival
}

// Figure is a piece at a place. Its Piece is NoPiece if there is none.
type Figure struct {
	Cell
	Points [4]Point
}

// Lock describes a piece that has locked.
type Lock struct {
	Figure Figure
	Clear
	// Rows are the cleared rows, where they stood before the stack dropped.
	Rows RowSet
	// Dropped is the length of the hard drop that led to the lock.
	Dropped int
	At      Millis
	// Number is 1 for the game's first piece.
	Number int
	// Points and Sent are what the Clear earned. The drop's points are not among them.
	Points int64
	Sent   int
}

// Board is one seat's side of a View.
type Board struct {
	Width, Height int
	Stack         Grid
	StackHeight   int

	Falling, Ghost Figure
	// LockIn is the time before the resting piece locks; 0 if no such timer runs.
	LockIn Millis
	// Held and Next are placed with their lowest and leftmost cells at 0.
	Held     Figure
	HoldUsed bool
	Next     [MaxPreviews]Figure

	Score        int64
	Lines, Level int
	Sent         int
	// GarbageCleared counts the Lines that were rows of garbage or rubble.
	GarbageCleared int
	// Goal is the lines or rows of rubble that finish the game, and LinesLeft those still to go.
	Goal, LinesLeft int
	// Garbage is the rows that are waiting to rise.
	Garbage int
	// Combo and BackToBack are as in a [Position].
	Combo, BackToBack int
	// Quads counts the four-line clears.
	Quads int
	Dealt Dealt

	// These only count up, so that a change from one View to the next tells what happened.
	Pieces, Shifts, Turns, Holds, SoftDrops int
	LastLock                                Lock
	// LastClear is the last lock that cleared a line or was a spin, so that one is not
	// missed when another piece locks before the next View. Its Dropped and At are 0.
	LastClear Lock
}

// ButtonStates is by Button.
type ButtonStates [buttonCount]ButtonState

// ButtonState is how a Button is being used. One that is tapped is never Down.
type ButtonState struct {
	Down bool
	// PressedAt is when it was last pressed or tapped, if it ever was.
	PressedAt Optional[Millis]
}

func (g *game) fillView(v *View) {
	v.Time, v.TimeLimit, v.Outcome = Millis(g.now/rules.Millisecond), millisUp(g.goal.time), g.outcome
	v.GoalsReached, v.Presses, v.PiecesLeft = g.progress.Reached, g.progress.Presses, g.piecesLeft()
	v.Phase, v.Countdown, v.CanUndo, v.CanRedo, v.Gap = Running, 0, false, false, Gap{}
	if g.over() {
		v.Phase = Ended
	}
	for seat := range Seat(maxSeats) {
		if int(seat) < len(g.seats) {
			g.fillSeat(v.Board(seat), &v.Buttons[seat], seat)
		} else {
			*v.Board(seat), v.Buttons[seat] = Board{}, ButtonStates{}
		}
	}
}

func (g *game) fillSeat(b *Board, buttons *ButtonStates, seat Seat) {
	fillBoard(b, g.field(seat))
	b.LastLock.At = Millis(g.locks[seat].Last().at / rules.Millisecond)
	for button := range buttonCount {
		buttons[button] = ButtonState{g.field(seat).Pressed(button), g.seats[seat].pressed[button]}
	}
}

func fillBoard(b *Board, f *field.Field) {
	stats := &f.Stats
	*b = Board{
		Width: f.Well.Width, Height: f.Well.Height, Stack: f.Grid, StackHeight: f.Well.StackHeight(),
		Falling: figureAt(f.Rules, f.Falling.Pose, f.Falling.Tint),
		Held:    figureOf(f.Rules, f.Held), HoldUsed: f.HoldUsed,
		Score: stats.Score, Lines: stats.Lines, Level: stats.Level, Sent: stats.Sent, GarbageCleared: stats.GarbageCleared,
		Goal: max(f.Config.GoalLines, f.Config.Rubble), LinesLeft: f.LinesLeft(), Garbage: f.Waiting(),
		Combo: f.Chain.Clears, BackToBack: f.Chain.Difficult, Quads: stats.Clears.Quads, Dealt: stats.Dealt,
		Pieces: stats.Pieces, Shifts: stats.Shifts, Turns: stats.Turns, Holds: stats.Holds, SoftDrops: stats.SoftDrops,
		LastLock: lockOf(f.Rules, &f.LastLock), LastClear: lockOf(f.Rules, &f.LastClear),
	}
	if f.InPlay() && f.Rules.Ghost {
		b.Ghost = figureAt(f.Rules, f.Rules.Landing(&f.Well, f.Falling.Pose), f.Falling.Tint)
	}
	if due := f.LockDeadline(); due != field.Never {
		b.LockIn = millisUp(due - f.Now)
	}
	for i, deal := range f.Next[:f.Rules.Previews] {
		b.Next[i] = figureOf(f.Rules, deal)
	}
}

func lockOf(set *rules.Set, lock *field.Lock) Lock {
	return Lock{
		Figure: figureAt(set, lock.Pose, lock.Tint), Clear: lock.Clear, Rows: lock.Rows, Dropped: lock.Dropped,
		Number: lock.Number, Points: lock.Points, Sent: lock.Sent,
	}
}

func figureAt(set *rules.Set, pose rules.Pose, tint Tint) Figure {
	if pose.Piece == NoPiece {
		return Figure{}
	}
	return Figure{Cell: Cell{Piece: pose.Piece, Tint: tint}, Points: set.Cells(pose)}
}

// FigureOf returns a piece as the queue of a Modern game shows it.
func FigureOf(piece Piece) Figure {
	return figureOf(rules.Find(string(Modern), rules.Newest), field.Deal{Piece: piece, Tint: rules.CellOf(piece).Tint})
}

func figureOf(set *rules.Set, deal field.Deal) Figure {
	if deal.Piece == NoPiece {
		return Figure{}
	}
	pose := rules.Pose{Piece: deal.Piece, Facing: deal.Facing}
	shape := set.Shape(pose)
	return figureAt(set, pose.Moved(-shape.Left, -shape.Bottom), deal.Tint)
}
