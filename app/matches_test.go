package app

import (
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/cli"
	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

// roundBreak is how long after a round's end the next one shows.
const roundBreak = 2600 * time.Millisecond

// loseRound presses a seat's hard drop until the round has ended.
func (r *rig) loseRound(hardDrop fyne.KeyName) {
	for r.view().Phase != engine.Ended {
		r.Press(hardDrop)
		r.Wait(50 * time.Millisecond)
	}
}

// copyOfFolder returns the folder as a kill would leave it.
func (r *rig) copyOfFolder(t *testing.T) string {
	r.store.Flush()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(r.dir)))
	return dir
}

func TestADuelFromHomeToItsResultAndARematch(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.TapCard("Two players")
		r.Step("Handicap", 3)
		r.Choose("Add a player…")
		test.Type(apptest.FindAll[*kit.Entry](r.Driver)[0], "Ben")
		r.Tap("Add")
		ben := r.profile.Players()[1]
		assert.NotEqual(t, ben, r.profile.Player())
		r.Tap("Play")
		assert.Equal(t, [2]engine.Player{{Name: "Ben", ID: string(ben.ID), Handicap: 3}, {}}, r.router.game.Setup().Players)
		assert.Equal(t, 3, r.view().Player.StackHeight)

		for _, round := range []struct {
			loser fyne.KeyName
			score string
		}{{fyne.KeyUp, "1 – 0"}, {fyne.KeyW, "1 – 1"}, {fyne.KeyW, "1 – 2"}} {
			r.loseRound(round.loser)
			assert.Contains(t, r.Text(), round.score)
			r.Wait(roundBreak)
		}
		require.Equal(t, resultRoute, r.shell.Showing())
		assert.Contains(t, r.Text(), "Guest wins!1–2")
		var outcomes []engine.Outcome
		for _, game := range r.store.History() {
			outcomes = append(outcomes, game.Outcome)
		}
		assert.Equal(t, []engine.Outcome{engine.Lost, engine.Lost, engine.Won}, outcomes)
		assert.Empty(t, r.profile.Unfinished())

		r.Press(fyne.KeyR)
		assert.Equal(t, engine.Match{FirstTo: 2}, r.router.game.Setup().Match)
		r.router.ShowScores()
		assert.Contains(t, r.Text(), "Ben – GuestMATCHES0–1ROUNDS1–2")
	})
}

func TestAKillAsARoundEndsKeepsTheScore(t *testing.T) {
	var killed []string
	run(t, apptest.Desktop(), func(r *rig) {
		duel := apptest.Seeded(engine.Duel)
		r.open(cli.Launch{Play: &duel})
		r.Wait(stage.CountdownTime + apptest.Frame)
		game := r.router.game
		for r.view().Phase != engine.Ended {
			game.Session.Tap(engine.HardDrop)
		}
		r.store.Save(game.ID, game.Session.Replay()) // as the autosaver may, before the next frame
		killed = append(killed, r.copyOfFolder(t))
		r.store.Finish(game.ID, game.Session.Replay())
		killed = append(killed, r.copyOfFolder(t))
		r.Wait(apptest.Frame)
		killed = append(killed, r.copyOfFolder(t))
	})
	for _, dir := range killed {
		runIn(t, dir, apptest.Desktop(), func(r *rig) {
			assert.Contains(t, r.Text(), "Two players · Player 1 0–1 Guest")
			assert.Len(t, r.store.History(), 1)
			r.TapCard("Continue")
			assert.Equal(t, engine.Paused, r.view().Phase)
			assert.Equal(t, engine.Match{FirstTo: 2, Wins: [2]int{0, 1}}, r.router.game.Setup().Match)
		})
	}
}

func TestAMatchThatEndedOrWasGivenUpDoesNotComeBack(t *testing.T) {
	for _, giveUp := range []bool{false, true} {
		var dir string
		run(t, apptest.Desktop(), func(r *rig) {
			r.play(r.profile.SetupFor(engine.Duel))
			r.loseRound(fyne.KeyW)
			if r.Wait(roundBreak); giveUp {
				r.router.StartGame(r.profile.SetupFor(engine.Duel))
			} else {
				r.loseRound(fyne.KeyW)
			}
			r.router.ShowHome()
			dir = r.copyOfFolder(t)
		})
		runIn(t, dir, apptest.Desktop(), func(r *rig) { assert.Empty(t, r.profile.Unfinished()) })
	}
}

func TestEachPadOfADuelGoesByItsOwnPlayersButtons(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		ben, err := r.profile.AddPlayer("Ben")
		require.NoError(t, err)
		r.profile.Seat(engine.SecondSeat, ben.Seated())
		r.profile.Change(func(s *storage.Settings) {
			s.Pad[storage.ActionHardDrop], s.Pad[storage.ActionHint] = [2]storage.Key{gamepad.X}, [2]storage.Key{}
			s.Pad[storage.ActionFullScreen], s.Pad[storage.ActionHold] = [2]storage.Key{gamepad.RB}, [2]storage.Key{gamepad.LB}
		})
		r.PlugIn()
		bens := r.PlugIn()
		r.play(r.profile.SetupFor(engine.Duel))
		bens.Tilt(0.7, -0.7)
		r.Wait(time.Second)
		bens.Press(gamepad.RB)
		assert.Equal(t, []int{0, 1}, []int{r.view().Rival.Pieces, r.view().Rival.Holds})
		assert.False(t, r.native.FullScreen())
	})
}

func TestARoundFromTheHistoryOrAsPracticeClaimsNoMoreThanItIs(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(r.profile.SetupFor(engine.Duel))
		r.loseRound(fyne.KeyW)
		record := r.store.History()[0]
		record.Seats, record.Race = []engine.SeatFigures{}, true // as in a line that was edited
		r.router.ShowGame(record, func() {})
		r.Settle()
		assert.Contains(t, r.Text(), "Guest wins the round")
		assert.NotContains(t, r.Text(), "best")

		r.Tap("Replay")
		r.TapIcon(theme.MoreVerticalIcon())
		r.Tap("The right board")
		assert.NotContains(t, r.Text(), "whole replay", "it placed no piece")
		r.Back()
		r.Tap("Play from here")
		r.loseRound(fyne.KeyW)
		r.Wait(endingTime)
		assert.Regexp(t, "Guest wins the round.*Play again", r.Text())
	})
}

func TestNoPauseShowsBetweenRounds(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(r.profile.SetupFor(engine.Duel))
		r.loseRound(fyne.KeyW)
		for first := r.router.game; r.router.game == first; r.tick() {
			time.Sleep(apptest.Frame)
		}
		assert.NotContains(t, r.Text(), "Paused")
	})
}

func TestAPauseAsARoundEndsHoldsTheNext(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(r.profile.SetupFor(engine.Duel))
		for _, pause := range []func(){func() { r.Press(fyne.KeyP) }, r.interrupt} {
			r.router.game.Resume()
			r.loseRound(map[int]fyne.KeyName{0: fyne.KeyW, 1: fyne.KeyUp}[len(r.store.History())])
			pause()
			r.Wait(roundBreak)
			assert.Equal(t, engine.Paused, r.view().Phase)
		}
		r.Tap("Restart")
		assert.Contains(t, r.Text(), "The whole match will be given up.", "a score would be lost")
	})
}

func TestASeatsKeyComesBeforeTheSoloKeysInADuelAlone(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.profile.Change(func(s *storage.Settings) {
			s.Keys[storage.ActionFullScreen], s.Keys[storage.ActionPause], s.Keys[storage.ActionSolve] = [2]storage.Key{"F"}, [2]storage.Key{"G"}, [2]storage.Key{}
		})
		r.play(apptest.Seeded(engine.Duel))
		r.Press(fyne.KeyF, fyne.KeyG)
		assert.Equal(t, 2, r.view().Player.Turns)
		assert.False(t, r.native.FullScreen())
		r.play(apptest.Seeded(engine.Marathon))
		r.Press(fyne.KeyW, fyne.KeyG)
		assert.Equal(t, engine.Paused, r.view().Phase)
		assert.Zero(t, r.view().Player.Pieces)
	})
}

func TestVersusIsAMatchFromHomeAndOneRoundFromTheCommandLine(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.TapCard("Versus")
		r.Step("Rounds to win", 1)
		single := apptest.Seeded(engine.Versus)
		r.open(cli.Launch{Play: &single})
		r.topOut()
		assert.Equal(t, resultRoute, r.shell.Showing())
		assert.Contains(t, r.Text(), "VS SCORE")

		r.router.ShowHome()
		r.Tap("Play")
		r.topOut()
		r.Wait(roundBreak)
		assert.Contains(t, r.Text(), "FIRST TO 20 – 1")
		r.topOut()
		assert.Contains(t, r.Text(), "0–2")
	})
}

func TestReviewAndTryAgainTakeEitherSeat(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.play(apptest.Seeded(engine.Duel))
		r.loseRound(fyne.KeyUp)
		r.Wait(endingTime + time.Second)
		r.Tap("Review")
		r.Settle()
		assert.Contains(t, r.Text(), "No mistakes found")
		r.Choose("Guest 2")
		r.Settle()
		r.Tap("Try again")
		r.Wait(stage.CountdownTime + apptest.Frame)
		before := r.view().Rival.Pieces
		r.Press(fyne.KeyUp) // alone, with the solo keys
		r.Press(fyne.KeySpace)
		assert.Equal(t, before+1, r.view().Rival.Pieces)
		r.Wait(time.Second)
		assert.Equal(t, verdictRoute, r.shell.Showing())
		assert.Empty(t, r.store.Reviews.All())
	})
}

func TestOnlyATabletOrADesktopOffersTwoPlayers(t *testing.T) {
	for size, offered := range map[fyne.Size]bool{{Width: 412, Height: 915}: false, {Width: 915, Height: 412}: false, {Width: 600, Height: 960}: true} {
		device := apptest.Phone()
		device.Width, device.Height = size.Width, size.Height
		run(t, device, func(r *rig) {
			r.profile.Remember(func(m *storage.Memory) { m.Mode = engine.Duel })
			r.router.ShowHome()
			if offered {
				assert.Contains(t, r.Text(), "Two players")
			} else {
				assert.NotContains(t, r.Text(), "Two players")
			}
		})
	}
}

func TestRacingMyBestAndThenItsReplay(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.TapCard("Ultra")
		assert.NotContains(t, r.Text(), "Race my best")
		r.play(apptest.Seeded(engine.Ultra))
		r.clearALine()
		best := r.topOut().Summary()
		r.play(r.profile.SetupFor(engine.Ultra))
		r.Press(fyne.KeySpace)
		r.router.ShowHome()

		r.Tap("Race my best")
		assert.Equal(t, best.Seed, r.router.game.Setup().Seed)
		r.Wait(stage.CountdownTime + 20*time.Second + apptest.Frame)
		assert.Equal(t, best.Pieces, r.view().Rival.Pieces)
		assert.Contains(t, r.Text(), "GAP−"+r.words.Points(best.Score))
		r.router.ShowHome()
		assert.Len(t, r.profile.Unfinished(), 2, "the race leaves the other Ultra alone")

		r.TapCard("Continue")
		r.router.game.Resume()
		r.topOut()
		assert.Contains(t, r.Text(), "short of the recording")
		assert.Len(t, r.store.Top(best.Category()), 1)
		r.Wait(time.Second)
		r.Tap("Race again")
		assert.Equal(t, best.Score, r.router.game.Session.Replay().Recording().Summary().Score)

		own := r.topOut()
		r.router.ShowReplay(own)
		r.Tap("Race this")
		assert.Equal(t, own.Summary().Score, r.router.game.Session.Replay().Recording().Summary().Score)
	})
}

func TestTwoPadsPlayADuelFromHomeToARematch(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.profile.Remember(func(m *storage.Memory) { m.Mode, m.DuelFirstTo = engine.Duel, 1 })
		r.router.ShowHome()
		left, right := r.PlugIn(), r.PlugIn()
		right.Press(gamepad.Start)
		r.Wait(stage.CountdownTime + apptest.Frame)
		assert.Contains(t, r.Text(), "HoldLB")
		left.Press(gamepad.B, gamepad.Back)
		for r.view().Phase != engine.Ended {
			right.Press(gamepad.Up)
		}
		view := r.view()
		assert.Equal(t, []int{1, 0, 0}, []int{view.Player.Turns, view.Player.Pieces, view.Rival.Turns})

		r.Wait(endingTime + 2*time.Second)
		left.Press(gamepad.A)
		r.Wait(stage.CountdownTime + apptest.Frame)
		require.Equal(t, engine.Running, r.view().Phase)
		left.Unplug()
		r.Wait(apptest.Frame)
		assert.Equal(t, engine.Paused, r.view().Phase)
		right.Press(gamepad.Start)
		r.Wait(stage.CountdownTime + apptest.Frame)
		right.Press(gamepad.B)
		assert.Equal(t, 1, r.view().Rival.Turns, "it keeps its seat")
	})
}
