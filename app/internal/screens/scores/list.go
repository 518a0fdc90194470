package scores

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/coaching"
	"minofall/app/internal/kit"
	"minofall/storage"
)

// topTen is everyone's table. Under it come the current player's best and the game just played, if they missed it.
func (s *Screen) topTen(b *kit.Builder) fyne.CanvasObject {
	category := s.table.Category()
	games := historyFilter{}.apply(s.store.Top(category))
	ranked := len(games)
	addUnlisted := func(game *storage.Record) {
		if !slices.ContainsFunc(games, func(listed *storage.Record) bool { return listed.ID == game.ID }) {
			games = append(games, game)
		}
	}
	best, hasBest := s.store.Best(category)
	if hasBest {
		addUnlisted(&best)
	}
	if game := s.latest.Record; game != nil && game.Ranked() && game.Category() == category {
		addUnlisted(game)
	}
	s.revealRow = slices.IndexFunc(games, func(game *storage.Record) bool { return s.isJustPlayed(game.ID) })
	return s.gameList(b, games, func(i int, e *entry) {
		if i < ranked {
			e.rank = i + 1
		} else if e.game.ID == best.ID {
			e.marks = slices.Insert(e.marks, 0, b.Say("Your best"))
		}
	})
}

// gameList shows games in Fyne's list, which makes widgets for the visible rows only. Annotate may be nil.
func (s *Screen) gameList(b *kit.Builder, games []*storage.Record, annotate func(row int, e *entry)) fyne.CanvasObject {
	if len(games) == 0 {
		return s.emptyNotice(b)
	}
	rows, of := b.List(), s.tab
	rows.HideSeparators = of == topTenTab
	rows.Length = func() int { return len(games) }
	rows.CreateItem = func() fyne.CanvasObject { return newGameRow(of) }
	rows.UpdateItem = func(i widget.ListItemID, item fyne.CanvasObject) {
		e := s.entryOf(games[i])
		if annotate != nil {
			annotate(i, &e)
		}
		item.(*gameRow).show(b.Words, e)
	}
	rows.OnSelected = func(i widget.ListItemID) {
		rows.UnselectAll()
		s.openGame(*games[i])
	}
	s.rows = rows
	return onTablePanel(tableHeading(b, of), rows, float32(len(games))*(rowHeight(of)+theme.Padding())-theme.Padding())
}

// onTablePanel puts a list on a panel that is no taller than its rows need.
func onTablePanel(heading, rows fyne.CanvasObject, rowsHeight float32) fyne.CanvasObject {
	const margin = kit.Gap / 2
	panel := kit.Panel()
	return kit.Column(kit.WidePageWidth, kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		var top float32
		if r.W-2*margin >= tableWidth {
			top = headingHeight
		}
		r.H = min(r.H-kit.Gap, top+rowsHeight+2*margin)
		r.Place(panel)
		r = r.Inset(margin, margin)
		r.CutTop(top).Place(heading)
		r.Place(rows)
	}, panel, heading, rows))
}

func (s *Screen) entryOf(game *storage.Record) entry {
	players := s.profile.Players()
	e := entry{
		game: game, player: s.names.PlayerOf(*game, players),
		own:        len(players) > 1 && game.PlayerID == s.profile.Player().ID && !game.IsDuel(),
		justPlayed: s.isJustPlayed(game.ID), marks: s.names.Marks(game),
	}
	if review, ok := s.reviews[game.ID]; ok {
		e.accuracy = coaching.Accuracy(s.host.Words, review.Accuracy)
	}
	if e.justPlayed {
		e.marks = slices.Insert(e.marks, 0, s.host.Words.Say("Just played"))
	}
	return e
}

func (s *Screen) openGame(game storage.Record) {
	s.scrolled = s.rows.GetScrollOffset()
	s.nav.ShowGame(game, func() { s.delete(game.ID) })
}

// Tick puts the list back where it was, or else at the game just played, once it has a size to scroll in.
func (s *Screen) Tick(time.Time) {
	if s.scrolled > 0 {
		s.rows.ScrollToOffset(s.scrolled)
	} else if s.revealRow > 0 {
		s.rows.ScrollTo(s.revealRow)
	}
	s.scrolled, s.revealRow = 0, 0
}
