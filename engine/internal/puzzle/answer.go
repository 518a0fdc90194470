package puzzle

import (
	"fmt"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/sim"
)

// Answer returns the taps that make a line of moves in a new game, as sim writes them.
func Answer(game *field.Config, line []bot.Move) (string, error) {
	var taps []field.Button
	f, hands := field.New(game), bot.New(bot.Full(bot.Clean()))
	for i, move := range line {
		if f.AwaitEntry(); !f.InPlay() {
			return "", fmt.Errorf("there is no piece for move %d", i+1)
		}
		plan, ok := hands.PlanFor(f, move)
		if !ok {
			return "", fmt.Errorf("move %d is out of reach", i+1)
		}
		for _, press := range plan.Presses {
			taps = append(taps, press.Button)
		}
		plan.Perform(f)
	}
	return sim.WriteTaps(taps), nil
}
