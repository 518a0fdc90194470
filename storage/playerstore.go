package storage

import (
	"maps"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
)

// playerStore is the roster in memory, and whether players.json is behind it.
type playerStore struct {
	folder folder

	// mu guards the fields below, and is never held while the disk is used.
	mu sync.Mutex
	// current is replaced, never changed. stored is what the next start would find.
	current, stored roster
	dirty           bool

	// edited is set while current differs from stored in something that a player has chosen.
	edited atomic.Bool
}

// recoverPlayers works out the players from a folder in any state, for both Open and Read.
func recoverPlayers(f folder, scan *folderScan, h *history) *playerStore {
	r := scan.bestRoster()
	p := &playerStore{folder: f, current: r, stored: r}
	p.adopt(slices.Concat(h.unfinished(), h.index().Games))
	return p
}

func (p *playerStore) get() roster {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.current
}

// change keeps what a function makes of the roster, unless it fails.
func (p *playerStore) change(change func(*roster) error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	next := p.current.clone()
	if err := change(&next); err != nil {
		return err
	}
	p.setLocked(next)
	return nil
}

func (p *playerStore) setLocked(next roster) {
	if !reflect.DeepEqual(next, p.current) {
		p.current, p.dirty = next, true
		p.compareLocked()
	}
}

// compareLocked leaves out what the app remembers unasked: who played last, and the hints.
func (p *playerStore) compareLocked() {
	p.edited.Store(!slices.EqualFunc(p.current.Players, p.stored.Players, func(a, b rosterEntry) bool {
		return a.ID == b.ID && a.Name == b.Name && a.Removed == b.Removed && (a.Settings == nil ||
			a.Settings.Handling == b.Settings.Handling && maps.Equal(a.Settings.Keys, b.Settings.Keys) && maps.Equal(a.Settings.Pad, b.Settings.Pad))
	}))
}

// own returns a player's own settings, which are nil for the first player and for one who is not on the roster.
func (p *playerStore) own(id PlayerID) *ownSettings {
	r := p.get()
	if place := r.find(id); place >= 0 {
		return r.Players[place].Settings
	}
	return nil
}

// setOwn reports false, and changes nothing, for the first player. It drops those of one who is not on the roster.
func (p *playerStore) setOwn(id PlayerID, own *ownSettings) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if id == firstPlayer {
		return false
	}
	next := p.current.clone()
	if place := next.find(id); place >= 0 {
		next.Players[place].Settings = own
	}
	p.setLocked(next)
	return true
}

// sign gives a new game to the current player.
func (p *playerStore) sign(game *Record) *Record {
	r := p.get()
	game.PlayerID = r.Current
	game.Player = r.nameOf(game)
	return game
}

// adopt adds the players of any games that the roster lacks, under the name on their last, and returns the roster.
func (p *playerStore) adopt(games []*Record) roster {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, game := range slices.Backward(games) {
		if p.current.find(game.PlayerID) >= 0 {
			continue
		}
		p.current, p.stored, p.dirty = p.current.clone(), p.stored.clone(), true
		p.current.adopt(game)
		p.stored.Players = append(p.stored.Players, p.current.Players[len(p.current.Players)-1])
	}
	return p.current
}

// named clones games, each with its player's name as it is now.
func (p *playerStore) named(games ...*Record) []Record {
	r, clones := p.adopt(games), cloneAll(games)
	for i, game := range games {
		clones[i].Player = r.nameOf(game)
		r.renameSeats(&clones[i].Setup)
	}
	return clones
}

func (p *playerStore) namedIfAny(game *Record) (Record, bool) {
	if game == nil {
		return Record{}, false
	}
	return p.named(game)[0], true
}

// newestFirst is named for games that are in the order of play.
func (p *playerStore) newestFirst(games []*Record) []Record {
	clones := p.named(games...)
	slices.Reverse(clones)
	return clones
}

// write replaces players.json if it is behind, and reports whether it did.
func (p *playerStore) write() (wrote bool, err error) {
	p.mu.Lock()
	r, due := p.current, p.dirty
	p.dirty = false
	p.mu.Unlock()
	if !due {
		return false, nil
	}
	err = p.folder.writePlayers(r)
	p.mu.Lock()
	defer p.mu.Unlock()
	if err != nil {
		p.dirty = true
		return false, err
	}
	p.stored = r
	p.compareLocked()
	return true, nil
}

// written returns the roster, and false if it has changed since write.
func (p *playerStore) written() (roster, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.current, !p.dirty
}
