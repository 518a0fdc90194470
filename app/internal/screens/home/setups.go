package home

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// namedSetups is the controls that keep a mode's options by name, choose them again and remove them.
type namedSetups struct {
	*Screen
	// setup is the options as they stand.
	setup engine.Setup
}

// chooser returns nothing until a set-up has been kept.
func (s namedSetups) chooser(b *kit.Builder) []fyne.CanvasObject {
	kept := s.profile.CustomSetups()
	if len(kept) == 0 {
		return nil
	}
	current := s.current()
	choice := kit.NewChoice(b, kept, func(named storage.CustomSetup) string { return named.Name }, current, s.load)
	choice.PlaceHolder = b.Say("Choose one")
	remove := b.IconButton(theme.DeleteIcon(), func() { s.askToRemove(current.Name) })
	remove.SetEnabled(current.Name != "")
	return []fyne.CanvasObject{captioned(b.Say("YOUR SET-UPS"), container.NewBorder(nil, nil, nil, remove, choice))}
}

// current returns the kept set-up that has the options as they stand, or else one with no name.
func (s namedSetups) current() storage.CustomSetup {
	alike := slices.DeleteFunc(s.profile.CustomSetups(), func(named storage.CustomSetup) bool {
		other := named.Setup
		other.Seed, other.SeedChosen, other.Handling = s.setup.Seed, s.setup.SeedChosen, s.setup.Handling
		return other != s.setup
	})
	if len(alike) == 0 {
		return storage.CustomSetup{}
	}
	return alike[max(slices.IndexFunc(alike, func(named storage.CustomSetup) bool { return named.Name == s.setupName }), 0)]
}

func (s namedSetups) load(named storage.CustomSetup) {
	s.setupName, s.seed = named.Name, ""
	if named.Setup.SeedChosen {
		s.seed = strconv.FormatUint(uint64(named.Setup.Seed), 10)
	}
	s.profile.RememberSetup(named.Setup)
	s.host.Refresh()
}

func (s namedSetups) keepButton(b *kit.Builder) fyne.CanvasObject {
	keep := b.Button(b.Say("Save this set-up"), s.askToKeep)
	keep.Icon = theme.DocumentSaveIcon()
	return keep
}

func (s namedSetups) askToKeep() {
	setup, ok := s.withSeed(s.setup, "Could not save the set-up")
	if !ok {
		return
	}
	shell.NamePrompt{
		Title: "Save this set-up", Note: "It replaces any set-up of the same name.", Cancel: "Cancel", Verb: "Save",
		Accept: func(typed string) (err error) {
			if s.setupName, err = storage.CleanName(typed); err != nil {
				return err
			}
			return s.profile.KeepCustomSetup(s.setupName, setup)
		},
		Done: s.showChange,
	}.Show(s.host.Dialogs, "")
}

func (s namedSetups) askToRemove(name string) {
	s.host.Dialogs.Ask(shell.Question{
		Title: s.host.Words.Say("Remove this set-up?"), Message: name,
		Answers: []shell.Answer{
			{Label: "Remove", Importance: widget.DangerImportance, Do: func() {
				s.profile.RemoveCustomSetup(name)
				s.showChange()
			}},
			{Label: "Cancel"},
		},
	})
}

// showChange scrolls up to the chooser, and moves the focus off buttons that may have come or gone.
func (s namedSetups) showChange() {
	s.host.Reset()
	s.page.Focus(s.playButton)
}
