package storage

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
)

// PlayerID names a player for good, whatever they are called. The zero ID is the
// first player's, to whom the games of release 1.0 belong.
type PlayerID string

const firstPlayer PlayerID = ""

// firstPlayerName stands for the first player's name until they have one.
const firstPlayerName = "Player 1"

// newPlayerID is random, so that the players of two machines stay apart when their games are merged.
func newPlayerID() PlayerID { return PlayerID(strings.ToLower(rand.Text()[:8])) }

// valid reports whether the ID is safe in a file's name.
func (id PlayerID) valid() bool {
	const longest, allowed = 16, "0123456789abcdefghijklmnopqrstuvwxyz"
	return len(id) <= longest && strings.Trim(string(id), allowed) == ""
}

// MaxPlayers is how many players there can be, not counting those who were removed.
const MaxPlayers = 16

// Why a player cannot be added, or removed.
var (
	ErrTooManyPlayers = fmt.Errorf("there can be at most %d players", MaxPlayers)
	ErrLastPlayer     = errors.New("the last player cannot be removed")
)

// Player is one of those who share the folder.
type Player struct {
	ID PlayerID
	// Name is empty for the first player, until they are given one.
	Name string
	// Number counts the players in the order that they were added, from 1.
	Number int
}

// String returns the name as a Record has it, which is "Player 1" for a player with none.
func (p Player) String() string { return cmp.Or(p.Name, firstPlayerName) }

// HasName reports whether String is that name, in any case.
func (p Player) HasName(name string) bool { return nameKey(p.String()) == nameKey(name) }

// Players returns the players in the order that they were added. There is always one.
func (s *Store) Players() []Player { return s.players.get().present() }

// Player returns the current player: the one whom a new game belongs to, and whom
// Settings, Unfinished, Best, Last, LastRanked, Matches and the streaks are about.
func (s *Store) Player() Player {
	r := s.players.get()
	return r.player(r.find(r.Current))
}

// AddPlayer adds a player with the default keys and handling, and does not switch to them.
// The name of a removed player brings that player back, with their games and settings.
// The error is one of CleanName's, ErrNameTaken or ErrTooManyPlayers.
func (s *Store) AddPlayer(name string) (added Player, err error) {
	defer s.writer.schedule.wake()
	err = s.players.change(func(r *roster) (err error) {
		added, err = r.add(name)
		return err
	})
	return added, err
}

// RenamePlayer changes the name on all of a player's games. A name is refused with
// one of CleanName's errors, ErrNameTaken or ErrNameRemoved.
func (s *Store) RenamePlayer(id PlayerID, name string) error {
	defer s.writer.schedule.wake()
	return s.players.change(func(r *roster) error { return r.rename(id, name) })
}

// SwitchPlayer makes a player the current one. A game that has been saved stays with the player who began it.
func (s *Store) SwitchPlayer(id PlayerID) error {
	defer s.writer.schedule.wake()
	return s.players.change(func(r *roster) error { return r.switchTo(id) })
}

// RemovePlayer takes a player off the list, and keeps their games under their name.
// If it was the current player, the first who remains becomes that.
func (s *Store) RemovePlayer(id PlayerID) error {
	defer s.writer.schedule.wake()
	return s.players.change(func(r *roster) error { return r.remove(id) })
}
