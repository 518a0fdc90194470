package engine

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/rules"
)

// endingContext is cancelled when it has been asked a number of times whether it is.
type endingContext struct {
	context.Context
	asksLeft int
}

func (c *endingContext) Err() error {
	if c.asksLeft--; c.asksLeft < 0 {
		return context.Canceled
	}
	return nil
}

func longJobs() map[string]func(context.Context, *Replay) error {
	return map[string]func(context.Context, *Replay) error{
		"verify":  func(ctx context.Context, r *Replay) error { return r.VerifyContext(ctx) },
		"finesse": func(ctx context.Context, r *Replay) error { _, err := r.FinesseContext(ctx); return err },
		"heights": func(ctx context.Context, r *Replay) error { _, err := r.StackHeightsContext(ctx); return err },
	}
}

func TestLongJobsStopWhenCancelledWithOrWithoutInputs(t *testing.T) {
	untouched := gameOf(t, seeded(Marathon, Modern))
	untouched.advance(60 * rules.Second)
	for _, g := range []*game{untouched, typeGame(t, seeded(Zen, Modern), 20)} {
		for name, job := range longJobs() {
			r := reread(t, g.replay())
			ctx := &endingContext{t.Context(), 30}
			require.ErrorIs(t, job(ctx, r), context.Canceled, name)
			assert.GreaterOrEqual(t, ctx.asksLeft, -2, "%s asks no more once it is told", name)
			assert.Nil(t, r.index.Load(), "%s stops before the end", name)

			require.NoError(t, job(t.Context(), r), name)
			assert.Equal(t, g.indexSoFar(), r.index.Load(), "%s leaves the index for the next job", name)
		}
	}
}

func TestJobsThatAreNotCancelledGiveThePlainResults(t *testing.T) {
	r := typeGame(t, seeded(Sprint, Modern), 20).replay()
	faults, err := r.FinesseContext(t.Context())
	require.NoError(t, err)
	assert.NotEmpty(t, faults)
	assert.Equal(t, r.Finesse(), faults)

	heights, err := reread(t, r).StackHeightsContext(t.Context())
	require.NoError(t, err)
	assert.Len(t, heights, 20)
	assert.Equal(t, r.StackHeights(), heights)
}

func TestACancelledReviewPlaysNoFurtherThoughNoPieceLocks(t *testing.T) {
	g := gameOf(t, seeded(Zen, Modern))
	g.apply(logEntry{})
	r := reread(t, g.replay())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := r.Review(ctx, nil)
	require.ErrorIs(t, err, context.Canceled)
	assert.Nil(t, r.index.Load())
}
