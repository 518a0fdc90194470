package engine

import (
	"math"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
	"minofall/engine/internal/field"
	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/rules"
)

// FinesseDrill is one placement on an empty board, to be made with the fewest presses.
type FinesseDrill struct {
	// Setup is a Puzzle of that one piece.
	Setup    Setup
	Target   Figure
	Shortest []Keystroke
}

// FinesseDrills lists every way that a piece can lie on the floor under Modern rules.
func FinesseDrills() (drills []FinesseDrill) {
	set, modern := rules.Find(string(Modern), rules.Newest), NewSetup(Custom, Modern)
	modern.Custom = CustomRules{Previews: Chosen(0), Hold: Chosen(false)}
	setup := modern.PuzzleAt(Position{}, Goal{}) // once, as each call builds the rule tables
	mover := bot.NewMover(set, set.Width, set.Height)
	for piece := PieceI; piece <= PieceL; piece++ {
		spawned := field.New(&field.Config{
			Rules: set, Width: set.Width, Height: set.Height, Level: modern.Level, Handling: modern.Handling,
			Relaxed: true, Start: field.Start{Queue: []Piece{piece}},
		})
		for _, move := range mover.Moves(&spawned.Well, piece) {
			keys, ok := coach.Shorter(spawned, field.Lock{Pose: move.Pose, Clear: Clear{Spin: move.Spin}}, math.MaxInt)
			if !ok {
				continue // a spin against the wall, which fills the same cells as a drop
			}
			setup.Position.Queue = lettersOf(piece)
			setup.Goal = Goal{Kind: GoalPlacement, WithinPieces: 1, WithinPresses: Chosen(len(keys)), Targets: puzzle.PlacementTargets(set, move)}
			drills = append(drills, FinesseDrill{Setup: setup, Target: figureAt(set, move.Pose, spawned.Falling.Tint), Shortest: keys})
		}
	}
	return drills
}
