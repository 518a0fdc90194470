package storage

import (
	"slices"

	"minofall/engine"
)

const tableLength = 10

// leaderboard is one category's best games, and its latest.
type leaderboard struct {
	top              []*Record
	last, lastRanked *Record
}

// add takes games in the order of play, so that of two equal results the earlier stays ahead.
func (b *leaderboard) add(r *Record) {
	b.last = r
	if !r.Ranked() {
		return
	}
	b.lastRanked = r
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
			board = &leaderboard{}
			byCategory[c], all = board, append(all, board)
		}
		board.add(r)
	}
	return all
}

// leaderboardOf takes games in the order of play.
func leaderboardOf(games []*Record, c engine.Category) (board leaderboard) {
	for _, r := range games {
		if r.isIn(c) {
			board.add(r)
		}
	}
	return board
}
