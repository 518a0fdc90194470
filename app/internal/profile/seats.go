package profile

import (
	"slices"

	"minofall/engine"
	"minofall/storage"
)

// Seated returns a duel with the players, the handicaps and the length that were chosen last. Any other game stays as it is.
func (p *Profile) Seated(setup engine.Setup) engine.Setup {
	if !setup.IsDuel() {
		return setup
	}
	setup.Match = engine.Match{FirstTo: p.settings.Memory.DuelFirstTo}
	for seat, chosen := range p.settings.Seats {
		setup.Players[seat] = engine.Player{}
		player, present := p.findPlayer(chosen.Player)
		if taken := seat > 0 && setup.Players[0].Name == player.String(); present && !chosen.Guest && !taken {
			setup.Players[seat] = player.Seated()
		}
		setup.Players[seat].Handicap = chosen.Handicap
	}
	return setup
}

func (p *Profile) findPlayer(id storage.PlayerID) (player storage.Player, present bool) {
	players := p.Players()
	if i := slices.IndexFunc(players, func(player storage.Player) bool { return player.ID == id }); i >= 0 {
		return players[i], true
	}
	return player, false
}

// playerBehind returns the one of this machine's players who has a seat. A guest is none, nor is one from elsewhere.
func (p *Profile) playerBehind(seated engine.Player) (player storage.Player, present bool) {
	if seated.Name == "" {
		return player, false
	}
	return p.findPlayer(storage.PlayerID(seated.ID))
}

// Seat puts a player, or a guest, in a seat of the duels to come. One who had the other seat changes places.
func (p *Profile) Seat(seat engine.Seat, player engine.Player) {
	p.Change(func(s *storage.Settings) {
		own, other := &s.Seats[seat], &s.Seats[seat.Other()]
		id, guest := storage.PlayerID(player.ID), player.Name == ""
		if !guest && !other.Guest && other.Player == id {
			other.Player, other.Guest, other.Handicap, own.Handicap = own.Player, own.Guest, own.Handicap, other.Handicap
		}
		own.Player, own.Guest = id, guest
	})
}

// SettingsIn returns the settings of whoever is in a duel's seat: a player's own, or the
// current player's with the seat's handling for a guest. One who is no player here counts as a guest.
func (p *Profile) SettingsIn(seat engine.Seat, seated engine.Player) storage.Settings {
	if player, present := p.playerBehind(seated); present {
		return p.store.SettingsOf(player.ID)
	}
	settings := p.settings
	settings.Handling = settings.Seats[seat].Handling
	return settings
}

// SetHandlingIn changes the handling that SettingsIn gives.
func (p *Profile) SetHandlingIn(seat engine.Seat, seated engine.Player, handling engine.Handling) {
	player, present := p.playerBehind(seated)
	if !present {
		p.Change(func(s *storage.Settings) { s.Seats[seat].Handling = handling })
		return
	}
	settings := p.store.SettingsOf(player.ID)
	settings.Handling = handling
	p.store.SetSettingsOf(player.ID, settings)
	p.reload()
}
