package storage

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAKeyIncludesItselfAndItsSides(t *testing.T) {
	keys := []Key{"", "X", "ISO", "Shift", "LeftShift", "RightShift", "Ctrl", "LeftControl", "RightControl"}
	got := map[Key][]Key{}
	for _, key := range keys {
		for _, other := range keys {
			if key.Includes(other) {
				got[key] = append(got[key], other)
			}
		}
	}
	assert.Equal(t, map[Key][]Key{
		"X": {"X"}, "ISO": {"ISO"},
		"Shift": {"Shift", "LeftShift", "RightShift"}, "LeftShift": {"LeftShift"}, "RightShift": {"RightShift"},
		"Ctrl": {"Ctrl", "LeftControl", "RightControl"}, "LeftControl": {"LeftControl"}, "RightControl": {"RightControl"},
	}, got)
}
