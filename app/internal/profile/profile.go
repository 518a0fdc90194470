// Package profile is the players, and the current one's settings and remembered choices, as the screens read and change them.
package profile

import (
	"slices"

	"minofall/engine"
	"minofall/storage"
)

// Profile is the settings as they stand, and the games waiting to be continued.
// It belongs to the UI thread.
type Profile struct {
	store     *storage.Store
	settings  storage.Settings
	listeners []func(before storage.Settings)
}

// New returns the profile that a store holds.
func New(store *storage.Store) *Profile { return &Profile{store: store, settings: store.Settings()} }

// Settings is cheap enough for every key, because it shares the map of Keys. Do not write to that.
func (p *Profile) Settings() storage.Settings { return p.settings }

// Change stores a change, and tells the listeners at once.
func (p *Profile) Change(change func(*storage.Settings)) {
	before := p.settings
	change(&p.settings)
	p.store.SetSettings(p.settings)
	p.tell(before)
}

func (p *Profile) tell(before storage.Settings) {
	for _, listener := range p.listeners {
		listener(before)
	}
}

// Remember is Change for what the app remembers unasked.
func (p *Profile) Remember(change func(*storage.Memory)) {
	p.Change(func(s *storage.Settings) { change(&s.Memory) })
}

// OnChange adds a listener, which is given the settings as they were. A change to the players calls it too.
func (p *Profile) OnChange(listener func(before storage.Settings)) {
	p.listeners = append(p.listeners, listener)
}

// Practice returns the current player's puzzles, progress and Custom set-ups.
func (p *Profile) Practice() storage.Practice { return p.store.Practice(p.Player().ID) }

// Unfinished returns the saved games, newest first, but for those left on an empty board during their first countdown.
func (p *Profile) Unfinished() []storage.Record {
	return slices.DeleteFunc(p.store.Unfinished(), func(game storage.Record) bool {
		// A position is worth keeping unplayed, and so is the score of a match.
		return game.Time == 0 && game.Position == engine.Position{} && game.Match.Wins == engine.Match{}.Wins
	})
}

// UnfinishedLike returns the saved game that a new one would give up: the newest of its mode, or of practice, or a race.
func (p *Profile) UnfinishedLike(setup engine.Setup) (storage.Record, bool) {
	for _, game := range p.Unfinished() {
		if game.GivesWayTo(setup) {
			return game, true
		}
	}
	return storage.Record{}, false
}
