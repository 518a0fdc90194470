package storage

import (
	"fmt"
	"maps"
	"unicode/utf8"

	"minofall/engine"
)

// ExerciseID is the app's name for something that can be practised. It has 1 to 64 bytes of UTF-8.
type ExerciseID string

func (id ExerciseID) valid() bool {
	const longest = 64
	return id != "" && len(id) <= longest && utf8.ValidString(string(id))
}

// maxFaults keeps one bad day from filling the drill for weeks.
const maxFaults = 20

// Tally is how a player has done at one exercise.
type Tally struct {
	Attempts, Successes int
	// Best is the time of the fastest success, or 0 if none was timed.
	Best engine.Millis
}

// Practice is what one player has practised. It is safe for concurrent use, and never waits for the disk.
type Practice struct {
	store  *practiceStore
	player PlayerID
}

// Practice returns a handle on a player's practice, which outlasts their games, their name and their removal.
func (s *Store) Practice(player PlayerID) Practice { return Practice{s.practice, player} }

// Tally returns the zero Tally for an exercise that was never tried.
func (p Practice) Tally(id ExerciseID) (tally Tally) {
	p.store.view(p.player, func(b *practiceBook) { tally = b.tallies[id] })
	return tally
}

// NoteAttempt counts an attempt. Only a success with a time above 0 competes for Best.
func (p Practice) NoteAttempt(id ExerciseID, solved bool, time engine.Millis) {
	if !p.accepts(id) {
		return
	}
	p.store.change(p.player, func(b *practiceBook) bool {
		tally := b.tallies[id]
		tally.Attempts++
		if solved {
			tally.Successes++
		}
		if solved && time > 0 && (tally.Best == 0 || time < tally.Best) {
			tally.Best = time
		}
		b.tallies[id] = tally
		return true
	})
}

// Faults returns how much each placement needs drilling, from 1 to 20. Those that need none are left out.
func (p Practice) Faults() map[ExerciseID]int {
	faults := map[ExerciseID]int{}
	p.store.view(p.player, func(b *practiceBook) { maps.Copy(faults, b.faults) })
	return faults
}

// AddFaults adds to Faults, or takes away. Each stays within 0 to 20.
func (p Practice) AddFaults(change map[ExerciseID]int) {
	for id, amount := range change {
		if p.accepts(id) {
			p.store.change(p.player, func(b *practiceBook) bool { return b.addFaults(id, amount) })
		}
	}
}

// accepts tells the player of an ID that could not be read back.
func (p Practice) accepts(id ExerciseID) bool {
	if !id.valid() {
		p.store.notices.writeFailed(fmt.Errorf("%.80q cannot name an exercise", id))
	}
	return id.valid()
}
