package modes

import (
	"slices"

	"minofall/storage"
)

// Player returns a player's name. The first player has one in each language until they choose their own.
func (n Names) Player(player storage.Player) string {
	if player.Name == "" {
		return n.words.Say("Player 1")
	}
	return player.Name
}

// PlayerOf returns the name of a game's player, who may have been given one since the game was fetched. A duel has two.
func (n Names) PlayerOf(game storage.Record, players []storage.Player) string {
	if game.IsDuel() {
		return n.Pair(game.Players)
	}
	if i := slices.IndexFunc(players, func(p storage.Player) bool { return p.ID == game.PlayerID }); i >= 0 {
		return n.Player(players[i])
	}
	var unnamed storage.Player
	if game.PlayerID == unnamed.ID && game.Player == unnamed.String() {
		return n.Player(unnamed)
	}
	return n.Player(storage.Player{Name: game.Player})
}
