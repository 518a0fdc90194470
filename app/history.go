package app

import (
	"cmp"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/engine"
	"minofall/storage"
)

type historyOrder uint8

const (
	newestFirst historyOrder = iota
	oldestFirst
	byScore
	byLines
	byTime
	bySpeed
)

// historyFilter picks and orders games. An empty mode or rule set matches any.
type historyFilter struct {
	mode  engine.Mode
	rules engine.Rules
	order historyOrder
}

// apply takes games newest first. It returns pointers, which sort far faster than records.
func (f historyFilter) apply(games []storage.Record) []*storage.Record {
	var picked []*storage.Record
	for i := range games {
		if game := &games[i]; (f.mode == "" || f.mode == game.Mode) && (f.rules == "" || f.rules == game.Rules) {
			picked = append(picked, game)
		}
	}
	highestFirst := func(measure func(*storage.Record) float64) {
		slices.SortFunc(picked, func(a, b *storage.Record) int { return cmp.Compare(measure(b), measure(a)) })
	}
	switch f.order {
	case oldestFirst:
		slices.Reverse(picked)
	case byScore:
		highestFirst(func(r *storage.Record) float64 { return float64(r.Score) })
	case byLines:
		highestFirst(func(r *storage.Record) float64 { return float64(r.Lines) })
	case byTime:
		highestFirst(func(r *storage.Record) float64 { return -float64(r.Time) })
	case bySpeed:
		highestFirst(func(r *storage.Record) float64 { return r.PiecesPerSecond() })
	}
	return picked
}

// gameList shows games in Fyne's list, which makes widgets for the visible rows only.
func (s *scoresScreen) gameList(games []*storage.Record, ranked bool) fyne.CanvasObject {
	u := s.ui
	if len(games) == 0 {
		return s.emptyNotice()
	}
	rows := u.newList()
	rows.Length = func() int { return len(games) }
	rows.CreateItem = func() fyne.CanvasObject { return newGameRow() }
	rows.UpdateItem = func(i widget.ListItemID, item fyne.CanvasObject) {
		rank := 0
		if ranked {
			rank = i + 1
		}
		item.(*gameRow).show(u, games[i], rank)
	}
	rows.OnSelected = func(i widget.ListItemID) {
		rows.UnselectAll()
		s.openGame(*games[i])
	}
	s.rows = rows
	heading := u.tableHeading()
	return column(scoresWidth, arranged(fyne.Size{}, func(r rect) {
		var headingHeight float32
		if r.w >= tableWidth {
			headingHeight = 16
		}
		r.cutTop(headingHeight).place(heading)
		r.place(rows)
	}, heading, rows))
}

func (s *scoresScreen) openGame(game storage.Record) {
	u := s.ui
	replay, err := u.store.Replay(game.ID)
	s.scrolled = s.rows.GetScrollOffset()
	u.push(&resultScreen{ui: u, record: game, replay: replay})
	if err != nil { // the figures can still be read, and the game deleted
		u.fail(u.say("Could not open the replay"), err)
	}
}

// tick puts the list back where it was, once it has a size to scroll in.
func (s *scoresScreen) tick(time.Time) {
	if s.scrolled > 0 {
		s.rows.ScrollToOffset(s.scrolled)
		s.scrolled = 0
	}
}
