package sound

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A tune is music as it is written. docs/sound.md explains the notation.
type tune struct {
	// tempo is in beats a minute. A beat is two steps.
	tempo       float64
	stepsPerBar int
	// swing is the part of a step by which each off-beat comes late.
	swing    float64
	sections []section
}

// A section is some bars of chords, and what is played over them.
type section struct {
	chords  string
	melody  part
	backing []part
}

// A part is one instrument's bars. If it has fewer than its section, they repeat.
type part struct {
	instrument instrument
	bars       string
}

// An event is one note of a tune, timed in steps.
type event struct {
	start, length int
	pitch         pitch
	instrument    instrument
}

// events returns the notes in order of time, and the length of the whole in steps.
func (t tune) events() (events []event, steps int, err error) {
	for i, s := range t.sections {
		harmony, err := parseChords(s.chords, t.stepsPerBar)
		if err != nil {
			return nil, 0, fmt.Errorf("section %d, chords: %w", i+1, err)
		}
		for j, p := range append([]part{s.melody}, s.backing...) {
			notes, err := p.events(harmony, t.stepsPerBar)
			if err != nil {
				return nil, 0, fmt.Errorf("section %d, part %d: %w", i+1, j+1, err)
			}
			for _, note := range notes {
				note.start += steps
				events = append(events, note)
			}
		}
		steps += len(harmony)
	}
	slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.start, b.start) })
	return events, steps, nil
}

// parseChords returns the chord at each step. The chords of a bar share it equally.
func parseChords(bars string, stepsPerBar int) (harmony []chord, err error) {
	for i, bar := range strings.Split(bars, "|") {
		names := strings.Fields(bar)
		if len(names) == 0 || stepsPerBar%len(names) != 0 {
			return nil, fmt.Errorf("bar %d: %d chords cannot share %d steps", i+1, len(names), stepsPerBar)
		}
		for _, name := range names {
			c, err := parseChord(name)
			if err != nil {
				return nil, fmt.Errorf("bar %d: %w", i+1, err)
			}
			harmony = append(harmony, slices.Repeat([]chord{c}, stepsPerBar/len(names))...)
		}
	}
	return harmony, nil
}

// events returns the part's notes over a section's harmony.
func (p part) events(harmony []chord, stepsPerBar int) (events []event, err error) {
	var words []string
	for i, bar := range strings.Split(p.bars, "|") {
		inBar := strings.Fields(bar)
		if len(inBar) != stepsPerBar {
			return nil, fmt.Errorf("bar %d has %d steps, not %d", i+1, len(inBar), stepsPerBar)
		}
		words = append(words, inBar...)
	}
	if len(harmony)%len(words) != 0 {
		return nil, fmt.Errorf("%d bars do not fill a section of %d", len(words)/stepsPerBar, len(harmony)/stepsPerBar)
	}
	if words[0] == "-" {
		return nil, errors.New("bar 1 holds a note before any is struck")
	}
	lowest := p.instrument.timbre().lowest
	held := 0 // the events from here on are still sounding
	for step, c := range harmony {
		word := words[step%len(words)]
		if word == "-" {
			for i := held; i < len(events); i++ {
				events[i].length++
			}
			continue
		}
		pitches, err := parsePitches(word, c, lowest)
		if err != nil {
			return nil, fmt.Errorf("bar %d: %w", step/stepsPerBar+1, err)
		}
		held = len(events)
		for _, pitch := range pitches {
			events = append(events, event{start: step, length: 1, pitch: pitch, instrument: p.instrument})
		}
	}
	return events, nil
}

// parsePitches returns what a word strikes over a chord, on an instrument that goes down to lowest.
func parsePitches(word string, c chord, lowest pitch) (pitches []pitch, err error) {
	switch word {
	case ".":
		return nil, nil
	case "x":
		return []pitch{lowest}, nil
	case "r":
		return []pitch{c.rootFrom(lowest)}, nil
	case "f":
		return []pitch{c.rootFrom(lowest) + fifth}, nil
	case "o":
		return []pitch{c.rootFrom(lowest) + octave}, nil
	}
	if strings.Trim(word, "123456") != "" {
		named, err := parsePitch(word)
		return []pitch{named}, err
	}
	for _, digit := range word {
		pitches = append(pitches, c.toneFrom(lowest, int(digit-'0')))
	}
	return pitches, nil
}
