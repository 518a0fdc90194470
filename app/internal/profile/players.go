package profile

import (
	"slices"

	"minofall/storage"
)

// Player returns the current player.
func (p *Profile) Player() storage.Player { return p.store.Player() }

// Players returns the players, in the order that they were added.
func (p *Profile) Players() []storage.Player { return p.store.Players() }

// AddPlayer adds a player, or brings back a removed one of that name. It does not switch to them.
func (p *Profile) AddPlayer(name string) (storage.Player, error) {
	player, err := p.store.AddPlayer(name)
	return player, p.reloadUnless(err)
}

// RenamePlayer gives a player another name.
func (p *Profile) RenamePlayer(id storage.PlayerID, name string) error {
	return p.reloadUnless(p.store.RenamePlayer(id, name))
}

// SwitchPlayer makes a player the current one. Close any game first, as it would take their keys.
func (p *Profile) SwitchPlayer(id storage.PlayerID) error {
	return p.reloadUnless(p.store.SwitchPlayer(id))
}

// RemovePlayer takes a player off the list. For the current one, it also switches to the first who remains.
func (p *Profile) RemovePlayer(id storage.PlayerID) error {
	return p.reloadUnless(p.store.RemovePlayer(id))
}

// FindOrAddPlayer returns the player of that name, who is added if there is none.
func (p *Profile) FindOrAddPlayer(name string) (storage.Player, error) {
	players := p.Players()
	if i := slices.IndexFunc(players, func(player storage.Player) bool { return player.HasName(name) }); i >= 0 {
		return players[i], nil
	}
	return p.AddPlayer(name)
}

// reloadUnless reloads if a change has worked.
func (p *Profile) reloadUnless(err error) error {
	if err == nil {
		p.reload()
	}
	return err
}

// reload takes the current player's settings, and tells the listeners.
func (p *Profile) reload() {
	before := p.settings
	p.settings = p.store.Settings()
	p.tell(before)
}
