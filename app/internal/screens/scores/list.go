package scores

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/storage"
)

// gameList shows games in Fyne's list, which makes widgets for the visible rows only.
func (s *Screen) gameList(b *kit.Builder, games []*storage.Record, ranked bool) fyne.CanvasObject {
	if len(games) == 0 {
		return s.emptyNotice(b)
	}
	rows := b.List()
	rows.Length = func() int { return len(games) }
	rows.CreateItem = func() fyne.CanvasObject { return newGameRow() }
	rows.UpdateItem = func(i widget.ListItemID, item fyne.CanvasObject) {
		rank := 0
		if ranked {
			rank = i + 1
		}
		item.(*gameRow).show(b.Words, games[i], rank)
	}
	rows.OnSelected = func(i widget.ListItemID) {
		rows.UnselectAll()
		s.openGame(*games[i])
	}
	s.rows = rows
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

// Tick puts the list back where it was, once it has a size to scroll in.
func (s *Screen) Tick(time.Time) {
	if s.scrolled > 0 {
		s.rows.ScrollToOffset(s.scrolled)
		s.scrolled = 0
	}
}
