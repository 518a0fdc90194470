package field

import (
	"slices"

	"minofall/engine/internal/rules"
)

type lockCause uint8

const (
	byPlayer lockCause = iota
	byTimer
)

// Lock describes a piece that has locked.
type Lock struct {
	Pose rules.Pose
	Tint rules.Tint
	rules.Clear
	// Rows are the cleared rows, where they stood before the stack dropped.
	Rows rules.RowSet
	// Dropped is the length of the hard drop that led to the lock.
	Dropped int
	// Number is 1 for the game's first piece.
	Number int
	// Points and Sent are what the Clear earned.
	Points int64
	Sent   int
}

// Put locks the piece in play at a pose, with a spin, in no time and with no points for
// a drop. It is for playing out advice: the caller must know that the pose can be reached.
func (f *Field) Put(pose rules.Pose, spin rules.Spin) {
	f.Falling.Pose = pose
	f.Falling.LastMove = [...]rules.LastMove{
		rules.NoSpin: rules.Slid, rules.MiniSpin: rules.Turned, rules.FullSpin: rules.TurnedByLastKick,
	}[spin]
	f.lock(byPlayer)
}

func (f *Field) lock(cause lockCause) {
	piece := f.Falling
	f.Falling = Falling{lockAt: Never}
	f.HoldUsed = false
	if f.buttons.softDropping {
		f.Stats.Score += piece.unpaid
	}
	if cause == byTimer {
		f.guardUntil = f.Now + rules.Micros(f.Handling.Guard)*rules.Millisecond
	}

	spin := f.Rules.Spin(&f.Well, piece.Pose, piece.LastMove)
	f.place(piece)
	rows := f.clearFullRows()
	lines := rules.CountRows(rows)
	result := f.Rules.Scoring.Classify(&f.Chain, lines, spin, lines > 0 && f.Well.StackHeight() == 0)
	points, sent := f.count(result)
	f.LastLock = Lock{
		Pose: piece.Pose, Tint: piece.Tint, Clear: result, Rows: rows,
		Number: f.Stats.Pieces, Points: points, Sent: sent,
	}
	if lines > 0 || spin != rules.NoSpin {
		f.LastClear = f.LastLock
	}
	f.countRubble(rows)

	y, shape := int(piece.Pose.Y), f.Rules.Shape(piece.Pose)
	switch {
	case f.reachedGoal():
		f.Status = Finished
		return
	case lines == 0 && f.Rules.Rim.LocksOut(y+shape.Bottom, y+shape.Top, f.Well.Height) && !f.survivesFullBoard():
		return
	case lines == 0:
		f.raiseGarbage()
		f.topUpRubble()
	case f.garbage.rubbleShown == 0:
		f.topUpRubble()
	}
	if f.Status == Playing {
		f.awaitNext(f.Rules.Timing.EntryDelay(y+shape.Bottom, lines))
	}
}

func (f *Field) place(piece Falling) {
	cell := rules.Cell{Piece: piece.Pose.Piece, Tint: piece.Tint}
	if tint := f.Rules.Colours.Locked; tint != rules.NoTint {
		cell.Tint = tint
	}
	for _, at := range f.Rules.Cells(piece.Pose) {
		if at.Y < f.Rules.Rim.KeptRows(f.Well.Height) {
			f.Grid[at.Y][at.X] = cell
			f.Well.Rows[at.Y] |= 1 << at.X
		}
	}
	f.StackVersion++
}

func (f *Field) clearFullRows() rules.RowSet {
	rows := f.Well.ClearFullRows()
	if rows == 0 {
		return 0
	}
	kept := 0
	for y := range f.Well.Ceiling() {
		if !rows.Has(y) {
			f.Grid[kept] = f.Grid[y]
			kept++
		} else if slices.Contains(f.Grid[y][:], rules.CellOf(rules.Rubble)) {
			f.Stats.GarbageCleared++
		}
	}
	clear(f.Grid[kept:])
	return rows
}

func (f *Field) reachedGoal() bool {
	return (f.Config.GoalLines > 0 || f.Config.Rubble > 0) && f.LinesLeft() == 0
}

// LinesLeft returns the lines, or rows of rubble, still to clear; 0 without such a goal.
func (f *Field) LinesLeft() int {
	if f.Config.Rubble > 0 {
		return f.Config.Rubble - f.garbage.rubbleCleared
	}
	return max(f.Config.GoalLines-f.Stats.Lines, 0)
}

// survivesFullBoard ends the game, or treats the board as the Config says.
func (f *Field) survivesFullBoard() bool {
	switch f.Config.FullBoard {
	case TopsOut:
		f.Status = ToppedOut
		return false
	case Waits:
		return true
	}
	clear(f.Well.Rows[:])
	clear(f.Grid[:])
	f.StackVersion++
	return true
}

func (f *Field) awaitNext(delay rules.Micros) {
	if delay == 0 {
		f.spawn(f.takeNext())
		return
	}
	f.spawnAt = f.Now + delay
}
