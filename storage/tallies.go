package storage

import (
	"maps"

	"minofall/engine"
)

// tallies is what an index counts for each player.
type tallies struct {
	// Matches holds the ranked Versus results at each level of rival.
	Matches map[int]matchTally `json:"matches"`
	// Starts is what the streaks are counted from.
	Starts dailyStarts `json:"daily_starts"`
}

type matchTally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
}

func newTallies() tallies { return tallies{map[int]matchTally{}, newDailyStarts()} }

func (t tallies) clone() tallies { return tallies{maps.Clone(t.Matches), t.Starts.clone()} }

func (t tallies) countMatch(r *Record, by int) {
	if r.Mode != engine.Versus || !r.Ranked() {
		return
	}
	tally := t.Matches[r.Rival]
	switch r.Outcome {
	case engine.Won:
		tally.Wins += by
	case engine.Lost:
		tally.Losses += by
	}
	t.Matches[r.Rival] = tally
}

// isSound reports whether a history can have them, given which counts it can have.
func (t tallies) isSound(possible func(count int) bool) bool {
	for rival, tally := range t.Matches {
		if rival < 1 || rival > engine.RivalLevels || !possible(tally.Wins) || !possible(tally.Losses) {
			return false
		}
	}
	return t.Matches != nil && t.Starts.isSound()
}
