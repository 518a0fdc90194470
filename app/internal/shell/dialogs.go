package shell

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/storage"
)

// A dialog is at most this large. Only a tall one is given more than the height that it needs.
const dialogWidth, tallDialogWidth, tallDialogHeight float32 = 400, 620, 560

// buttonWait is how long a question waits for a pad's button. As any button answers it, none can cancel it.
const buttonWait = 5 * time.Second

// Dialogs asks and tells the player things, over whichever screen is showing.
type Dialogs struct {
	shell *Shell
	words *text.Catalogue
	// open holds the dialogs that Escape and Back can close, the top one last.
	open   []*modal
	banner *banner
	toast  *toast
	picker *filePicker
	// fittedTo is the size of the window when the dialogs were last fitted to it.
	fittedTo fyne.Size
}

// modal is an open dialog.
type modal struct {
	page *kit.Page
	hide func()
	// fit gives it the size that suits the window.
	fit func()
	// onKey, if set, takes the next key whatever it is bound to.
	onKey func(storage.Key)
	// onButton, if set, is offered each of a pad's buttons, and reports whether it took it.
	onButton func(storage.Key) bool
	// until is when it closes by itself, unless that is zero.
	until time.Time
	// again shows it anew. It is set only for news that the player will not get twice.
	again func()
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
	// OnButton, if set, lets any of a pad's buttons answer it, for a few seconds.
	OnButton func(storage.Key)

	// stacked has the answers one under another, in place of any content.
	stacked bool
	// tall has the content fill the dialog, and scroll by itself.
	tall bool
}

// Answer is one button of a Question.
type Answer struct {
	Label      text.Phrase
	Importance widget.Importance
	// Do runs after the dialog has closed; it may be nil.
	Do func()
}

func newDialogs(s *Shell) *Dialogs {
	d := &Dialogs{shell: s, words: s.config.Words, banner: newBanner(s), toast: newToast()}
	d.picker = &filePicker{dialogs: d}
	return d
}

// Ask shows a question, which pauses a game.
func (d *Dialogs) Ask(q Question) { d.show(q) }

func (d *Dialogs) show(q Question) *modal {
	d.shell.Suspend()
	canvas, m := d.shell.config.Window.Canvas(), &modal{onKey: q.OnKey}
	var content fyne.CanvasObject
	var body *container.Scroll
	m.page = d.shell.Kit.Build(func(b *kit.Builder) fyne.CanvasObject {
		content = kit.Unpadded(b.Paragraph(q.Message))
		if q.Content != nil {
			content = q.Content(b)
		}
		if q.stacked {
			last := len(q.Answers) - 1
			content, q.Answers = kit.VBox(buttonsFor(b, q.Answers[:last], func() { m.hide() })...), q.Answers[last:]
		}
		body = b.Scroll(content)
		return q.frame(b, body, func() { m.hide() })
	})
	popUp := widget.NewModalPopUp(m.page.Root, canvas)
	m.hide = func() {
		popUp.Hide()
		d.open = slices.DeleteFunc(d.open, func(open *modal) bool { return open == m })
	}
	m.fit = func() {
		// A phone's canvas has no size until its first frame.
		room := canvas.Size().Max(fyne.NewSize(MinWidth, MinHeight)).SubtractWidthHeight(3*kit.Gap, 2*kit.Gap)
		size := room.Min(fyne.NewSize(tallDialogWidth, tallDialogHeight))
		if !q.tall {
			size.Width = min(room.Width, dialogWidth)
			popUp.Resize(size) // wrapped text knows its height only once it has a width
			kit.Settle(m.page.Root)
			size.Height = min(room.Height, size.Height-body.Size().Height+content.MinSize().Height)
		}
		popUp.Resize(size)
		kit.Settle(m.page.Root)
		canvas.Overlays().Top().Refresh() // which centres it
	}
	if q.OnButton != nil {
		m.until, m.onButton = time.Now().Add(buttonWait), func(key storage.Key) bool {
			m.hide()
			q.OnButton(key)
			return true
		}
	}
	d.open = append(d.open, m)
	popUp.Show()
	m.fit()
	m.page.FocusMain()
	return m
}

func buttonsFor(b *kit.Builder, answers []Answer, hide func()) (buttons []fyne.CanvasObject) {
	for _, answer := range answers {
		button := b.Button(b.Say(answer.Label), func() {
			hide()
			if answer.Do != nil {
				answer.Do()
			}
		})
		b.SetMain(button.As(answer.Importance))
		buttons = append(buttons, button)
	}
	return buttons
}

func (q Question) frame(b *kit.Builder, body fyne.CanvasObject, hide func()) fyne.CanvasObject {
	buttons := buttonsFor(b, q.Answers, hide)
	title := kit.BoldText(q.Title, 18, theme.ColorNameForeground)
	return kit.Padded(1.5*kit.Gap, 1.5*kit.Gap, kit.Frame(title, kit.Padded(kit.Gap/2, 0, body), kit.VBox(kit.TightVBox(), kit.Row(buttons...))))
}

func (d *Dialogs) tick(now time.Time) {
	d.banner.tick(now)
	d.toast.tick(now)
	if len(d.open) > 0 {
		d.open[len(d.open)-1].tick(now)
	}
	if size := d.shell.config.Window.Canvas().Size(); size != d.fittedTo {
		d.fittedTo = size
		for _, m := range d.open {
			m.fit()
		}
	}
}

func (m *modal) tick(now time.Time) {
	if m.page.Focused() == nil {
		m.page.FocusMain() // a click beside a dialog takes its focus, and so Enter
	}
	if m.page.RevealFocus(); !m.until.IsZero() && now.After(m.until) {
		m.hide()
	}
}

// Inform shows a message with an OK button.
func (d *Dialogs) Inform(title text.Phrase, message string) { d.inform(title, message) }

func (d *Dialogs) inform(title text.Phrase, message string) *modal {
	return d.show(Question{Title: d.words.Say(title), Message: message, Answers: []Answer{{Label: "OK", Importance: widget.HighImportance}}})
}

// announce is Inform for news that must outlast an Interrupt.
func (d *Dialogs) announce(title text.Phrase, message string) {
	d.inform(title, message).again = func() { d.announce(title, message) }
}

// Offer lists things to do, over a Cancel.
func (d *Dialogs) Offer(title text.Phrase, offers ...Answer) {
	d.Ask(Question{Title: d.words.Say(title), Answers: append(offers, Answer{Label: "Cancel", Importance: widget.LowImportance}), stacked: true})
}

// Confirm asks before something that cannot be undone. Cancel has the focus.
func (d *Dialogs) Confirm(title, message, verb text.Phrase, do func()) {
	d.Ask(Question{
		Title: d.words.Say(title), Message: d.words.Say(message),
		Answers: []Answer{{verb, widget.DangerImportance, do}, {Label: "Cancel"}},
	})
}

// topPage returns the page of the top dialog, or nil.
func (d *Dialogs) topPage() *kit.Page {
	if len(d.open) == 0 {
		return nil
	}
	return d.open[len(d.open)-1].page
}

// CloseAll closes every dialog and pop-up, unanswered.
func (d *Dialogs) CloseAll() {
	for d.closeTop() {
	}
}

// Interrupt closes every dialog, does something, and then shows again the store's notices that were unread.
func (d *Dialogs) Interrupt(do func()) {
	open := slices.Clone(d.open)
	d.CloseAll()
	do()
	for _, m := range open {
		if m.again != nil {
			m.again()
		}
	}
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

// captureButton reports whether the top dialog took a pad's button.
func (d *Dialogs) captureButton(key storage.Key) bool {
	if len(d.open) == 0 {
		return false
	}
	top := d.open[len(d.open)-1]
	return top.onButton != nil && top.onButton(key)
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
