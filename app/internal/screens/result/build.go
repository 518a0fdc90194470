package result

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

// columnWidth is the most that the figures and the buttons spread to.
const columnWidth = 480

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	s.page = b.Page()
	var top fyne.CanvasObject
	if s.played == nil {
		top = b.Header(kit.WidePageWidth, text.Date(s.Record.Date), s.host.Close)
	}
	figureSize := min(max(s.host.Size().Height/11, 40), 64)
	body := kit.VBox(append([]fyne.CanvasObject{s.headline(b, figureSize)}, s.details(b)...)...)
	list, foot := b.Scrolling(columnWidth, body), kit.Column(columnWidth, kit.Padded(kit.Gap, 0, s.buttons(b)))
	board, across := s.lastBoard(engine.FirstSeat), s.lastBoard(engine.SecondSeat)
	return kit.Frame(top, kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		const leastBoard, leastOfTwo, leastButtons = 240, 170, 260
		sideways := r.IsShort() && r.W >= 2*leastButtons // a phone on its side has no height for a foot
		across.Hidden = sideways || r.W < columnWidth+2*leastOfTwo || s.Record.Mode.Ranking() != engine.ByWins
		board.Hidden = across.Hidden && (sideways || r.W < columnWidth+leastBoard || s.Record.IsDuel())
		if !across.Hidden {
			size, _ := board.Fit(fyne.NewSize(min((r.W-columnWidth)/2-3*kit.Gap, 300), r.H-6*kit.Gap))
			r = r.Centre(2*size.Width+2*kit.Gap+columnWidth, r.H)
			r.CutLeft(size.Width).Centre(size.Width, size.Height).Place(board)
			r.CutRight(size.Width).Centre(size.Width, size.Height).Place(across)
		} else if !board.Hidden {
			size, _ := board.Fit(fyne.NewSize(min(r.W-columnWidth-6*kit.Gap, 400), min(r.H-6*kit.Gap, 600)))
			r = r.Centre(size.Width+4*kit.Gap+columnWidth, r.H)
			r.CutLeft(size.Width).Centre(size.Width, size.Height).Place(board)
			r.CutLeft(4 * kit.Gap)
		}
		buttons := &r
		if sideways {
			side := r.CutRight(max(0.4*r.W, leastButtons))
			buttons = &side
		}
		// Both know their height only once they have their width.
		kit.Rect{W: r.W, H: list.Size().Height}.Place(list)
		kit.Rect{W: buttons.W, H: foot.Size().Height}.Place(foot)
		if sideways {
			*buttons = buttons.Centre(buttons.W, foot.MinSize().Height)
			r = r.Centre(r.W, min(r.H, list.Content.MinSize().Height))
		} else {
			r = r.Centre(r.W, min(r.H, list.Content.MinSize().Height+foot.MinSize().Height))
		}
		buttons.CutBottom(foot.MinSize().Height).Place(foot)
		r.Place(list)
	}, board, across, list, foot), nil)
}

// lastBoard is a seat's board as the game left it, and empty until that is known.
func (s *Screen) lastBoard(seat engine.Seat) *widgets.Board {
	view := &engine.Board{Width: s.Record.Width, Height: s.Record.Height}
	if s.analysis != nil && int(seat) < len(s.Record.Controllers()) {
		view = s.analysis.end.Board(seat)
	}
	style := stage.BoardStyle(s.Profile.Settings())
	style.Ghost, style.Effects = false, false
	return widgets.NewBoard(view, style)
}

// button returns one that a thumb which is still tapping for the game does not press.
func (s *Screen) button(b *kit.Builder, label text.Phrase, do func()) *kit.Button {
	return b.Button(b.Say(label), func() {
		if !b.Touch || !s.guard.blocks() {
			do()
		}
	})
}

func (s *Screen) buttons(b *kit.Builder) fyne.CanvasObject {
	watch := s.button(b, "Replay", s.nav.WatchGame)
	review := s.button(b, "Review", s.nav.ReviewGame)
	watch.SetEnabled(s.Replay != nil)
	review.SetEnabled(s.Replay != nil)
	buttons := kit.VBox()
	if offers := s.offers(b); len(offers) > 0 {
		buttons.Add(kit.Row(offers...))
	}
	if s.played == nil {
		b.SetMain(watch.As(widget.HighImportance))
		buttons.Add(kit.Row(watch, review, b.Button(b.Say("Delete"), s.askDelete)))
		return buttons
	}
	var label text.Phrase = "Play again"
	switch {
	case s.Record.Practice: // it goes back to the same moment
	case s.Record.Mode.Choices().Match:
		label = "Rematch"
	case s.Record.Race:
		label = "Race again"
	}
	again := s.button(b, label, s.played.PlayAgain).As(widget.HighImportance)
	b.SetMain(again)
	buttons.Add(kit.AtLeast(fyne.NewSize(0, kit.Fingertip), again))
	buttons.Add(kit.Tiles(105, 4, review, watch, s.button(b, "Scores", s.nav.ShowScores), s.button(b, "Home", s.nav.ShowHome)))
	return buttons
}

// offers is what only some results have: a name for a first record, and a day's result to share.
func (s *Screen) offers(b *kit.Builder) (offers []fyne.CanvasObject) {
	if s.isNewBest() && s.Profile.Player().Name == "" {
		name := s.button(b, "Add your name", func() { s.played.AskName(s.host.Reset) })
		name.Icon = theme.AccountIcon()
		offers = append(offers, name)
	}
	if modes.Describe(s.Record.Mode).Shared && s.Record.Ranked() {
		share := s.button(b, "Copy result", s.share)
		if share.Icon = theme.ContentCopyIcon(); s.copied {
			share.Text, share.Icon = b.Say("Copied"), theme.ConfirmIcon()
		}
		offers = append(offers, share)
	}
	return offers
}
