package app

import (
	"errors"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/engine"
	"minofall/storage"
)

const dialogWidth float32 = 400

// answer is one button of a dialog.
type answer struct {
	label      string
	importance widget.Importance
	// do runs after the dialog has closed; it may be nil.
	do func()
}

// modal is a dialog: a file dialog of Fyne's, or a question.
type modal interface {
	Show()
	Hide()
}

// track shows a dialog that Escape and Back can close. Its Hide must call untrack.
func (u *ui) track(m modal) {
	u.top().suspend()
	u.dialogs = append(u.dialogs, m)
	m.Show()
}

func (u *ui) untrack(m modal) {
	u.dialogs = slices.DeleteFunc(u.dialogs, func(open modal) bool { return open == m })
	u.focus.capture = nil
}

// question is a modal pop-up laid out like the app's pages.
type question struct {
	*widget.PopUp
	ui *ui
}

func (q *question) Hide() {
	q.PopUp.Hide()
	q.ui.untrack(q)
}

// ask shows content over a row of answers. The last one has the focus.
func (u *ui) ask(title string, content fyne.CanvasObject, answers ...answer) modal {
	q := &question{ui: u}
	var buttons []fyne.CanvasObject
	var last *button
	for _, a := range answers {
		last = u.newButton(a.label, func() {
			q.Hide()
			if a.do != nil {
				a.do()
			}
		}).as(a.importance)
		buttons = append(buttons, last)
	}
	body := padded(1.5*gap, 1.5*gap, stacked(boldText(title, 18, theme.ColorNameForeground), content, tight(), row(buttons...)))
	q.PopUp = widget.NewModalPopUp(body, u.window.Canvas())
	u.track(q)
	// A phone's canvas has no size until its first frame.
	width := min(dialogWidth, max(u.window.Canvas().Size().Width, minWindowWidth)-3*gap)
	for range 2 { // wrapped text knows its height only once it has a width
		q.Resize(fyne.NewSize(width, q.MinSize().Height))
	}
	u.giveFocus(last)
	return q
}

func (u *ui) inform(title, message string) {
	u.ask(title, flush(u.paragraph(message)), answer{label: u.say("OK"), importance: widget.HighImportance})
}

// confirm asks before something that cannot be undone. Cancel has the focus.
func (u *ui) confirm(title, message, verb string, do func()) {
	u.ask(title, flush(u.paragraph(message)), answer{verb, widget.DangerImportance, do}, answer{label: u.say("Cancel")})
}

// fail tells the player that something could not be done, and why.
func (u *ui) fail(title string, err error) {
	message := err.Error()
	for known, summary := range map[error]string{
		engine.ErrNotReplay: u.say("This file is not a Minofall replay."),
		engine.ErrNewer:     u.say("This replay needs a newer version of Minofall."),
		engine.ErrTooLarge:  u.say("This replay is too large."),
		engine.ErrDamaged:   u.say("This replay is damaged."),
		engine.ErrMismatch:  u.say("This replay does not play to its recorded result."),
	} {
		if !errors.Is(err, known) {
			continue
		}
		if _, detail, ok := strings.Cut(message, known.Error()+": "); ok {
			summary += "\n(" + detail + ")"
		}
		message = summary
	}
	u.inform(title, message)
}

// tell passes on news from the store.
func (u *ui) tell(notice storage.Notice) {
	keptAside := ""
	if notice.Path != "" {
		keptAside = "\n\n" + u.say("The damaged file is kept at %s", notice.Path)
	}
	switch notice.Kind {
	case storage.NoticeWriteFailed:
		// A dialog would pause the game.
		u.banner.show(u.say("Could not save, and will keep trying: %v", notice.Err))
	case storage.NoticeRestored:
		u.inform(u.say("Scores and settings restored"),
			u.say("A stored file was missing or damaged. Minofall has restored it from its safe copy.")+keptAside)
	case storage.NoticeDamagedSave:
		u.inform(u.say("A saved game is damaged"), u.say("An unfinished game could not be read.")+keptAside)
	case storage.NoticeSecondInstance:
		u.inform(u.say("Minofall is already open"), u.say("You can play in this window too, but nothing here will be saved."))
	case storage.NoticeNewerData:
		u.inform(u.say("Data from a newer version"),
			u.say("Your scores were stored by a newer Minofall, and are left untouched. You can play, but nothing will be saved."))
	}
}

// banner is a message along the foot of the window that leaves play alone.
type banner struct {
	ui    *ui
	root  *fyne.Container
	until time.Time
}

func newBanner(u *ui) *banner {
	b := &banner{ui: u, root: container.NewStack()}
	b.root.Hide()
	return b
}

func (b *banner) show(message string) {
	const readingTime = 12 * time.Second
	label := b.ui.paragraph(message)
	label.Importance, label.SizeName = widget.WarningImportance, theme.SizeNameCaptionText
	b.root.Objects = []fyne.CanvasObject{newPanel(), label}
	b.until = time.Now().Add(readingTime)
	b.root.Show()
	b.ui.window.Content().Refresh()
}

func (b *banner) tick(now time.Time) {
	if b.root.Visible() && now.After(b.until) {
		b.root.Hide()
		b.ui.window.Content().Refresh()
	}
}
