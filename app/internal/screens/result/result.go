// Package result shows a game that has just ended, or one from the history.
package result

import (
	"cmp"
	"context"
	"slices"

	"minofall/app/internal/coaching"
	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/sound"
	"minofall/engine"
	"minofall/storage"
)

// Navigator is where a result leads.
type Navigator interface {
	ShowHome()
	ShowScores()
	// WatchGame and ReviewGame are about the result's own game.
	WatchGame()
	ReviewGame()
}

// Game is a game in the history.
type Game struct {
	Record storage.Record
	// Replay is nil if its file could not be read.
	Replay *engine.Replay
	// Review is the coach's work on the Replay, and nil without one. Kept is where earlier reviews are.
	Review *coaching.Review
	Kept   *storage.Reviews
	// Best is what to compare it with: its player's best, before it if it has just been played. It may be nil.
	Best *storage.Record
	// Profile is the current player, who need not be the game's.
	Profile *profile.Profile
}

// JustPlayed is what the result of a game that has just ended needs besides.
type JustPlayed struct {
	// Table is the top ten that the game competed for.
	Table []storage.Record
	// Streak is the days running, in a mode that counts them.
	Streak    int
	PlayAgain func()
	// AskName lets the player name themselves, and calls back if they did.
	AskName func(named func())
	Keymap  *input.Keymap
	Sound   *sound.Player
}

// Screen shows a game's result.
type Screen struct {
	Game
	host *shell.Host
	nav  Navigator

	// One of played and onDelete is set.
	played   *JustPlayed
	onDelete func()
	// place is the game's rank in the top ten, or 0.
	place int
	guard mashGuard
	// unfolded shows all the figures, and copied that the result is on the clipboard.
	unfolded, copied bool
	page             *kit.Page

	// analysis is nil until the game has been simulated.
	analysis *analysis
	accuracy accuracyFigure
}

// New returns the result of a game that has just ended.
func New(host *shell.Host, nav Navigator, game Game, played JustPlayed) *Screen {
	s := &Screen{Game: game, host: host, nav: nav, played: &played}
	if ranking := game.Record.Mode.Ranking(); ranking == engine.ByScore || ranking == engine.ByTime {
		s.place = 1 + slices.IndexFunc(played.Table, func(top storage.Record) bool { return top.ID == game.Record.ID })
	}
	return s
}

// NewFromHistory returns the result of an earlier game, which the player may delete.
func NewFromHistory(host *shell.Host, nav Navigator, game Game, onDelete func()) *Screen {
	return &Screen{Game: game, host: host, nav: nav, onDelete: onDelete}
}

// target returns what the game is compared with: a race's recording, or a best other than itself. It may be nil.
func (s *Screen) target() *engine.Summary {
	switch {
	case s.Replay != nil && s.Replay.Recording() != nil:
		raced := s.Replay.Recording().Summary()
		return &raced
	case s.Record.Race || s.Best == nil || s.Best.ID == s.Record.ID || s.Record.Mode.Ranking() == engine.ByWins:
		return nil
	}
	return &s.Best.Summary
}

// isNewBest reports whether the game has just become its player's best.
func (s *Screen) isNewBest() bool {
	if s.played == nil || !s.Record.Ranked() || s.Record.Mode.Ranking() == engine.ByWins {
		return false
	}
	return s.Best == nil || s.Record.Beats(s.Best.Summary)
}

// isRecord spares the cheer for a player's first game, if that cleared nothing.
func (s *Screen) isRecord() bool { return s.isNewBest() && (s.Record.Lines > 0 || s.Best != nil) }

// Open implements shell.Opener.
func (s *Screen) Open() {
	if s.played != nil {
		s.guard = newMashGuard(!s.host.Device.Touch)
	}
	if s.isRecord() {
		s.played.Sound.Play(sound.Win)
	}
	if !s.Record.IsDuel() {
		s.findAccuracy()
	}
	if s.Replay == nil {
		return
	}
	s.host.NewJob().Start(func(ctx context.Context) func() {
		found, err := analyse(ctx, s.Replay)
		return func() {
			if err != nil {
				s.host.Dialogs.Fail("Could not review the game", err)
			}
			s.analysis = found
			s.host.Refresh()
		}
	})
}

func (s *Screen) askDelete() {
	s.host.Dialogs.Confirm("Delete this game?", "Its score and its replay will be gone for good.", "Delete", func() {
		s.onDelete()
		s.host.Close()
	})
}

// InPlay implements shell.Playable: keys that are still being mashed are the game's.
func (s *Screen) InPlay() bool { return s.guard.isUp() }

// KeyDown takes Restart, and the game's other keys while they are being mashed.
func (s *Screen) KeyDown(key storage.Key) bool {
	if s.played == nil {
		return false
	}
	action := s.played.Keymap.ActionOf(key)
	if s.Record.IsDuel() {
		action = cmp.Or(s.played.Keymap.SeatActionOf(key), action)
	}
	restart := action == storage.ActionRestart
	if quick := restart && modes.Describe(s.Record.Mode).QuickRestart; action != "" && !quick && s.guard.blocks() {
		return true
	}
	if restart {
		s.played.PlayAgain()
	}
	return restart
}
