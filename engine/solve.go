package engine

import (
	"context"
	"errors"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
	"minofall/engine/internal/field"
	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/rules"
)

// The reasons for which a search finds no way to a goal. Only ErrNoSolution is a proof.
var (
	ErrNoSolution = puzzle.ErrNoSolution
	ErrUndecided  = puzzle.ErrUndecided
)

var errNoPuzzle = errors.New("the game is not a puzzle")

// Solve searches for a way from here to a Puzzle's last goal, off the game's lock. It may take
// seconds. It fails with ErrNoSolution, ErrUndecided or the context's error, or if no piece is in play.
func (s *Session) Solve(ctx context.Context) ([]Step, error) {
	g, err := s.inPlay()
	if err != nil {
		return nil, err
	}
	moves, err := g.solve(ctx)
	return stepsOf(*g.field(FirstSeat), moves), err
}

// FindPerfectClear is Solve for emptying the board, in any mode, with the pieces that were given or show in the previews.
func (s *Session) FindPerfectClear(ctx context.Context) ([]Step, error) {
	g, err := s.inPlay()
	if err != nil {
		return nil, err
	}
	f := g.field(s.seating.mainSeat())
	moves, err := puzzle.ClearBoard(ctx, f)
	return stepsOf(*f, moves), err
}

// inPlay returns a copy of the game's state, if the player has a piece in play or about to enter.
func (s *Session) inPlay() (g *game, err error) {
	s.update(func() { g = &game{spec: s.game.spec, gameState: s.game.clone()} })
	f := g.field(s.seating.mainSeat())
	if f.AwaitEntry(); g.over() || !f.InPlay() {
		return nil, errNoPiece
	}
	return g, nil
}

func (g *game) solve(ctx context.Context) ([]bot.Move, error) {
	if len(g.spec.goals) == 0 {
		return nil, errNoPuzzle
	}
	return puzzle.Solve(ctx, g.field(FirstSeat), g.spec.goals, g.progress)
}

// stepsOf plays out moves that can be reached.
func stepsOf(game field.Field, moves []bot.Move) (steps []Step) {
	for _, move := range moves {
		before := game
		coach.Play(&game, move)
		steps = append(steps, stepOf(&before, &game, game.Stats.Holds > before.Stats.Holds))
	}
	return steps
}

// WithAnswer returns a Puzzle with an Answer that a search has found. It fails as [Session.Solve] does.
func (s Setup) WithAnswer(ctx context.Context) (Setup, error) {
	s.Handling = DefaultHandling()
	spec, err := newGameSpec(s, rules.Newest, rules.Newest)
	if err != nil {
		return s, err
	}
	g := newGame(spec)
	if !g.field(FirstSeat).InPlay() {
		return s, ErrNoSolution
	}
	moves, err := g.solve(ctx)
	if err != nil {
		return s, err
	}
	return spec.withAnswer(moves)
}

// withAnswer returns the Setup with the taps that make those moves.
func (gs *gameSpec) withAnswer(moves []bot.Move) (s Setup, err error) {
	s = gs.setup
	s.Puzzle.Answer, err = puzzle.Answer(gs.fieldConfig(FirstSeat), moves)
	return s, err
}
