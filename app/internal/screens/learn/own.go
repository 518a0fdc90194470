package learn

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/storage"
)

// rowsAtOnce keeps a long list quick to build.
const rowsAtOnce = 30

// ownPuzzles is My puzzles, the most overdue first.
type ownPuzzles struct {
	Config
	host  *shell.Host
	shown int
}

// Build implements shell.Screen.
func (s *ownPuzzles) Build(b *kit.Builder) fyne.CanvasObject {
	header := b.Header(kit.PageWidth, b.Say("My puzzles"), s.host.Close)
	all, list := s.Student.Progress.Puzzles(), kit.VBox()
	if due := s.Student.Due(); len(due) > 0 {
		play := b.MainButton(b.Say("Play those that are due"), func() { s.Nav.Start(s.Student.OwnPuzzle(due[0])) })
		list.Add(kit.AtLeast(fyne.NewSize(0, kit.Fingertip), play))
	}
	list.Add(kit.Unpadded(b.Note(b.Say("The worst mistake of each reviewed game comes here, and you can add more from Review or the sandbox. A miss comes back tomorrow, and a success after longer and longer gaps."))))
	for _, kept := range all[:min(len(all), s.shown)] {
		list.Add(s.row(b, kept))
	}
	if len(all) > s.shown {
		list.Add(b.Button(b.Say("Show more"), func() {
			s.shown += rowsAtOnce
			s.host.Refresh()
		}))
	}
	return kit.Frame(header, b.Scrolling(kit.PageWidth, list), nil)
}

func (s *ownPuzzles) row(b *kit.Builder, kept storage.OwnPuzzle) fyne.CanvasObject {
	about := kit.TitleAndBlurb{Title: s.Student.NameOwn(kept), Blurb: s.Student.WhenDue(kept) + " · " + b.Say("added %s", kept.Added.Local().Format(time.DateOnly))}
	card := kit.Card(b.Button("", func() { s.Nav.Start(s.Student.OwnPuzzle(kept)) }), about, "")
	more := b.IconButton(theme.MoreVerticalIcon(), func() {
		s.host.Dialogs.Offer("Puzzle",
			shell.Answer{Label: "Save as a file", Do: func() { s.host.Dialogs.SavePuzzle(kept.Setup) }},
			shell.Answer{Label: "Remove", Importance: widget.DangerImportance, Do: func() {
				s.Student.Progress.RemovePuzzle(kept.ID)
				s.host.Refresh()
			}},
		)
	})
	return kit.Arranged(card.MinSize(), func(r kit.Rect) {
		r.CutRight(kit.Fingertip).Place(more)
		r.CutRight(kit.Gap / 2)
		r.Place(card)
	}, card, more)
}
