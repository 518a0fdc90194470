package coach

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func TestShorter(t *testing.T) {
	left, toLeft := Keystroke{Button: field.Left}, Keystroke{Button: field.Left, Held: true}
	fast := puzzle("O", rows(3, "..X.......")...)
	fast.Level = 20
	tests := []struct {
		name   string
		config *field.Config
		keys   string
		want   []Keystroke // nil for no fault
	}{
		{"tapped to the wall", puzzle("O"), "<<<<", []Keystroke{toLeft}},
		{"one from the wall", puzzle("O"), "<<<", []Keystroke{toLeft, {Button: field.Right}}},
		{"two taps are the fewest", puzzle("O"), "<<", nil},
		{"there and back", puzzle("T"), "<>", []Keystroke{}},
		{"three turns for one", puzzle("J"), "ccc", []Keystroke{{Button: field.TurnAnticlockwise}}},
		{"the same cells by another facing", puzzle("S"), "cc<", []Keystroke{left}},
		{"a tuck", puzzle("O", "XX........", "..........", ".........."), "<<v<<", nil},
		{"a spin", puzzle("T", "XXXX......", "XXX...XXXX", "XXXX.XXXXX"), "<>cvc", nil},
		{"gravity leaves no time to hold", fast, "<<<<", nil},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			f := field.New(test.config)
			pressed := len(test.keys) - strings.Count(test.keys, "v")
			keys, fault := Shorter(f, lockAfter(*f, test.keys), pressed)
			assert.Equal(t, test.want != nil, fault)
			assert.Equal(t, test.want, keys)
		})
	}
}

func TestRetroFinesseAsksForNoHeldShift(t *testing.T) {
	config := puzzle("O")
	config.Rules, config.Level = rules.Find("retro", rules.Newest), 0
	f := field.New(config)
	atTheWall := field.Lock{Pose: rules.Pose{Piece: rules.O, X: 1, Y: 1}}
	_, fault := Shorter(f, atTheWall, 4)
	assert.False(t, fault)
	keys, fault := Shorter(f, atTheWall, 6)
	assert.True(t, fault)
	assert.Len(t, keys, 4)
}
