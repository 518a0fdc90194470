package scores

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/storage"
)

// topTen is the table, and under it the game just played if that competed and missed it.
func (s *Screen) topTen(b *kit.Builder) fyne.CanvasObject {
	games := historyFilter{}.apply(s.store.Top(s.table.Category()))
	ranked := len(games)
	listed := slices.ContainsFunc(games, func(game *storage.Record) bool { return s.isJustPlayed(game.ID) })
	if game := s.latest.Record; game != nil && !listed && game.Ranked() && game.Category() == s.table.Category() {
		games = append(games, game)
	}
	return s.gameList(b, games, ranked)
}

// gameList shows games in Fyne's list, which makes widgets for the visible rows
// only. It numbers as many as are ranked.
func (s *Screen) gameList(b *kit.Builder, games []*storage.Record, ranked int) fyne.CanvasObject {
	if len(games) == 0 {
		return s.emptyNotice(b)
	}
	rows := b.List()
	rows.Length = func() int { return len(games) }
	rows.CreateItem = func() fyne.CanvasObject { return newGameRow() }
	rows.UpdateItem = func(i widget.ListItemID, item fyne.CanvasObject) {
		rank := 0
		if i < ranked {
			rank = i + 1
		}
		item.(*gameRow).show(b.Words, games[i], rank, s.isJustPlayed(games[i].ID))
	}
	rows.OnSelected = func(i widget.ListItemID) {
		rows.UnselectAll()
		s.openGame(*games[i])
	}
	s.rows = rows
	if i := slices.IndexFunc(games[:min(ranked+1, len(games))], func(game *storage.Record) bool { return s.isJustPlayed(game.ID) }); i > 0 {
		s.revealRow = i
	}
	heading := tableHeading(b)
	return kit.Column(kit.WidePageWidth, kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		var headingHeight float32
		if r.W >= tableWidth {
			headingHeight = 16
		}
		r.CutTop(headingHeight).Place(heading)
		r.Place(rows)
	}, heading, rows))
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
