package engine

import (
	"bytes"
	"errors"
	"fmt"
)

// maxRecordingBytes bounds the file that a race carries within its own.
const maxRecordingBytes = 4 << 20

var errNoRecording = errors.New("a race needs its recording")

func errNoRace(mode Mode) error {
	return fmt.Errorf("a game of %s cannot be raced, only one of %s", mode, modeNames(func(m modeSpec) bool { return m.choices.Race }))
}

// racedGame is the recording that a race is run beside. Nothing that it does reaches the race's own board.
type racedGame struct {
	*Replay
	// file is the Replay as the race's file holds it.
	file []byte
}

// NewRace returns a paused Session for an unranked game beside a recording, on its seed and its
// versions of the rules. The mode must have [Choices.Race]. Of a race, the person's side is raced.
func NewRace(against *Replay, handling Handling) (*Session, error) {
	against = against.withoutRace()
	setup := against.spec.setup
	setup.Race, setup.Practice, setup.SeedChosen, setup.Handling = true, false, false, handling
	spec, err := newGameSpec(setup, against.spec.rules.Version, against.spec.mode.version)
	if err != nil {
		return nil, err
	}
	file, err := against.MarshalBinary()
	switch {
	case err != nil:
		return nil, err
	case len(file) > maxRecordingBytes:
		return nil, fmt.Errorf("%w to race: it is over %d MiB", ErrTooLarge, maxRecordingBytes>>20)
	}
	spec.raced = &racedGame{against, file}
	return startNewGame(spec), nil
}

// Recording returns the game that this one raced, or nil.
func (r *Replay) Recording() *Replay {
	if r.spec.raced == nil {
		return nil
	}
	return r.spec.raced.Replay
}

// withoutRace returns a race's own side alone, which stays unranked as practice does.
func (r *Replay) withoutRace() *Replay {
	if !r.spec.setup.Race {
		return r
	}
	spec := r.spec.forPractice()
	spec.setup.Race, spec.raced = false, nil
	alone := r.with(spec)
	alone.summary.Seats, alone.summary.Paused = nil, false
	return alone
}

// takeRecording reads the recording from a race's file, and returns the rest of the data.
func (gs *gameSpec) takeRecording(data []byte, length int64) (rest []byte, err error) {
	switch {
	case length > maxRecordingBytes:
		return nil, fmt.Errorf("%w: its recording is over %d MiB", ErrTooLarge, maxRecordingBytes>>20)
	case length < 0 || length > int64(len(data)) || gs.setup.Race != (length > 0):
		return nil, fmt.Errorf("%w: its recording is not as its header says", ErrDamaged)
	case length == 0:
		return data, nil
	}
	file := bytes.Clone(data[:length])
	raced, err := readReplay(bytes.NewReader(file), withinRace)
	if err != nil {
		return nil, fmt.Errorf("%w, in its recording", err)
	}
	own, other := gs.header(), raced.spec.header()
	if own.versions != other.versions || own.Setup.Seed != other.Setup.Seed || own.Setup.Category() != other.Setup.Category() {
		return nil, fmt.Errorf("%w: its recording is of another game", ErrDamaged)
	}
	gs.raced = &racedGame{raced, file}
	return data[length:], nil
}
