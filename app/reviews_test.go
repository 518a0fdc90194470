package app

import (
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/coaching"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

// These games drop every piece in the middle, which any coach will fault.

// tryAgain makes a try at the open mistake, without moving the piece, and waits for the verdict.
func (r *rig) tryAgain() {
	r.Tap(r.words.Say("Try again"))
	r.Wait(stage.CountdownTime + apptest.Frame)
	r.Press(fyne.KeySpace)
	r.Wait(time.Second)
	require.Equal(r.TB, verdictRoute, r.shell.Showing())
}

// storedAccuracy returns that of the one game in the history, as a screen writes it.
func (r *rig) storedAccuracy() string {
	review, ok := r.store.Reviews.All()[r.store.History()[0].ID]
	require.True(r.TB, ok, "the game has no review")
	assert.Equal(r.TB, engine.CoachVersion, review.CoachVersion)
	return coaching.Accuracy(r.words, review.Accuracy)
}

// deliver hands over the results of jobs.
func deliver(results []func()) {
	for _, result := range results {
		result()
	}
}

func TestAFinishedGameIsReviewedOnceForItsResultAndReview(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.topOut()
		r.Wait(2 * apptest.Frame)
		assert.Contains(t, r.Text(), "ACCURACY"+r.storedAccuracy())

		r.Queue.Hold(true)
		r.Tap("Review")
		assert.Contains(t, r.Text(), "accuracy "+r.storedAccuracy())
		assert.Contains(t, r.Text(), "began to be lost")
		assert.Empty(t, r.Queue.Take())
	})
}

func TestTheCoachStopsWhenAGameShows(t *testing.T) {
	for name, play := range map[string]func(*rig){
		"a new game":         func(r *rig) { r.router.StartGame(apptest.Seeded(engine.Ultra)) },
		"the paused beneath": func(r *rig) { r.Back() },
	} {
		run(t, apptest.Phone(), func(r *rig) {
			review := r.router.coach.ReviewOf(apptest.Play(r.TB, apptest.Seeded(engine.Marathon), nil), storage.Record{})
			r.play(apptest.Seeded(engine.Sprint))
			r.router.ShowHelp()
			review.Start()
			results := r.Queue.Take()
			play(r)
			deliver(results)
			assert.Nil(t, review.Findings(), name)
			assert.True(t, review.Start(), "it can be taken up again after %s", name)
		})
	}
}

func TestAGameFromTheHistoryIsReviewedOnlyIfItsCoachWasAnother(t *testing.T) {
	for coach, keeps := range map[int]bool{engine.CoachVersion: true, engine.CoachVersion - 1: false} {
		run(t, apptest.Desktop(), func(r *rig) {
			record := r.store.Finish("game", apptest.Play(r.TB, apptest.Seeded(engine.Marathon), nil))
			r.store.Reviews.Set(record.ID, storage.Review{CoachVersion: coach, Accuracy: 99})
			r.router.ShowGame(record, nil)
			r.Wait(3 * apptest.Frame)
			assert.Equal(t, keeps, r.storedAccuracy() == "99%")
			assert.Contains(t, r.Text(), "ACCURACY"+r.storedAccuracy())
		})
	}
}

func TestAReplayFileIsReviewedAndTriedAgainWithNothingStored(t *testing.T) {
	path := filepath.Join(apptest.Home(t), "theirs.minofall")
	for _, mode := range []engine.Mode{engine.Marathon, engine.Sprint, engine.Dig, engine.Versus} {
		run(t, apptest.Desktop(), func(r *rig) {
			writeReplay(r.TB, path, mode, nil)
			r.router.openReplayAt(path)
			r.Wait(apptest.Frame)
			r.Tap("Review")
			r.tryAgain()
			assert.Empty(t, r.store.History())
			assert.Empty(t, r.store.Reviews.All())
			assert.Empty(t, r.profile.Unfinished())
		})
	}
}

func TestATryDealsTheSamePiecesAndLeadsToAnotherOrTheAnswer(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		game := r.topOut()
		r.Tap("Review")
		r.Tap("Try again")
		dealt := r.view().Player
		before := game.PlayedLine(dealt.Pieces, 1)[0].Before
		assert.Equal(t, []any{before.Stack, before.Falling.Piece, before.Next}, []any{dealt.Stack, dealt.Falling.Piece, dealt.Next})
		r.Back()
		r.Tap("Back")

		for range 2 {
			r.tryAgain()
			assert.Contains(t, r.Text(), "It is the same placement as before.")
		}
		r.Tap("Show the answer")
		assert.Contains(t, r.Text(), "BETTER LINE")
		r.Back()
		assert.Equal(t, resultRoute, r.shell.Showing())
		assert.Len(t, r.store.History(), 1)
		assert.Empty(t, r.profile.Unfinished())
	})
}

func TestATryLeavesAPausedGameAsItWas(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Marathon))
		r.Press(fyne.KeySpace)
		r.router.ShowReplay(apptest.Play(r.TB, apptest.Seeded(engine.Marathon), nil))
		paused, unfinished := r.view().Player, r.profile.Unfinished()
		r.Tap("Review")
		r.tryAgain()
		assert.Equal(t, unfinished, r.profile.Unfinished())
		r.chooseFromMenu("Resume")
		assert.Equal(t, paused.Stack, r.view().Player.Stack)
	})
}

func TestPlayOnIsPracticeFromJustAfterTheTry(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.router.ShowReplay(apptest.Play(r.TB, apptest.Seeded(engine.Marathon), nil))
		r.Tap("Review")
		r.Tap("Try again")
		tried := r.view().Player.Pieces
		r.Back()
		r.Tap("Back")
		r.tryAgain()
		r.Tap("Play on")
		assert.True(t, r.router.game.Setup().Practice)
		assert.Equal(t, tried+1, r.view().Player.Pieces)
	})
}
