package scores

import (
	"cmp"
	"slices"

	"minofall/app/internal/stage"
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
		slices.SortFunc(picked, func(a, b *storage.Record) int {
			return cmp.Or(cmp.Compare(failed(a), failed(b)), cmp.Compare(a.Time, b.Time))
		})
	case bySpeed:
		highestFirst(func(r *storage.Record) float64 { return r.PiecesPerSecond() })
	}
	return picked
}

// failed sorts a game that was lost quickly after those that were finished.
func failed(game *storage.Record) int {
	if stage.Succeeded(game.Outcome) {
		return 0
	}
	return 1
}
