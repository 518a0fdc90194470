package storage

import (
	"maps"
	"slices"

	"minofall/engine"
)

const (
	tableLength  = 10
	recentLength = 50
	// recentDays is how many Daily tables a digest holds. Each day is a
	// category of its own, so holding them all would make it grow for ever.
	recentDays = 7
)

// digest is the part of the history that the home and result screens need. It
// stays small however many games there are. It never changes: with and without
// return another.
type digest struct {
	// Matches holds the ranked Versus results at each level of rival.
	Matches map[int]matchTally `json:"matches"`
	// Days has a key for each Daily day that has a game, and counts those played to their end.
	Days map[engine.Seed]int `json:"days"`
	// Games holds, in the order of play, the recent games, and each category's table and last game.
	Games []*Record `json:"games"`
}

type matchTally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

func digestOf(games []*Record) digest {
	return digest{Matches: map[int]matchTally{}, Days: map[engine.Seed]int{}}.with(games...)
}

// with adds games that were played after those of the digest.
func (d digest) with(games ...*Record) digest {
	d.Matches, d.Days = maps.Clone(d.Matches), maps.Clone(d.Days)
	for _, r := range games {
		d.count(r, +1)
	}
	d.Games = d.worthHolding(slices.Concat(d.Games, games))
	return d
}

// without takes a game out, and fills its place from the games that remain.
func (d digest) without(gone *Record, remaining []*Record) digest {
	d.Matches, d.Days = maps.Clone(d.Matches), maps.Clone(d.Days)
	d.count(gone, -1)
	// Ranking every game again would hold up a frame, and only these can have a place.
	held, category := map[*Record]bool{}, gone.Category()
	for _, r := range slices.Concat(d.Games, recent(remaining)) {
		held[r] = true
	}
	var candidates []*Record
	for _, r := range remaining {
		if held[r] || r.Mode == gone.Mode && r.Category() == category {
			candidates = append(candidates, r)
		}
	}
	d.Games = d.worthHolding(candidates)
	return d
}

func (d digest) count(r *Record, by int) {
	switch {
	case r.Mode == engine.Daily:
		if !r.Over || r.Practice {
			by = 0
		}
		d.Days[r.Seed] += by
	case r.Mode == engine.Versus && r.Ranked():
		tally := d.Matches[r.Rival]
		switch r.Outcome {
		case engine.Won:
			tally.Wins += by
		case engine.Lost:
			tally.Losses += by
		}
		d.Matches[r.Rival] = tally
	}
}

// firstDayHeld returns the earliest Daily day whose table the digest holds.
func (d digest) firstDayHeld() engine.Seed {
	if len(d.Days) <= recentDays {
		return 0
	}
	return slices.Sorted(maps.Keys(d.Days))[len(d.Days)-recentDays]
}

// answersFor reports whether the digest has the category's table and last game.
func (d digest) answersFor(c engine.Category) bool {
	_, played := d.Days[c.Day]
	return c.Mode != engine.Daily || !played || c.Day >= d.firstDayHeld()
}

func (d digest) worthHolding(games []*Record) []*Record {
	worth := map[*Record]bool{}
	for _, r := range recent(games) {
		worth[r] = true
	}
	for _, standing := range standings(games, d.firstDayHeld()) {
		worth[standing.last] = true
		for _, r := range standing.table {
			worth[r] = true
		}
	}
	held := make([]*Record, 0, len(worth))
	for _, r := range games {
		if worth[r] {
			held = append(held, r)
		}
	}
	return held
}

func recent(games []*Record) []*Record { return games[max(len(games)-recentLength, 0):] }

// standing is how one category stands.
type standing struct {
	table []*Record
	last  *Record
}

// add takes games in the order of play, so that of two equal results the earlier stays ahead.
func (s *standing) add(r *Record) {
	s.last = r
	place := len(s.table)
	for place > 0 && r.Beats(s.table[place-1].Summary) {
		place--
	}
	if place < tableLength && r.Ranked() {
		s.table = slices.Insert(s.table, place, r)
		s.table = s.table[:min(len(s.table), tableLength)]
	}
}

// standings leaves out the Daily days before firstDay. Categories come in the order first played.
func standings(games []*Record, firstDay engine.Seed) []*standing {
	var all []*standing
	byCategory := map[engine.Category]*standing{}
	for _, r := range games {
		c := r.Category()
		if c.Mode == engine.Daily && c.Day < firstDay {
			continue
		}
		s := byCategory[c]
		if s == nil {
			s = &standing{}
			byCategory[c], all = s, append(all, s)
		}
		s.add(r)
	}
	return all
}
