package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

const (
	maxMoves  = 1_000_000
	maxMillis = 24 * 60 * 60 * 1000
)

// move is one word of a script: an input, or if there is none a wait.
type move struct {
	input  *field.Input
	millis int64
	times  int64
}

func (m move) play(f *field.Field) {
	if m.input == nil {
		f.Advance(f.Now + rules.Micros(m.millis*m.times)*rules.Millisecond)
		return
	}
	for range m.times {
		f.Apply(*m.input)
	}
}

func parseMoves(text string) ([]move, error) {
	var moves []move
	var count, millis int64
	for _, word := range splitWords(text) {
		m, err := parseMove(word)
		if err != nil {
			return nil, err
		}
		if count += m.times; count > maxMoves {
			return nil, errors.New("over a million moves")
		}
		if millis += m.millis * m.times; millis > maxMillis {
			return nil, errors.New("over 24 hours of play")
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// splitWords splits at spaces, except those beside a star.
func splitWords(text string) []string {
	parts := strings.Split(strings.ToLower(text), "*")
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return strings.Fields(strings.Join(parts, "*"))
}

func parseMove(word string) (move, error) {
	m := move{times: 1}
	name, times, repeats := strings.Cut(word, "*")
	var isNumber bool
	if repeats {
		if m.times, isNumber = parseNumber(times); !isNumber {
			return m, fmt.Errorf("move %.40q needs a whole number after its *", word)
		}
	}
	if m.millis, isNumber = parseNumber(name); isNumber {
		return m, nil
	}
	verb := field.Tap
	if rest, ok := strings.CutPrefix(name, "+"); ok {
		verb, name = field.Press, rest
	} else if rest, ok := strings.CutPrefix(name, "-"); ok {
		verb, name = field.Release, rest
	}
	button := slices.Index(buttonWords(), name)
	if button < 0 {
		return m, fmt.Errorf("unknown move %.40q", word)
	}
	m.input = &field.Input{Verb: verb, Button: field.Button(button)}
	return m, nil
}

// buttonWords is in the order of the buttons.
func buttonWords() []string {
	return []string{"left", "right", "down", "drop", "cw", "ccw", "flip", "hold"}
}

// parseNumber reads digits. It stops growing just past every limit, so that a
// huge number is refused for being large and cannot overflow.
func parseNumber(digits string) (n int64, ok bool) {
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		n = min(n*10+int64(digit-'0'), maxMillis+1)
	}
	return n, digits != ""
}
