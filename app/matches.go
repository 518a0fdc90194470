package app

import (
	"slices"

	"minofall/app/internal/screens/play"
	"minofall/app/internal/screens/settings"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// matchRouter is the part of the router for games with two sides: matches and races.
type matchRouter struct{ *router }

// PlayNextRound implements play.Matches.
func (r matchRouter) PlayNextRound(id storage.GameID, wait bool) {
	if r.ContinueGame(id); r.game != nil && !wait {
		r.game.Resume()
	}
}

// ShowSeats implements home.Matches and play.Matches.
func (r matchRouter) ShowSeats(players [2]engine.Player) {
	r.visit(seatsRoute, func(h *shell.Host) shell.Screen { return settings.NewSeats(h, r.profile, r.keymap, players) })
}

// RaceGame implements home.Matches.
func (r matchRouter) RaceGame(id storage.GameID) {
	against, err := r.store.Replay(id)
	if err != nil {
		r.shell.Dialogs.Fail(openFailed, err)
		return
	}
	r.offerRace(against)
}

// offerRace is startRace, after the usual question if another race is waiting.
func (r matchRouter) offerRace(against *engine.Replay) {
	r.offerContinue(engine.Setup{Race: true}, func() { r.startRace(against) })
}

func (r matchRouter) startRace(against *engine.Replay) {
	r.startSession(engine.NewRace(against, r.profile.Settings().Handling))
}

// recoverMatches saves the next round of each match that a crash cut off as a round ended.
func (r matchRouter) recoverMatches() {
	for _, mode := range engine.AllModes() {
		if !mode.Choices().Match {
			continue
		}
		round := r.lastRound(mode)
		if !slices.ContainsFunc(r.store.Unfinished(), func(game storage.Record) bool { return game.GivesWayTo(round.Setup) }) {
			play.SaveNextRound(r.store, round.Summary)
		}
	}
}

// lastRound returns the player's latest game of a mode that has matches, or the zero Record.
func (r matchRouter) lastRound(mode engine.Mode) (latest storage.Record) {
	for rival := range engine.RivalLevels + 1 { // a duel has none
		if game, ok := r.store.Last(engine.Category{Mode: mode, Rules: engine.Modern, Rival: rival}); ok && game.Date.After(latest.Date) {
			latest = game
		}
	}
	return latest
}
