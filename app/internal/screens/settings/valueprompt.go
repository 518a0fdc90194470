package settings

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
)

// valuePrompt is a dialog that asks for a value, until it gets a good one or the player cancels. It has a
// field for each notation, so that a bare number has a plain unit. The empty ones show the value in grey.
type valuePrompt struct {
	dialogs *shell.Dialogs
	title   string
	scale   scale
	current int
	accept  func(int)

	// typed is in the field of that number. refusal is why it was not taken, if it has been tried.
	typed   string
	field   int
	refusal error
}

func (p *valuePrompt) show() {
	var entries []*kit.Entry
	p.dialogs.Ask(shell.Question{
		Title: p.title,
		Content: func(b *kit.Builder) fyne.CanvasObject {
			entries = p.entries(b)
			var fields []fyne.CanvasObject
			for i, notation := range p.scale.notations() {
				fields = append(fields, kit.TightVBox(kit.Fitted(kit.Caption(notation.caption)), entries[i]))
			}
			return kit.Padded(kit.Gap/2, 0, kit.VBox(kit.Row(fields...), kit.Unpadded(p.note(b))))
		},
		Answers: []shell.Answer{{Label: "Cancel"}, {Label: "OK", Importance: widget.HighImportance, Do: p.submit}},
	})
	entries[p.field].Edit()
}

func (p *valuePrompt) entries(b *kit.Builder) (entries []*kit.Entry) {
	for i := range p.scale.notations() {
		entry := b.Entry()
		entry.OnChanged = func(typed string) {
			p.field, p.typed = i, typed
			p.mirror(entries)
		}
		entry.OnSubmitted = func(string) { p.dialogs.Interrupt(p.submit) } // a soft keyboard's Enter presses no button
		entries = append(entries, entry)
	}
	entries[p.field].Text = p.typed
	p.mirror(entries)
	return entries
}

// mirror empties the other fields, and has them show what the typing comes to.
func (p *valuePrompt) mirror(entries []*kit.Entry) {
	value, err := p.read()
	for i, notation := range p.scale.notations() {
		entry := entries[i]
		if i != p.field {
			onChanged := entry.OnChanged
			entry.OnChanged = nil
			entry.SetText("")
			entry.OnChanged = onChanged
		}
		if err == nil {
			entry.SetPlaceHolder(notation.write(value))
		} else {
			entry.SetPlaceHolder(text.NoValue)
		}
	}
}

// read takes an empty field to mean the value that it shows.
func (p *valuePrompt) read() (int, error) {
	if strings.TrimSpace(p.typed) == "" {
		return p.current, nil
	}
	return p.scale.notations()[p.field].read(p.typed)
}

func (p *valuePrompt) note(b *kit.Builder) *widget.Label {
	if p.refusal == nil {
		return b.Note(p.scale.advice())
	}
	why := b.Say("That could not be read.")
	if errors.Is(p.refusal, errOutOfRange) {
		why = b.Say("That is out of range.")
	}
	note := b.Note(why + "\n" + p.scale.advice())
	note.Importance = widget.DangerImportance
	return note
}

func (p *valuePrompt) submit() {
	var value int
	if value, p.refusal = p.read(); p.refusal != nil {
		p.show()
	} else {
		p.accept(value)
	}
}
