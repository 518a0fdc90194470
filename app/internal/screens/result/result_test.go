package result

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// visits notes where a result leads.
type visits []string

func (v *visits) ShowHome()                 { *v = append(*v, "home") }
func (v *visits) ShowReplay(*engine.Replay) { *v = append(*v, "replay") }
func (v *visits) ShowReview(*engine.Replay) { *v = append(*v, "review") }

func file(r *apptest.Rig, replay *engine.Replay) Game {
	return Game{r.Store.Finish(storage.NewGameID(), replay), replay}
}

// finish plays a game, and shows its result.
func finish(r *apptest.Rig, setup engine.Setup, opening func(*engine.Session)) *visits {
	nav, game := new(visits), file(r, apptest.Play(r.TB, setup, opening))
	apptest.Show(r, func(h *shell.Host) *Screen {
		return New(h, nav, game, JustPlayed{
			Table: r.Store.Top(setup.Category()), Keymap: r.Keymap, PlayAgain: func() { *nav = append(*nav, "again") },
		})
	})
	return nav
}

func TestMashedKeysDoNothingUntilTheyHaveRestedForASecond(t *testing.T) {
	for _, key := range []fyne.KeyName{fyne.KeySpace, fyne.KeyR} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			nav := finish(r, apptest.Seeded(engine.Marathon), nil)
			for _, mashed := range []fyne.KeyName{key, fyne.KeyLeft, fyne.KeyEscape, fyne.KeyUp, fyne.KeyR, key} {
				r.Wait(time.Second - time.Nanosecond)
				r.Strike(mashed)
				require.Empty(t, *nav, mashed)
				require.True(t, r.IsOpen(), mashed)
			}
			r.Wait(time.Second)
			r.Strike(key)
			assert.Equal(t, visits{"again"}, *nav)
		})
	}
}

func TestEnterAndASprintsRestartNeedNoRest(t *testing.T) {
	for mode, key := range map[engine.Mode]fyne.KeyName{engine.Marathon: fyne.KeyReturn, engine.Sprint: fyne.KeyR} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			nav := finish(r, apptest.Seeded(mode), nil)
			r.Strike(key)
			assert.Equal(t, visits{"again"}, *nav, mode)
		})
	}
}

func TestTapsDoNothingForTheFirstSecond(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		nav := finish(r, apptest.Seeded(engine.Marathon), nil)
		for range time.Second / apptest.Frame {
			r.Tap("Play again")
		}
		require.Empty(t, *nav)
		for _, label := range []string{"Play again", "Home", "Replay", "Review"} {
			r.Tap(label)
		}
		assert.Equal(t, visits{"again", "home", "replay", "review"}, *nav)
	})
}

func TestTheHeadlineTellsTheEndingAndThePlace(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, apptest.Seeded(engine.Marathon), apptest.ClearLines(1))
		assert.Contains(t, r.Text(), "Game over")
		assert.Contains(t, r.Text(), "New record!")

		finish(r, apptest.Seeded(engine.Marathon), nil)
		assert.NotContains(t, r.Text(), "New record!")
		assert.Contains(t, r.Text(), "Number 2 in your top ten")

		finish(r, apptest.Seeded(engine.Sprint), apptest.ClearLines(40))
		assert.Contains(t, r.Text(), "Finished!")

		chosen := apptest.Seeded(engine.Ultra)
		chosen.SeedChosen = true
		finish(r, chosen, func(session *engine.Session) {
			for range 12 {
				apptest.Aim(session)
				session.Tap(engine.HardDrop)
				time.Sleep(10 * time.Second)
			}
		})
		assert.Contains(t, r.Text(), "Time is up")
		assert.Contains(t, r.Text(), "Unranked")
	})
}

func TestBeatingTheBestWithNoLineIsARecord(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, apptest.Seeded(engine.Marathon), nil)
		assert.NotContains(t, r.Text(), "New record!", "there was nothing to beat")
		finish(r, apptest.Seeded(engine.Marathon), func(session *engine.Session) {
			for range 3 {
				apptest.Aim(session)
				session.Tap(engine.HardDrop)
			}
		})
		require.Zero(t, r.Store.History()[0].Lines)
		assert.Contains(t, r.Text(), "New record!")
	})
}

func TestAPausedSprintRanksAndIsMarked(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, apptest.Seeded(engine.Sprint), func(session *engine.Session) {
			session.Pause()
			session.Resume(0)
			apptest.ClearLines(40)(session)
		})
		assert.Contains(t, r.Text(), "New record!Was paused")
	})
}

func showRecord(r *apptest.Rig, summary engine.Summary) {
	game := Game{Record: storage.Record{Summary: summary}}
	apptest.Show(r, func(h *shell.Host) *Screen { return NewFromHistory(h, new(visits), game, nil) })
}

func TestAWonMatchIsNoGameOver(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		showRecord(r, engine.Summary{Setup: apptest.Seeded(engine.Versus), Outcome: engine.Won, Time: 61_500})
		assert.Contains(t, r.Text(), "You win!1:01.500")
		showRecord(r, engine.Summary{Setup: apptest.Seeded(engine.Versus), Outcome: engine.Lost})
		assert.Contains(t, r.Text(), "Game overLost")
	})
}

func TestRetroShowsItsFiguresAndNoneThatAnOldGameLacks(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game := engine.Summary{Setup: engine.NewSetup(engine.Marathon, engine.Retro), Lines: 10, Clears: engine.Clears{Singles: 2, Quads: 2}}
		showRecord(r, game)
		assert.Contains(t, r.Text(), "QUAD RATE80%BURNED2")
		assert.NotContains(t, r.Text(), "DROUGHT")

		game.Dealt = engine.Dealt{I: 2, O: 3, T: 4, S: 5, Z: 6, J: 7, L: 8, Drought: 9, LongestDrought: 21}
		showRecord(r, game)
		assert.Contains(t, r.Text(), "LAST DROUGHT9MAX DROUGHT21PIECES DEALTI2O3T4S5Z6J7L8")
	})
}

func TestTheFinesseFigureFollowsWhenItIsKnown(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, apptest.Seeded(engine.Marathon), func(session *engine.Session) {
			session.Tap(engine.Left)
			session.Tap(engine.Right)
		})
		assert.Contains(t, r.Text(), "FINESSE SLIPS—")
		r.Wait(apptest.Frame)
		assert.Contains(t, r.Text(), "FINESSE SLIPS1")
	})
}

func TestAGameFromTheHistoryIsDeletedAfterAsking(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		game, deleted := file(r, apptest.Play(r.TB, apptest.Seeded(engine.Marathon), nil)), false
		apptest.Show(r, func(h *shell.Host) *Screen { return NewFromHistory(h, new(visits), game, func() { deleted = true }) })
		r.Tap("Delete")
		r.Press(fyne.KeyReturn)
		assert.False(t, r.HasDialog() || deleted, "Enter cancels")
		r.Tap("Delete")
		r.Tap("Delete")
		assert.True(t, deleted)
		assert.False(t, r.IsOpen())
	})
}

func TestAGameThatWasGivenUpSaysSoOnce(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		session, err := engine.NewSession(apptest.Seeded(engine.Marathon))
		require.NoError(r.TB, err)
		defer session.Close()
		game := file(r, session.Replay())
		apptest.Show(r, func(h *shell.Host) *Screen { return New(h, new(visits), game, JustPlayed{Keymap: r.Keymap}) })
		assert.Equal(t, 1, strings.Count(r.Text(), "Given up"))
	})
}
