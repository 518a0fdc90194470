package storage

import (
	"slices"

	"minofall/engine"
)

const tableLength = 10

// leaderboard is one category's best games, and each player's standing in it.
type leaderboard struct {
	top     []*Record
	players map[PlayerID]standing
}

// standing is one player's games in a category. Any may be nil.
type standing struct{ best, last, lastRanked *Record }

func newLeaderboard() *leaderboard { return &leaderboard{players: map[PlayerID]standing{}} }

func (s standing) with(r *Record) standing {
	s.last = r
	if r.Ranked() {
		s.lastRanked = r
		if s.best == nil || r.Beats(s.best.Summary) {
			s.best = r
		}
	}
	return s
}

// add takes games in the order of play, so that of two equal results the earlier stays ahead.
func (b *leaderboard) add(r *Record) {
	b.players[r.PlayerID] = b.players[r.PlayerID].with(r)
	if !r.Ranked() {
		return
	}
	place := len(b.top)
	for place > 0 && r.Beats(b.top[place-1].Summary) {
		place--
	}
	if place < tableLength {
		b.top = slices.Insert(b.top, place, r)
		b.top = b.top[:min(len(b.top), tableLength)]
	}
}

// leaderboards leaves out the Daily days before firstDay. Categories come in the order first played.
func leaderboards(games []*Record, firstDay engine.Seed) []*leaderboard {
	var all []*leaderboard
	byCategory := map[engine.Category]*leaderboard{}
	for _, r := range games {
		c := r.Category()
		if c.Mode == engine.Daily && c.Day < firstDay {
			continue
		}
		board := byCategory[c]
		if board == nil {
			board = newLeaderboard()
			byCategory[c], all = board, append(all, board)
		}
		board.add(r)
	}
	return all
}

// leaderboardOf takes games in the order of play.
func leaderboardOf(games []*Record, c engine.Category) *leaderboard {
	board := newLeaderboard()
	for _, r := range games {
		if r.isIn(c) {
			board.add(r)
		}
	}
	return board
}
