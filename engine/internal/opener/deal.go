package opener

import (
	"fmt"
	"math/rand/v2"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

// mostDraws only keeps a wrong picture from hanging the game: a few dozen draws are usually enough.
const mostDraws = 10_000

// Deal is whole bags, and the moves that make an opener and its pay-off of them.
type Deal struct {
	Queue []rules.Piece
	Moves []bot.Move
}

// Deal draws bags until some can play the opener, so that all which can are equally likely.
func (o Opener) Deal(set *rules.Set, seed uint64) (Deal, error) {
	b, err := newBuilder(o, set)
	if err != nil {
		return Deal{}, err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	for range mostDraws {
		queue := drawBags(random, o.bags)
		if way := b.build(queue); way != nil {
			return Deal{Queue: queue, Moves: way.moves()}, nil
		}
	}
	return Deal{}, fmt.Errorf("no bags were found that build %s", o.Name)
}

func drawBags(random *rand.Rand, bags int) (queue []rules.Piece) {
	for range bags {
		for _, i := range random.Perm(rules.PieceCount) {
			queue = append(queue, rules.I+rules.Piece(i))
		}
	}
	return queue
}

// Mirrored returns the Deal as a mirror shows it.
func (d Deal) Mirrored(set *rules.Set) (image Deal, err error) {
	for _, piece := range d.Queue {
		image.Queue = append(image.Queue, mirrorOf(piece))
	}
	for _, move := range d.Moves {
		cells := set.Cells(move.Pose)
		for i := range cells {
			cells[i].X = width - 1 - cells[i].X
		}
		if move.Pose, err = poseOn(set, mirrorOf(move.Pose.Piece), cells[:]); err != nil {
			return Deal{}, err
		}
		image.Moves = append(image.Moves, move)
	}
	return image, nil
}

func mirrorOf(piece rules.Piece) rules.Piece {
	return [...]rules.Piece{
		rules.I: rules.I, rules.O: rules.O, rules.T: rules.T,
		rules.S: rules.Z, rules.Z: rules.S, rules.J: rules.L, rules.L: rules.J,
	}[piece]
}
