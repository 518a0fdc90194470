package modes

import "minofall/storage"

// Player returns a player's name. The first player has one in each language until they choose their own.
func (n Names) Player(player storage.Player) string {
	if player.Name == "" {
		return n.words.Say("Player 1")
	}
	return player.Name
}

// PlayerOf returns the name of a game's player.
func (n Names) PlayerOf(game storage.Record) string {
	var unnamed storage.Player
	if game.PlayerID == unnamed.ID && game.Player == unnamed.String() {
		return n.Player(unnamed)
	}
	return n.Player(storage.Player{Name: game.Player})
}
