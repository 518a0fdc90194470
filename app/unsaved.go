package app

import (
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/shell"
)

// unsavedWarning says what would be lost if the program ended now, or is "".
func (w *window) unsavedWarning() string {
	switch games, settings := w.store.Unsaved(); {
	case games > 0:
		return w.words.Plural("{{.PluralCount}} games are not saved.", games)
	case settings:
		return w.words.Say("Your settings are not saved.")
	}
	return ""
}

// warnWhileUnsaved runs in every frame, so that the warning lasts exactly as long as the trouble.
func (w *window) warnWhileUnsaved() {
	warning := w.unsavedWarning()
	switch {
	case warning == "": // all is well
	case w.store.ReadOnly():
		warning += " " + w.words.Say("This window cannot save.")
	default:
		warning += " " + w.words.Say("Minofall keeps trying. Is the disk full?")
	}
	w.shell.Dialogs.SetWarning(warning)
}

// quit ends the program, and asks first if that would lose anything.
func (w *window) quit() {
	w.shell.Suspend()
	w.store.Flush()
	warning := w.unsavedWarning()
	if warning == "" {
		w.app.Quit()
		return
	}
	w.shell.Dialogs.CloseAll() // among them this question, if it was asked before
	w.shell.Dialogs.Ask(shell.Question{
		Title:   w.words.Say("Quit without saving?"),
		Message: warning + " " + w.words.Say("What is not saved is lost when you quit."),
		Answers: []shell.Answer{{Label: "Quit", Importance: widget.DangerImportance, Do: w.app.Quit}, {Label: "Cancel"}},
	})
}
