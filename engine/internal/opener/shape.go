package opener

import (
	"slices"
	"strings"

	"minofall/engine/internal/rules"
)

// shape is a stack, top row first: X is filled, "." is empty, and ? is either.
type shape []string

func (s shape) standsIn(w *rules.Well) bool {
	for i, marks := range s {
		for x, mark := range marks {
			if mark != '?' && (mark == 'X') != w.Blocked(x, len(s)-1-i) {
				return false
			}
		}
	}
	return w.Width == width
}

func (s shape) mirrored() (image shape) {
	for _, marks := range s {
		row := []byte(marks)
		slices.Reverse(row)
		image = append(image, string(row))
	}
	return image
}

// Targets writes the opener's shapes as a goal takes them.
func (o Opener) Targets(mirrored bool) string {
	var targets []string
	for _, s := range o.shapes {
		if mirrored {
			s = s.mirrored()
		}
		targets = append(targets, strings.Join(s, "/"))
	}
	return strings.Join(targets, ";")
}
