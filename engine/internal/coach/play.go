package coach

import (
	"slices"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Play makes a move that can be reached, and waits for the next piece.
func Play(f *field.Field, move bot.Move) {
	f.Apply(field.Input{Verb: field.ReleaseAll})
	if move.Hold {
		f.Apply(field.Input{Verb: field.Tap, Button: field.Hold})
	}
	f.Put(move.Pose, move.Spin)
	f.AwaitEntry()
}

func boardOf(f *field.Field) board {
	b := board{rules: f.Rules, well: f.Well, chain: f.Chain}
	for b.garbage < len(f.Grid) && slices.Contains(f.Grid[b.garbage][:], rules.CellOf(rules.Rubble)) {
		b.garbage++
	}
	return b
}

// risen returns the rows of garbage or rubble that came in under a stack after a piece had locked.
func risen(locked, next *rules.Well) []rules.Row {
	added := (*cells)(&next.Rows).count() - (*cells)(&locked.Rows).count()
	return append([]rules.Row(nil), next.Rows[:max(added, 0)/(next.Width-1)]...)
}

// step is one placement of a line of play, and what it cleared.
type step struct {
	bot.Move
	clear rules.Clear
}

// playOut plays a line of the search on a copy of the game, lifted by the rows that rise
// on the way. After the first move, it stops short of any that cannot be made.
func playOut(game field.Field, line []bot.Move, canMake func(*field.Field, bot.Move) bool) (steps []step) {
	lift := 0
	for i, move := range line {
		move.Pose = move.Pose.Moved(0, lift)
		if game.Status != field.Playing || !game.InPlay() || i > 0 && !canMake(&game, move) {
			break
		}
		b := boardOf(&game)
		b.place(move)
		Play(&game, move)
		lift += len(risen(&b.well, &game.Well))
		steps = append(steps, step{move, game.LastLock.Clear})
	}
	return steps
}

func rests(f *field.Field, move bot.Move) bool {
	b := boardOf(f)
	return b.rests(move.Pose)
}
