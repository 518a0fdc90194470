package sim

import (
	"errors"
	"fmt"
	"strings"

	"minofall/engine/internal/field"
)

// ParseTaps reads moves that are all taps, and at most so many.
func ParseTaps(text string, most int) (taps []field.Button, err error) {
	moves, err := parseMoves(text)
	if err != nil {
		return nil, err
	}
	for _, m := range moves {
		switch {
		case m.input == nil || m.input.Verb != field.Tap:
			return nil, errors.New("it may have only taps")
		case int64(len(taps))+m.times > int64(most):
			return nil, fmt.Errorf("it has over %d taps", most)
		}
		for range m.times {
			taps = append(taps, m.input.Button)
		}
	}
	return taps, nil
}

// WriteTaps is the reverse of ParseTaps.
func WriteTaps(taps []field.Button) string {
	var words []string
	for len(taps) > 0 {
		word, times := buttonWords()[taps[0]], 1
		for times < len(taps) && taps[times] == taps[0] {
			times++
		}
		if taps = taps[times:]; times > 1 {
			word = fmt.Sprintf("%s*%d", word, times)
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
