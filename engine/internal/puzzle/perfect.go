package puzzle

import (
	"context"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
)

// perfectBudget is the positions that a search for a perfect clear may try: a few seconds' worth.
const perfectBudget = 20_000_000

// ClearBoard is Solve for a perfect clear with the pieces that are known, as if no more were to come.
func ClearBoard(ctx context.Context, f *field.Field) ([]bot.Move, error) {
	return findClear(ctx, f, 0, len(f.Queue()) <= maxDepth)
}

func clearWithin(ctx context.Context, f *field.Field, pieces int) ([]bot.Move, error) {
	known := len(f.Queue())
	return findClear(ctx, f, pieces, pieces < min(known, maxDepth) || f.Config.QueueEnds && known <= maxDepth)
}

// findClear is told whether the search has every piece that could be used.
func findClear(ctx context.Context, f *field.Field, pieces int, hasAll bool) ([]bot.Move, error) {
	queue := f.Queue()
	query := bot.PerfectQuery{Queue: queue[1:min(len(queue), maxDepth)], Pieces: pieces, Budget: perfectBudget}
	found, err := bot.New(bot.Full(bot.Clean())).FindPerfectClear(ctx, f, query)
	switch {
	case err != nil || found.Outcome == bot.Found:
		return found.Line, err
	case found.Outcome == bot.Impossible && hasAll:
		return nil, ErrNoSolution
	}
	return nil, ErrUndecided
}
