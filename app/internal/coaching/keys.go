package coaching

import (
	"strings"

	"minofall/app/internal/text"
	"minofall/engine"
)

// DescribeKeys lists the presses that place a piece, down to its drop.
func DescribeKeys(words *text.Catalogue, strokes []engine.Keystroke) string {
	names := map[engine.Button]string{
		engine.Left: "←", engine.Right: "→", engine.TurnHalf: words.Say("half turn"),
		engine.TurnClockwise: words.Say("clockwise"), engine.TurnAnticlockwise: words.Say("anticlockwise"),
	}
	var steps []string
	for _, stroke := range strokes {
		step := names[stroke.Button]
		if stroke.Held {
			step = words.Say("hold %s to the wall", step)
		}
		steps = append(steps, step)
	}
	return strings.Join(append(steps, words.Say("drop")), ", ")
}
