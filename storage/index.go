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
	// tallies is the first player's, and Others has those of the rest.
	tallies
	Others map[PlayerID]tallies `json:"players,omitempty"`
	// Days has a key for each Daily day that has a game, and counts those played to their end.
	Days map[engine.Seed]int `json:"days"`
	// Pairs has the duels' results.
	Pairs pairTallies `json:"pairs,omitempty"`
	// Games holds, in the order of play, the recent games, and each category's table and standings.
	Games []*Record `json:"games"`
}

func indexOf(games []*Record) index {
	return index{tallies: newTallies(), Days: map[engine.Seed]int{}}.with(games...)
}

// clone shares only Games.
func (ix index) clone() index {
	others := make(map[PlayerID]tallies, len(ix.Others))
	for player, t := range ix.Others {
		others[player] = t.clone()
	}
	return index{ix.tallies.clone(), others, maps.Clone(ix.Days), ix.Pairs.clone(), ix.Games}
}

// talliesOf has nil maps for a player with no games.
func (ix index) talliesOf(player PlayerID) tallies {
	if player == firstPlayer {
		return ix.tallies
	}
	return ix.Others[player]
}

// with adds games that were played after those of the index.
func (ix index) with(games ...*Record) index {
	ix = ix.clone()
	for _, r := range games {
		ix.count(r, +1)
		ix.talliesOf(r.PlayerID).Starts.add(r)
	}
	ix.Games = ix.prune(slices.Concat(ix.Games, games))
	return ix
}

// without takes a game out, and fills its place from the games that remain.
func (ix index) without(gone *Record, remaining []*Record) index {
	ix = ix.clone()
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
		starts := ix.talliesOf(gone.PlayerID).Starts
		starts.remove(gone.Seed)
		for _, r := range candidates {
			if r.PlayerID == gone.PlayerID {
				starts.add(r)
			}
		}
	}
	return ix
}

func (ix index) count(r *Record, by int) {
	if ix.talliesOf(r.PlayerID).Matches == nil {
		ix.Others[r.PlayerID] = newTallies()
	}
	ix.talliesOf(r.PlayerID).countMatch(r, by)
	ix.Pairs.count(r, by)
	if r.Mode == engine.Daily {
		if !r.countsForStreak() {
			by = 0
		}
		ix.Days[r.Seed] += by
	}
}

// firstDay returns the earliest Daily day whose table the index holds.
func (ix index) firstDay() engine.Seed {
	if len(ix.Days) <= recentDays {
		return 0
	}
	return slices.Sorted(maps.Keys(ix.Days))[len(ix.Days)-recentDays]
}

// covers reports whether the index has the category's table and standings.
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
		for _, s := range board.players {
			keep[s.best], keep[s.last], keep[s.lastRanked] = true, true, true
		}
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
