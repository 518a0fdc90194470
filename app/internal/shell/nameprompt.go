package shell

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/storage"
)

// NamePrompt is a dialog that asks for a name, until Accept takes one or the player cancels.
type NamePrompt struct {
	Title, Note, Cancel, Verb text.Phrase
	Accept                    func(name string) error
	Done                      func()
}

// Show starts from a name, which may be empty.
func (p NamePrompt) Show(d *Dialogs, name string) { p.show(d, name, nil) }

// show says why the name was refused, if it was.
func (p NamePrompt) show(d *Dialogs, name string, refusal error) {
	var entry *kit.Entry
	submit := func() {
		if err := p.Accept(entry.Text); err != nil {
			p.show(d, entry.Text, err)
		} else {
			p.Done()
		}
	}
	d.Ask(Question{
		Title: d.words.Say(p.Title),
		Content: func(b *kit.Builder) fyne.CanvasObject {
			entry = b.Entry()
			entry.Text, entry.PlaceHolder = name, b.Say("Name")
			entry.OnSubmitted = func(string) { d.Interrupt(submit) } // a soft keyboard's Enter presses no button
			note := b.Note(b.Say(p.Note))
			if refusal != nil {
				note.Text, note.Importance = ExplainRefusal(b.Words, refusal), widget.DangerImportance
			}
			content := kit.VBox(entry, kit.Unpadded(note))
			if b.OnPad() {
				content.Add(kit.Unpadded(b.Note(b.Say("Press A to choose letters."))))
			}
			return kit.Padded(kit.Gap/2, 0, content)
		},
		Answers: []Answer{{Label: p.Cancel}, {Label: p.Verb, Importance: widget.HighImportance, Do: submit}},
	})
	entry.Edit()
}

// ExplainRefusal says why the store would not take a name, or one more thing with a name.
func ExplainRefusal(words *text.Catalogue, err error) string {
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
	case errors.Is(err, storage.ErrTooManySetups):
		return words.Say("You can keep %d set-ups. Remove one to add another.", storage.MaxCustomSetups)
	}
	return err.Error()
}
