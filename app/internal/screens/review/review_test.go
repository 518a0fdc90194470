package review

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/shell"
	"minofall/engine"
)

func show(r *apptest.Rig, practise func(*engine.Replay)) *Screen {
	game := apptest.Play(r.TB, apptest.Seeded(engine.Marathon), func(session *engine.Session) {
		session.Tap(engine.Left)
		session.Tap(engine.Right)
	})
	return apptest.Show(r, func(h *shell.Host) *Screen { return New(h, r.Profile, game, practise) })
}

func TestItShowsMistakesAndTriesOneAgain(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		var from *engine.Replay
		review := show(r, func(game *engine.Replay) { from = game })
		r.Wait(apptest.Frame)
		require.NotEmpty(t, review.report.Mistakes)
		worst := review.report.Mistakes[0]
		assert.Contains(t, r.Text(), explain(r.Words, worst))
		assert.Contains(t, r.Text(), "Shorter: drop")

		r.Tap("Try again from here")
		session := engine.ContinueSession(from)
		defer session.Close()
		var view engine.View
		session.View(&view)
		assert.True(t, from.Summary().Practice)
		assert.Equal(t, worst.Before.Stack, view.Player.Stack)
	})
}

func TestAReportThatComesAfterCancelIsDropped(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		r.Queue.Hold(true)
		review := show(r, nil)
		r.Wait(apptest.Frame)
		assert.Equal(t, review.progress.Max, review.progress.Value, "the verdicts show as they come")

		r.Tap("Cancel")
		r.Queue.Hold(false)
		r.Wait(apptest.Frame)
		assert.Nil(t, review.report)
		assert.Empty(t, r.Text())
	})
}
