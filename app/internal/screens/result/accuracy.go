package result

import (
	"context"
	"time"

	"fyne.io/fyne/v2/canvas"

	"minofall/app/internal/coaching"
	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// accuracyFigure has its place on the page from the start, so that nothing moves when the coach finishes.
type accuracyFigure struct {
	// shown is nil for a duel, whose two accuracies are in Review.
	shown *canvas.Text
	// kept is the game's stored review, or nil.
	kept *storage.Review
	// wanted is set once it is known that the game needs a review.
	wanted bool
}

// findAccuracy has the game reviewed, unless the present coach has done so before.
func (s *Screen) findAccuracy() {
	if s.played != nil {
		s.accuracy.wanted = true
		return
	}
	s.host.NewJob().Start(func(context.Context) func() {
		kept, ok := s.Kept.All()[s.Record.ID]
		return func() {
			if s.accuracy.wanted = kept.CoachVersion != engine.CoachVersion; ok {
				s.accuracy.kept = &kept
			}
		}
	})
}

// Tick keeps the coach at this game while its result shows, and writes the accuracy once there is one.
func (s *Screen) Tick(time.Time) {
	if s.accuracy.wanted && s.Review != nil {
		s.Review.Start()
	}
	if s.accuracy.shown != nil {
		kit.SetText(s.accuracy.shown, s.accuracyText())
	}
}

func (s *Screen) accuracyText() string {
	switch {
	case s.Review != nil && s.Review.Findings() != nil:
		return coaching.Accuracy(s.host.Words, s.Review.Findings().Accuracy)
	case s.accuracy.kept != nil:
		return coaching.Accuracy(s.host.Words, s.accuracy.kept.Accuracy)
	}
	return text.NoValue
}
