package engine

import (
	"cmp"
	"context"
	"errors"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
	"minofall/engine/internal/field"
	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/rules"
)

var errNotThisGame = errors.New("the mistake is not from this game")

// PuzzleOf returns a Mistake from this replay's Review as a Puzzle of one piece, which any
// placement solves that [Replay.JudgeRetry] would find best. It weighs them all, which takes a second or so.
func (r *Replay) PuzzleOf(ctx context.Context, m Mistake) (Setup, error) {
	seat := r.spec.mainSeat()
	p, ok := r.placement(ctx, seat, m.Piece)
	if !ok || p.before.Grid != m.Before.Stack {
		return Setup{}, cmp.Or(ctx.Err(), errNotThisGame)
	}
	setup := r.spec.setup.PuzzleAt(m.Before.Position(), Goal{Kind: GoalFloor}) // any goal, until the targets are known
	spec, err := newGameSpec(setup, rules.Newest, rules.Newest)
	if err != nil {
		return Setup{}, err
	}
	game := field.New(spec.fieldConfig(FirstSeat))
	if !game.InPlay() {
		return Setup{}, errNoPiece
	}
	// With no gravity, more may be in reach than was in the game.
	moves := bot.New(bot.Full(bot.Clean())).Moves(game)
	best, err := r.spec.newCoach(seat).BestAmong(ctx, &p.before, coach.FirstTry{Played: m.move, Advised: m.line[0]}, moves)
	if err != nil {
		return Setup{}, err
	}
	spec.setup.Goal = Goal{Kind: GoalPlacement, WithinPieces: 1, Targets: puzzle.PlacementTargets(spec.rules, best...)}
	return spec.withAnswer(best[:1])
}
