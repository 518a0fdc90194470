package coaching

import (
	"context"

	"minofall/engine"
	"minofall/storage"
)

// Findings is all that a review has found.
type Findings struct {
	engine.Report
	// BetterLines has a line of play for each of the Mistakes.
	BetterLines [][]engine.Step
	Faults      []engine.FinesseFault
}

func examine(ctx context.Context, game *engine.Replay, progress func(engine.Verdict)) (*Findings, error) {
	// This leaves the replay with its checkpoints, so that the UI thread can later ask it for any piece.
	if _, err := game.StackHeightsContext(ctx); err != nil {
		return nil, err
	}
	faults, err := game.FinesseContext(ctx)
	if err != nil {
		return nil, err
	}
	report, err := game.Review(ctx, progress)
	if err != nil {
		return nil, err
	}
	found := &Findings{Report: report, Faults: faults}
	for _, mistake := range report.Mistakes {
		found.BetterLines = append(found.BetterLines, game.BetterLine(mistake))
	}
	return found, nil
}

func (f *Findings) toKeep() storage.Review {
	kept := storage.Review{CoachVersion: engine.CoachVersion, Accuracy: f.Accuracy}
	for _, mistake := range f.Mistakes {
		kept.Reasons = append(kept.Reasons, mistake.Reason)
	}
	return kept
}
