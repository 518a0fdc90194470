package players

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/storage"
)

// AskName offers the current player a name, and calls onNamed if they take one.
func AskName(dialogs *shell.Dialogs, words *text.Catalogue, current *profile.Profile, onNamed func()) {
	player := current.Player()
	namePrompt{
		dialogs: dialogs, words: words, title: "What is your name?", cancel: "Not now", verb: "Save",
		accept: func(name string) error { return current.RenamePlayer(player.ID, name) }, done: onNamed,
	}.show(player.Name, nil)
}

// Fail tells why a change to the players was refused.
func Fail(dialogs *shell.Dialogs, words *text.Catalogue, err error) {
	dialogs.Inform("Could not change the player", explain(words, err))
}

// namePrompt is a dialog that asks for a name, until accept takes one or the player cancels.
type namePrompt struct {
	dialogs             *shell.Dialogs
	words               *text.Catalogue
	title, cancel, verb text.Phrase
	accept              func(name string) error
	done                func()
}

// show starts from a name, and says why it was refused if it was.
func (p namePrompt) show(name string, refusal error) {
	var entry *kit.Entry
	submit := func() {
		if err := p.accept(entry.Text); err != nil {
			p.show(entry.Text, err)
		} else {
			p.done()
		}
	}
	p.dialogs.Ask(shell.Question{
		Title: p.words.Say(p.title),
		Content: func(b *kit.Builder) fyne.CanvasObject {
			entry = b.Entry()
			entry.Text, entry.PlaceHolder = name, b.Say("Name")
			entry.OnSubmitted = func(string) { p.dialogs.Interrupt(submit) } // a soft keyboard's Enter presses no button
			note := b.Note(b.Say("It is shown beside your scores."))
			if refusal != nil {
				note.Text, note.Importance = explain(b.Words, refusal), widget.DangerImportance
			}
			return kit.Padded(kit.Gap/2, 0, kit.VBox(entry, kit.Unpadded(note)))
		},
		Answers: []shell.Answer{{Label: p.cancel}, {Label: p.verb, Importance: widget.HighImportance, Do: submit}},
	})
	entry.Edit()
}

func explain(words *text.Catalogue, err error) string {
	switch {
	case errors.Is(err, storage.ErrNameEmpty):
		return words.Say("Type a name first.")
	case errors.Is(err, storage.ErrNameTooLong):
		return words.Say("A name has at most %d characters.", storage.MaxNameLength)
	case errors.Is(err, storage.ErrNameCharacter):
		return words.Say("A name cannot hold control characters.")
	case errors.Is(err, storage.ErrNameTaken):
		return words.Say("Another player has that name.")
	case errors.Is(err, storage.ErrNameRemoved):
		return words.Say("A removed player has that name. Add it to bring them back.")
	case errors.Is(err, storage.ErrTooManyPlayers):
		return words.Say("There can be %d players. Remove one to add another.", storage.MaxPlayers)
	}
	return err.Error()
}
