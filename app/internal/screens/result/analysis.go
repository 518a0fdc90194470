package result

import (
	"context"

	"minofall/engine"
)

// analysis is what only simulating a game can tell.
type analysis struct {
	heights []float64
	faults  int
	end     engine.View
	// timelines is by seat, and is for a match.
	timelines [][]engine.Moment
}

func analyse(ctx context.Context, game *engine.Replay) (*analysis, error) {
	faults, err := game.FinesseContext(ctx)
	if err != nil {
		return nil, err
	}
	heights, err := game.StackHeightsContext(ctx)
	if err != nil {
		return nil, err
	}
	found := &analysis{faults: len(faults), heights: []float64{0}}
	for _, height := range heights {
		found.heights = append(found.heights, float64(height))
	}
	if game.Summary().Mode.Ranking() == engine.ByWins {
		if found.timelines, err = game.Timelines(ctx); err != nil {
			return nil, err
		}
	}
	playback := engine.NewPlayback(game)
	playback.SeekTo(playback.Length())
	playback.View(&found.end)
	return found, nil
}
