package shell

import (
	"errors"
	"io/fs"
	"strings"

	"minofall/app/internal/fumen"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// Fail tells the player that something could not be done, and why.
func (d *Dialogs) Fail(title text.Phrase, err error) {
	message := err.Error()
	for known, phrase := range map[error]text.Phrase{
		fs.ErrNotExist:      "The file is no longer there.",
		engine.ErrNotReplay: "This file is not a Minofall replay.",
		engine.ErrNewer:     "This replay needs a newer version of Minofall.",
		engine.ErrTooLarge:  "This replay is too large.",
		engine.ErrDamaged:   "This replay is damaged.",
		engine.ErrMismatch:  "This replay does not play to its recorded result.",
		fumen.ErrNotFumen:   "The clipboard holds no fumen. Copy a string such as v115@… or a link to one.",
		fumen.ErrCutShort:   "This fumen is cut short. Copy all of it.",
		fumen.ErrDamaged:    "This fumen is damaged.",
		fumen.ErrVersion:    "Only fumen versions 115 and 110 can be read.",
		fumen.ErrTooLarge:   "This is too long for a fumen.",
		fumen.ErrWidth:      "A fumen holds only a board of 10 columns.",
		fumen.ErrHeight:     "A fumen holds only 23 rows.",
	} {
		if !errors.Is(err, known) {
			continue
		}
		summary := d.words.Say(phrase)
		if _, detail, ok := strings.Cut(message, known.Error()+": "); ok {
			summary += "\n(" + detail + ")"
		}
		message = summary
	}
	d.Inform(title, message)
}

// ShowNotice passes on news from the store.
func (d *Dialogs) ShowNotice(notice storage.Notice) {
	keptAside := ""
	if notice.Path != "" {
		keptAside = "\n\n" + d.words.Say("The damaged file is kept at %s", notice.Path)
	}
	switch notice.Kind {
	case storage.NoticeWriteFailed:
		// A dialog would pause the game.
		d.ShowBanner(d.words.Say("Could not save, and will keep trying: %v", notice.Err))
	case storage.NoticeRestored:
		d.announce("Scores and settings restored",
			d.words.Say("A stored file was missing or damaged. Minofall has restored it from its safe copy.")+keptAside)
	case storage.NoticeDamagedSave:
		d.announce("A saved game is damaged", d.words.Say("An unfinished game could not be read.")+keptAside)
	case storage.NoticeBadSettings:
		d.announce("A mistake in the settings file", notice.Err.Error()+"\n\n"+d.words.Say("The file as you wrote it is kept at %s", notice.Path))
	case storage.NoticeMerged:
		d.announce("Every game was kept",
			d.words.Say("There were games from another folder, two versions of a game, or two unfinished games of one mode. Each is on Home or in History."))
	case storage.NoticeSecondInstance:
		d.announce("Minofall is already open", d.words.Say("You can play in this window too, but nothing here will be saved."))
	case storage.NoticeNewerData:
		d.announce("Data from a newer version",
			d.words.Say("Your scores were stored by a newer Minofall, and are left untouched. You can play, but nothing will be saved."))
	}
}
