package result

import (
	"fmt"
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

func (v *visits) ShowHome()   { *v = append(*v, "home") }
func (v *visits) ShowScores() { *v = append(*v, "scores") }
func (v *visits) WatchGame()  { *v = append(*v, "replay") }
func (v *visits) ReviewGame() { *v = append(*v, "review") }

func file(r *apptest.Rig, replay *engine.Replay) Game {
	game := Game{Replay: replay, Kept: r.Store.Reviews, Profile: r.Profile}
	if best, ok := r.Store.Best(replay.Summary().Category()); ok {
		game.Best = &best
	}
	game.Record = r.Store.Finish(storage.NewGameID(), replay)
	return game
}

// finish plays a game, and shows its result.
func finish(r *apptest.Rig, setup engine.Setup, opening func(*engine.Session)) *visits {
	nav, game := new(visits), file(r, apptest.Play(r.TB, setup, opening))
	apptest.Show(r, func(h *shell.Host) *Screen {
		return New(h, nav, game, JustPlayed{
			Table: r.Store.Top(setup.Category()), Keymap: r.Keymap, PlayAgain: func() { *nav = append(*nav, "again") },
			Streak: 4, AskName: func(named func()) {
				require.NoError(r.TB, r.Profile.RenamePlayer(r.Profile.Player().ID, "Ana"))
				named()
			},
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
		for _, label := range []string{"Play again", "Home", "Replay", "Review", "Scores"} {
			r.Tap(label)
		}
		assert.Equal(t, visits{"again", "home", "replay", "review", "scores"}, *nav)
	})
}

func TestTheHeadlineTellsTheEndingAndThePlace(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, apptest.Seeded(engine.Marathon), apptest.ClearLines(1))
		assert.Contains(t, r.Text(), "New record!")

		finish(r, apptest.Seeded(engine.Marathon), nil)
		assert.Contains(t, r.Text(), "Game over")
		assert.Contains(t, r.Text(), "Number 2 in the top ten")

		showBeside(r, engine.Summary{Setup: apptest.Seeded(engine.Sprint), Outcome: engine.Completed}, nil)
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
		assert.Regexp(t, "New record!.*Was paused", r.Text())
	})
}

func showRecord(r *apptest.Rig, summary engine.Summary) {
	showBeside(r, summary, nil)
	r.Tap("More figures")
}

func showBeside(r *apptest.Rig, summary engine.Summary, best *storage.Record) {
	game := Game{Record: storage.Record{Summary: summary}, Best: best, Kept: r.Store.Reviews, Profile: r.Profile}
	apptest.Show(r, func(h *shell.Host) *Screen { return NewFromHistory(h, new(visits), game, nil) })
}

func TestTheFigureIsComparedWithTheBestThenSplitByTheSplits(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		sprint := engine.Summary{Setup: apptest.Seeded(engine.Sprint), Outcome: engine.Completed, Time: 74_723, Splits: []engine.Millis{17_614, 36_000}}
		best := &storage.Record{ID: "best", Summary: sprint}
		sprint.Time, sprint.Splits = 72_408, []engine.Millis{17_204, 36_315}
		showBeside(r, sprint, best)
		assert.Regexp(t, `1:12.4082.315 s faster than your best.*10 lines0:17.204−0.41020 lines0:36.315\+0.315PIECES/S`, r.Text())
		assert.NotContains(t, r.Text(), "SINGLES", "the rest is folded away")

		sprint.Outcome = engine.ToppedOut
		showBeside(r, sprint, best)
		assert.Contains(t, r.Text(), "0 linesYour best is 1:14.723")

		showBeside(r, best.Summary, &storage.Record{Summary: best.Summary})
		assert.Contains(t, r.Text(), "1:14.723Your best")

		best.Summary = engine.Summary{Setup: apptest.Seeded(engine.Ultra), Score: 5000}
		for score, want := range map[int64]string{6200: "1,200 more than your best", 5000: "Equal to your best", 1: "4,999 short of your best"} {
			showBeside(r, engine.Summary{Setup: best.Setup, Score: score}, best)
			assert.Contains(t, r.Text(), want)
		}
	})
}

func TestANameIsOfferedAtARecordUntilThereIsOne(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, apptest.Seeded(engine.Custom), apptest.ClearLines(1))
		assert.NotContains(t, r.Text(), "Add your name", "Custom has no table")
		finish(r, apptest.Seeded(engine.Marathon), nil)
		r.Tap("Add your name")
		assert.Contains(t, r.Text(), "Marathon · Modern · Ana")
		assert.NotContains(t, r.Text(), "Add your name")
	})
}

func TestAPlayersOwnBestIsCheeredBelowAnothersRecord(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, apptest.Seeded(engine.Marathon), apptest.ClearLines(4))
		child, err := r.Profile.AddPlayer("Bo")
		require.NoError(t, err)
		require.NoError(t, r.Profile.SwitchPlayer(child.ID))
		finish(r, apptest.Seeded(engine.Marathon), apptest.ClearLines(1))
		assert.Regexp(t, "Your best yet!.*BoNumber 2 in the top ten", r.Text())
	})
}

func TestDailyCopiesAShortText(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		finish(r, engine.NewSetup(engine.Daily, engine.Modern), apptest.ClearLines(1))
		r.Tap("Copy result")
		game := r.Store.History()[0]
		want := fmt.Sprintf("Minofall · Daily · 2000-01-01\nScore: %d · 1 line\n4-day streak", game.Score)
		assert.Equal(t, want, fyne.CurrentApp().Clipboard().Content())
		assert.Contains(t, r.Text(), "Copied")
	})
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
		r.Tap("More figures")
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
