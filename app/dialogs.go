package app

import (
	"errors"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/dialog"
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

// track shows a dialog that Escape and Back can close.
func (u *ui) track(d dialog.Dialog) {
	u.top().suspend()
	u.dialogs = append(u.dialogs, d)
	d.SetOnClosed(func() {
		u.dialogs = slices.DeleteFunc(u.dialogs, func(open dialog.Dialog) bool { return open == d })
		u.focus.capture = nil
	})
	d.Show()
}

// ask shows content over a row of answers. The last one has the focus.
func (u *ui) ask(title string, content fyne.CanvasObject, answers ...answer) dialog.Dialog {
	d := dialog.NewCustomWithoutButtons(title, padded(0, -theme.InnerPadding(), content), u.window)
	var buttons []fyne.CanvasObject
	var last *button
	for _, a := range answers {
		last = u.newButton(a.label, func() {
			d.Hide()
			if a.do != nil {
				a.do()
			}
		}).as(a.importance)
		buttons = append(buttons, last)
	}
	d.SetButtons(buttons)
	u.track(d)
	// Twice, because wrapped text knows its height only once it has a width.
	for range 2 {
		d.Resize(fyne.NewSize(min(dialogWidth, u.window.Canvas().Size().Width-2*gap), d.MinSize().Height))
	}
	u.giveFocus(last)
	return d
}

func (u *ui) inform(title, message string) {
	u.ask(title, u.paragraph(message), answer{label: u.say("OK"), importance: widget.HighImportance})
}

// confirm asks before something that cannot be undone. Cancel has the focus.
func (u *ui) confirm(title, message, verb string, do func()) {
	u.ask(title, u.paragraph(message), answer{verb, widget.DangerImportance, do}, answer{label: u.say("Cancel")})
}

// fail tells the player that something could not be done, and why.
func (u *ui) fail(title string, err error) {
	var summary string
	switch {
	case errors.Is(err, engine.ErrNotReplay):
		u.inform(title, u.say("This file is not a Minofall replay."))
		return
	case errors.Is(err, engine.ErrNewer):
		summary = u.say("This replay needs a newer version of Minofall.") + "\n\n"
	case errors.Is(err, engine.ErrTooLarge):
		summary = u.say("This replay is too large.") + "\n\n"
	case errors.Is(err, engine.ErrDamaged), errors.Is(err, engine.ErrMismatch):
		summary = u.say("This replay is damaged.") + "\n\n"
	}
	u.inform(title, summary+err.Error())
}

// tell passes on news from the store.
func (u *ui) tell(notice storage.Notice) {
	if len(u.screens) == 0 {
		fyne.LogError("Saving on the way out", notice.Err)
		return
	}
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
