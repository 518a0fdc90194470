package storage

import (
	"maps"
	"slices"

	"minofall/engine"
)

const (
	recentLength = 50
	// recentDays is how many Daily tables an index holds. Each day is a
	// category of its own, so holding them all would make it grow for ever.
	recentDays = 7
)

// index is the part of the history that the home and result screens need. It
// stays small however many games there are. It never changes: with and without
// return another.
type index struct {
	// Matches holds the ranked Versus results at each level of rival.
	Matches map[int]matchTally `json:"matches"`
	// Days has a key for each Daily day that has a game, and counts those played to their end.
	Days map[engine.Seed]int `json:"days"`
	// Starts is what the streaks are counted from.
	Starts dailyStarts `json:"daily_starts"`
	// Games holds, in the order of play, the recent games, and each category's table, last game and last ranked game.
	Games []*Record `json:"games"`
}

type matchTally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

func indexOf(games []*Record) index {
	return index{Matches: map[int]matchTally{}, Days: map[engine.Seed]int{}, Starts: newDailyStarts()}.with(games...)
}

// with adds games that were played after those of the index.
func (ix index) with(games ...*Record) index {
	ix.Matches, ix.Days, ix.Starts = maps.Clone(ix.Matches), maps.Clone(ix.Days), ix.Starts.clone()
	for _, r := range games {
		ix.count(r, +1)
		ix.Starts.add(r)
	}
	ix.Games = ix.prune(slices.Concat(ix.Games, games))
	return ix
}

// without takes a game out, and fills its place from the games that remain.
func (ix index) without(gone *Record, remaining []*Record) index {
	ix.Matches, ix.Days, ix.Starts = maps.Clone(ix.Matches), maps.Clone(ix.Days), ix.Starts.clone()
	ix.count(gone, -1)
	// Ranking every game again would hold up a frame, and only these can have a place.
	held, category := map[*Record]bool{}, gone.Category()
	for _, r := range slices.Concat(ix.Games, recent(remaining)) {
		held[r] = true
	}
	var candidates []*Record
	for _, r := range remaining {
		if held[r] || r.isIn(category) {
			candidates = append(candidates, r)
		}
	}
	ix.Games = ix.prune(candidates)
	if gone.Mode == engine.Daily {
		ix.Starts.remove(gone.Seed)
		for _, r := range candidates {
			ix.Starts.add(r)
		}
	}
	return ix
}

func (ix index) count(r *Record, by int) {
	switch {
	case r.Mode == engine.Daily:
		if !r.Over || r.Practice {
			by = 0
		}
		ix.Days[r.Seed] += by
	case r.Mode == engine.Versus && r.Ranked():
		tally := ix.Matches[r.Rival]
		switch r.Outcome {
		case engine.Won:
			tally.Wins += by
		case engine.Lost:
			tally.Losses += by
		}
		ix.Matches[r.Rival] = tally
	}
}

// firstDay returns the earliest Daily day whose table the index holds.
func (ix index) firstDay() engine.Seed {
	if len(ix.Days) <= recentDays {
		return 0
	}
	return slices.Sorted(maps.Keys(ix.Days))[len(ix.Days)-recentDays]
}

// covers reports whether the index has the category's table and last games.
func (ix index) covers(c engine.Category) bool {
	_, played := ix.Days[c.Day]
	return c.Mode != engine.Daily || !played || c.Day >= ix.firstDay()
}

// prune returns those of the games that an index holds.
func (ix index) prune(games []*Record) []*Record {
	keep := map[*Record]bool{}
	for _, r := range recent(games) {
		keep[r] = true
	}
	for _, board := range leaderboards(games, ix.firstDay()) {
		keep[board.last], keep[board.lastRanked] = true, true
		for _, r := range board.top {
			keep[r] = true
		}
	}
	held := make([]*Record, 0, len(keep))
	for _, r := range games {
		if keep[r] {
			held = append(held, r)
		}
	}
	return held
}

func recent(games []*Record) []*Record { return games[max(len(games)-recentLength, 0):] }
