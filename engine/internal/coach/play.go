package coach

import (
	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
)

// Play makes a move that can be reached, and waits for the next piece.
func Play(f *field.Field, move bot.Move) {
	f.Apply(field.Input{Verb: field.ReleaseAll})
	if move.Hold {
		f.Apply(field.Input{Verb: field.Tap, Button: field.Hold})
	}
	if f.Put(move.Pose, move.Spin); f.Status == field.Playing && !f.InPlay() {
		f.Advance(f.Deadline())
	}
}
