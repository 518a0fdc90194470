package storage

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"minofall/engine"
)

// roster is every player there has been, the first player first. It never uses the disk.
type roster struct {
	Current PlayerID      `json:"current"`
	Players []rosterEntry `json:"players"`
}

type rosterEntry struct {
	ID      PlayerID `json:"id"`
	Name    string   `json:"name"`
	Removed bool     `json:"removed,omitempty"`
	// Settings is nil for the first player, whose own are in settings.json. It is replaced, never changed.
	Settings *ownSettings `json:"settings,omitempty"`
}

func newRoster() roster { return roster{Players: []rosterEntry{{ID: firstPlayer}}} }

func (r roster) clone() roster { return roster{r.Current, slices.Clone(r.Players)} }

// isUntouched reports whether there is nothing to store: one player, with no name.
func (r roster) isUntouched() bool { return len(r.Players) == 1 && r.Players[0].Name == "" }

// find returns a player's place, or -1. So does findName.
func (r roster) find(id PlayerID) int {
	return slices.IndexFunc(r.Players, func(e rosterEntry) bool { return e.ID == id })
}

func (r roster) findName(name string) int {
	return slices.IndexFunc(r.Players, func(e rosterEntry) bool { return Player{Name: e.Name}.HasName(name) })
}

func (r roster) findPresent(id PlayerID) (int, error) {
	if i := r.find(id); i >= 0 && !r.Players[i].Removed {
		return i, nil
	}
	return 0, fmt.Errorf("no player has the ID %.40q", id)
}

func (r roster) player(place int) Player {
	return Player{ID: r.Players[place].ID, Name: r.Players[place].Name, Number: place + 1}
}

// present returns the players who have not been removed.
func (r roster) present() (players []Player) {
	for i, e := range r.Players {
		if !e.Removed {
			players = append(players, r.player(i))
		}
	}
	return players
}

func (r roster) isFull() bool { return len(r.present()) >= MaxPlayers }

// nameOf returns the name that a game goes by.
func (r roster) nameOf(game *Record) string {
	if i := r.find(game.PlayerID); i >= 0 {
		return r.player(i).String()
	}
	return game.Player
}

// renameSeats gives the players of a duel the names that they have now.
func (r roster) renameSeats(game *engine.Setup) {
	for i, seated := range game.Players {
		if seated.Name == "" { // a guest, or no duel
			continue
		}
		if place := r.find(PlayerID(seated.ID)); place >= 0 {
			game.Players[i].Name = r.player(place).String()
		}
	}
}

func (r *roster) add(typed string) (Player, error) {
	name, err := CleanName(typed)
	if err != nil {
		return Player{}, err
	}
	place := r.findName(name)
	switch {
	case place >= 0 && !r.Players[place].Removed:
		return Player{}, ErrNameTaken
	case r.isFull():
		return Player{}, ErrTooManyPlayers
	case place < 0:
		place = len(r.Players)
		r.Players = append(r.Players, rosterEntry{ID: newPlayerID(), Settings: DefaultSettings().own()})
	}
	if e := &r.Players[place]; e.ID != firstPlayer || e.Name != "" {
		e.Name = name
	}
	r.Players[place].Removed = false
	return r.player(place), nil
}

func (r *roster) rename(id PlayerID, typed string) error {
	place, findErr := r.findPresent(id)
	name, nameErr := CleanName(typed)
	if err := cmp.Or(findErr, nameErr); err != nil {
		return err
	}
	switch other := r.findName(name); {
	case other < 0 || other == place:
		r.Players[place].Name = name
		return nil
	case r.Players[other].Removed:
		return ErrNameRemoved
	}
	return ErrNameTaken
}

func (r *roster) switchTo(id PlayerID) error {
	_, err := r.findPresent(id)
	if err == nil {
		r.Current = id
	}
	return err
}

func (r *roster) remove(id PlayerID) error {
	place, err := r.findPresent(id)
	if err != nil {
		return err
	}
	if len(r.present()) == 1 {
		return ErrLastPlayer
	}
	r.Players[place].Removed = true
	if r.Current == id {
		r.Current = r.present()[0].ID
	}
	return nil
}

// adopt adds the player of a game, who is not on the roster: it was lost, or the game is from another machine.
func (r *roster) adopt(game *Record) {
	name, err := CleanName(game.Player)
	if err != nil || r.findName(name) >= 0 {
		name = r.spareName()
	}
	r.Players = append(r.Players, rosterEntry{game.PlayerID, name, r.isFull(), DefaultSettings().own()})
}

// spareName returns a name for the next player, if their own is not known.
func (r roster) spareName() string {
	for number := len(r.Players) + 1; ; number++ {
		if name := "Player " + strconv.Itoa(number); r.findName(name) < 0 {
			return name
		}
	}
}
