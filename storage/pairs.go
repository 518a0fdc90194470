package storage

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"minofall/engine"
)

// Pair is two who have played duels, with the ranked wins of each. All guests count as one, but two guests go by their seats.
type Pair struct {
	Players         [2]engine.Player
	Matches, Rounds [2]int
}

// Seated returns a player as a duel's Setup has them.
func (p Player) Seated() engine.Player { return engine.Player{Name: p.String(), ID: string(p.ID)} }

// Pair returns the wins of two players against each other, in the order given, whichever seats they had.
func (s *Store) Pair(players [2]engine.Player) Pair {
	key, swapped := pairKeyOf(players)
	tally := s.history.index().Pairs[key]
	if swapped {
		slices.Reverse(tally.Matches[:])
		slices.Reverse(tally.Rounds[:])
	}
	return Pair{players, tally.Matches, tally.Rounds}
}

// Pairs returns every Pair that has a win, those with the most rounds first.
func (s *Store) Pairs() (pairs []Pair) {
	tallies, roster := s.history.index().Pairs, s.players.get()
	for _, key := range slices.Sorted(maps.Keys(tallies)) {
		pair := Pair{Matches: tallies[key].Matches, Rounds: tallies[key].Rounds}
		for i, id := range key.ids() {
			if place := roster.find(id); place >= 0 {
				pair.Players[i] = roster.player(place).Seated()
			} else if id != guest { // their duels came from another machine
				pair.Players[i] = engine.Player{Name: string(id), ID: string(id)}
			}
		}
		pairs = append(pairs, pair)
	}
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(b.Rounds[0]+b.Rounds[1], a.Rounds[0]+a.Rounds[1]) })
	return pairs
}

// guest stands for one in a pairKey. It is no valid PlayerID, and sorts after them all.
const guest PlayerID = "~"

// pairKey is two IDs in order, with a slash between them.
type pairKey string

func pairKeyOf(players [2]engine.Player) (key pairKey, swapped bool) {
	ids := [2]PlayerID{guest, guest}
	for i, player := range players {
		if id := PlayerID(player.ID); player.Name != "" && id.valid() {
			ids[i] = id
		}
	}
	return pairKey(min(ids[0], ids[1]) + "/" + max(ids[0], ids[1])), ids[0] > ids[1]
}

func (k pairKey) ids() [2]PlayerID {
	first, second, _ := strings.Cut(string(k), "/")
	return [2]PlayerID{PlayerID(first), PlayerID(second)}
}

// pairTally is in the order of its key.
type pairTally struct {
	Matches [2]int `json:"matches"`
	Rounds  [2]int `json:"rounds"`
}

type pairTallies map[pairKey]pairTally

// clone is never nil.
func (t pairTallies) clone() pairTallies {
	clone := pairTallies{}
	maps.Copy(clone, t)
	return clone
}

func (t pairTallies) count(r *Record, by int) {
	if r.Mode != engine.Duel || !r.Ranked() || r.Outcome == engine.Drawn {
		return
	}
	key, swapped := pairKeyOf(r.Players)
	winner := engine.FirstSeat
	if (r.Outcome == engine.Lost) != swapped {
		winner = engine.SecondSeat
	}
	tally := t[key]
	tally.Rounds[winner] += by
	if _, decided := r.Match.After(r.Outcome).Winner(); decided {
		tally.Matches[winner] += by
	}
	if t[key] = tally; tally == (pairTally{}) {
		delete(t, key)
	}
}

func (t pairTallies) isSound(possible func(count int) bool) bool {
	for key, tally := range t {
		for i, id := range key.ids() {
			if !id.valid() && id != guest || !possible(tally.Matches[i]) || !possible(tally.Rounds[i]) {
				return false
			}
		}
	}
	return true
}
