package shell

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/kit"
	"minofall/storage"
)

const (
	usualLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZÑ-_.0123456789"
	lettersInRow = 10
)

// letterBoard is the dialog in which a pad types into a text field.
type letterBoard struct {
	shell *Shell
	entry *kit.Entry
	typed []rune
	small bool

	modal *modal
	shown *widget.Label
	keys  []*kit.Button
}

func showLetterBoard(s *Shell, entry *kit.Entry) {
	l, page := &letterBoard{shell: s, entry: entry, typed: []rune(entry.Text)}, s.page
	done := func() {
		entry.SetText(string(l.typed))
		if s.page != page { // the field has been built anew meanwhile, from the screen's old text
			s.Refresh()
		}
	}
	l.modal = s.Dialogs.show(Question{
		Title: s.config.Words.Say("Choose letters"), Content: l.build,
		Answers: []Answer{{Label: "Cancel"}, {"Done", widget.HighImportance, done}},
	})
	l.modal.page.Focus(l.keys[0])
	l.modal.onButton = func(key storage.Key) bool {
		switch key {
		case gamepad.X:
			l.erase()
		case gamepad.Y:
			l.switchCase()
		case gamepad.Start:
			l.modal.hide()
			done()
		default:
			return false
		}
		return true
	}
}

func (l *letterBoard) build(b *kit.Builder) fyne.CanvasObject {
	l.shown = b.Paragraph("")
	l.shown.TextStyle.Bold = true
	l.set(l.typed)
	letters, board := l.entry.Letters, kit.VBox(l.shown)
	edits := []fyne.CanvasObject{b.IconButton(theme.NavigateBackIcon(), l.erase)}
	note := b.Say("X erases · Start is done")
	if letters == "" {
		letters, note = usualLetters, b.Say("X erases · Y changes case · Start is done")
		edits = append(edits, b.Button(b.Say("Space"), func() { l.add(" ") }), b.Button("Aa", l.switchCase))
	}
	for row := range slices.Chunk([]rune(letters), lettersInRow) {
		var keys []fyne.CanvasObject
		for _, letter := range row {
			key := b.Button(string(letter), nil)
			key.OnTapped = func() { l.add(key.Text) }
			keys, l.keys = append(keys, key), append(l.keys, key)
		}
		board.Add(kit.Shared(keys...))
	}
	board.Add(kit.Shared(edits...))
	board.Add(kit.Unpadded(b.Note(note)))
	return board
}

func (l *letterBoard) set(typed []rune) {
	l.typed = typed
	l.shown.SetText(string(typed) + "|")
	if l.modal != nil {
		l.modal.fit()
	}
}

func (l *letterBoard) add(letter string) { l.set(append(l.typed, []rune(letter)...)) }

func (l *letterBoard) erase() { l.set(l.typed[:max(len(l.typed)-1, 0)]) }

func (l *letterBoard) switchCase() {
	l.small = !l.small && l.entry.Letters == ""
	for _, key := range l.keys {
		if l.small {
			key.SetText(strings.ToLower(key.Text))
		} else {
			key.SetText(strings.ToUpper(key.Text))
		}
	}
}
