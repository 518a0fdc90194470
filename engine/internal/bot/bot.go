// Package bot plays the game. It lists the moves of the piece in play by
// pressing buttons on copies of the real field, looks ahead through the hold and
// the previews with a beam search on bitboards, and answers with timed presses.
//
// Its budget is counted in positions and its arithmetic is integer, so the same
// game always gets the same answer.
package bot

import (
	"context"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Bot is a player of one Skill. It never changes a game that it is shown, and
// is for one goroutine at a time.
type Bot struct {
	skill      Skill
	pieceTable *pieceTable
	router     router
	search     search
}

// New returns a Bot for any rule set and size of board.
func New(skill Skill) *Bot {
	b := &Bot{skill: skill, router: router{pace: skill.Pace}}
	b.search = search{skill: &b.skill, kept: map[uint64]struct{}{}}
	return b
}

// Plan decides what to press next in a game that is not over. Its only error is the context's.
func (b *Bot) Plan(ctx context.Context, f *field.Field) (Plan, error) {
	if !f.InPlay() {
		return Plan{Ends: wholeMillis(f.Deadline())}, ctx.Err()
	}
	game := *f
	start := wholeMillis(f.Now + b.thinkingTime(f))
	if game.Advance(start); game.Stats.Pieces != f.Stats.Pieces {
		return Plan{Ends: start}, ctx.Err()
	}
	v, moves := b.listMoves(&game)
	best, err := b.search.best(ctx, &v, moves)
	if err != nil {
		return Plan{}, err
	}
	return planRoute(&game, b.router.route(best.first), b.skill.Pace), nil
}

// PlanFor returns the presses that make a move, in a game whose piece is in play; ok is false if it is out of reach.
func (b *Bot) PlanFor(f *field.Field, wanted Move) (_ Plan, ok bool) {
	game, released := *f, *f
	released.Apply(field.Input{Verb: field.ReleaseAll}) // a person may be holding buttons down
	table := b.tableFor(f.Rules, &f.Well)
	// The last piece of a queue comes out of the hold by itself.
	holds := wanted.Hold && f.Falling.Pose.Piece != wanted.Pose.Piece
	route, ok := b.router.routeTo(table, &released, move{table.placementOf(wanted.Pose, wanted.Spin), holds})
	if !ok {
		return Plan{}, false
	}
	return planRoute(&game, route, b.skill.Pace), true
}

// thinkingTime cuts the Pace's wait short if the piece would be close to locking by then.
func (b *Bot) thinkingTime(f *field.Field) rules.Micros {
	rows := f.Falling.Pose.Y - f.Rules.Landing(&f.Well, f.Falling.Pose).Y
	spare := rules.Micros(rows)*f.Rules.Levels.Fall(f.Stats.Level)/2 + f.Rules.Timing.LockDelay/2
	return max(min(b.skill.Pace.Think, spare), minGap)
}

// listMoves returns what can be seen of a game whose piece is in play, and its moves.
func (b *Bot) listMoves(f *field.Field) (snapshot, []move) {
	game := *f
	game.Apply(field.Input{Verb: field.ReleaseAll}) // a person may be holding buttons down
	v := b.see(&game)
	return v, b.router.explore(b.pieceTable, &game)
}

func (b *Bot) see(f *field.Field) snapshot { return newSnapshot(b.tableFor(f.Rules, &f.Well), f) }

func (b *Bot) tableFor(set *rules.Set, w *rules.Well) *pieceTable {
	if k := b.pieceTable; k == nil || k.rules != set || k.width != w.Width || k.height != w.Height {
		b.pieceTable = newPieceTable(set, w.Width, w.Height)
	}
	return b.pieceTable
}

// Evaluation is a Move with what comes of it.
type Evaluation struct {
	Move
	// Line is the best line of play that starts with the Move, and Value is what that is worth.
	// Its poses take no account of rows that rise on the way.
	Line  []Move
	Value Value

	// The rest describe the game straight after the Move.
	Clear    rules.Clear
	Chain    rules.Chain
	Features Features
	Status   field.Status
}

// AlwaysTopsOut reports whether every line of play that the search saw tops out.
func (a *Evaluation) AlwaysTopsOut() bool { return a.Value < lost/2 }

// Best returns the best Move for the piece in play. Its only error is the context's.
func (b *Bot) Best(ctx context.Context, f *field.Field) (Evaluation, error) {
	v, moves := b.listMoves(f)
	return b.evaluate(ctx, &v, moves)
}

// Moves lists what the piece in play, or the one that the hold gives, can reach.
func (b *Bot) Moves(f *field.Field) []Move {
	_, reachable := b.listMoves(f)
	moves := make([]Move, len(reachable))
	for i, m := range reachable {
		moves[i] = b.pieceTable.export(m)
	}
	return moves
}

// BestOf is Best among some moves, of which there must be one at least. They need not be in reach.
func (b *Bot) BestOf(ctx context.Context, f *field.Field, among ...Move) (Evaluation, error) {
	v := b.see(f)
	moves := make([]move, len(among))
	for i, m := range among {
		moves[i] = move{v.placementOf(m.Pose, m.Spin), m.Hold}
	}
	return b.evaluate(ctx, &v, moves)
}

func (b *Bot) evaluate(ctx context.Context, v *snapshot, moves []move) (Evaluation, error) {
	best, err := b.search.best(ctx, v, moves)
	if err != nil {
		return Evaluation{}, err
	}
	m, after := moves[best.first], v.start
	achieved := v.play(&after, m)
	a := Evaluation{
		Move: v.export(m), Value: best.value,
		Clear: achieved.Clear, Chain: after.chain, Status: after.status,
	}
	for _, m := range best.moves {
		if m.piece != rules.None {
			a.Line = append(a.Line, v.export(m))
		}
	}
	v.measure(&after, &a.Features)
	return a, nil
}
