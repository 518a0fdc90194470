package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/storage"
)

const dialogWidth float32 = 400

// Dialogs asks and tells the player things, over whichever screen is showing.
type Dialogs struct {
	shell *Shell
	words *text.Catalogue
	// open holds the dialogs that Escape and Back can close, the top one last.
	open   []*modal
	banner *banner
}

// modal is an open dialog: a file dialog of Fyne's, or a question.
type modal struct {
	hide func()
	// onKey, if set, takes the next key whatever it is bound to.
	onKey func(storage.Key)
}

// Question is a dialog with a row of answers. The last one has the focus.
type Question struct {
	Title string
	// Message is the dialog's text, unless Content makes something else.
	Message string
	Content func(*kit.Builder) fyne.CanvasObject
	Answers []Answer
	// OnKey, if set, lets any key that can be bound answer the question.
	OnKey func(storage.Key)
}

// Answer is one button of a Question.
type Answer struct {
	Label      text.Phrase
	Importance widget.Importance
	// Do runs after the dialog has closed; it may be nil.
	Do func()
}

func newDialogs(s *Shell) *Dialogs {
	return &Dialogs{shell: s, words: s.config.Words, banner: newBanner(s.config.Window)}
}

// Ask shows a question, which pauses a game.
func (d *Dialogs) Ask(q Question) {
	d.shell.Suspend()
	canvas, m := d.shell.config.Window.Canvas(), &modal{onKey: q.OnKey}
	page := d.shell.Kit.Build(func(b *kit.Builder) fyne.CanvasObject { return q.build(b, func() { m.hide() }) })
	popUp := widget.NewModalPopUp(page.Root, canvas)
	m.hide = func() {
		popUp.Hide()
		d.forget(m)
	}
	d.open = append(d.open, m)
	popUp.Show()
	// A phone's canvas has no size until its first frame.
	width := min(dialogWidth, max(canvas.Size().Width, MinWidth)-3*kit.Gap)
	for range 2 { // wrapped text knows its height only once it has a width
		popUp.Resize(fyne.NewSize(width, popUp.MinSize().Height))
	}
	page.FocusMain()
}

func (q Question) build(b *kit.Builder, hide func()) fyne.CanvasObject {
	content := kit.Unpadded(b.Paragraph(q.Message))
	if q.Content != nil {
		content = q.Content(b)
	}
	var buttons []fyne.CanvasObject
	for _, answer := range q.Answers {
		button := b.Button(b.Say(answer.Label), func() {
			hide()
			if answer.Do != nil {
				answer.Do()
			}
		})
		b.SetMain(button.As(answer.Importance))
		buttons = append(buttons, button)
	}
	title := kit.BoldText(q.Title, 18, theme.ColorNameForeground)
	return kit.Padded(1.5*kit.Gap, 1.5*kit.Gap, kit.VBox(title, content, kit.TightVBox(), kit.Row(buttons...)))
}

// Inform shows a message with an OK button.
func (d *Dialogs) Inform(title text.Phrase, message string) {
	d.Ask(Question{Title: d.words.Say(title), Message: message, Answers: []Answer{{Label: "OK", Importance: widget.HighImportance}}})
}

// Confirm asks before something that cannot be undone. Cancel has the focus.
func (d *Dialogs) Confirm(title, message, verb text.Phrase, do func()) {
	d.Ask(Question{
		Title: d.words.Say(title), Message: d.words.Say(message),
		Answers: []Answer{{verb, widget.DangerImportance, do}, {Label: "Cancel"}},
	})
}

func (d *Dialogs) forget(m *modal) {
	d.open = slices.DeleteFunc(d.open, func(open *modal) bool { return open == m })
}

// captureKey reports whether the top dialog was waiting for the key.
func (d *Dialogs) captureKey(key storage.Key) bool {
	if len(d.open) == 0 {
		return false
	}
	top := d.open[len(d.open)-1]
	if top.onKey == nil || !keyboard.Bindable(key) {
		return false
	}
	top.hide()
	top.onKey(key)
	return true
}

// closeTop closes the top dialog or pop-up, and reports whether there was one.
func (d *Dialogs) closeTop() bool {
	if len(d.open) > 0 {
		d.open[len(d.open)-1].hide()
		return true
	}
	overlays := d.shell.config.Window.Canvas().Overlays()
	top := overlays.Top()
	if top != nil {
		overlays.Remove(top)
	}
	return top != nil
}
