package players

import (
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
)

// nameNote says what a player's name is for.
const nameNote text.Phrase = "It is shown beside your scores."

// AskName offers the current player a name, and calls onNamed if they take one.
func AskName(dialogs *shell.Dialogs, current *profile.Profile, onNamed func()) {
	player := current.Player()
	shell.NamePrompt{
		Title: "What is your name?", Note: nameNote, Cancel: "Not now", Verb: "Save",
		Accept: func(name string) error { return current.RenamePlayer(player.ID, name) }, Done: onNamed,
	}.Show(dialogs, player.Name)
}

// Fail tells why a change to the players was refused.
func Fail(dialogs *shell.Dialogs, words *text.Catalogue, err error) {
	dialogs.Inform("Could not change the player", shell.ExplainRefusal(words, err))
}
