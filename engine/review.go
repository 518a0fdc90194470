package engine

import (
	"context"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/coach"
)

const maxMistakes = 5

// Verdict is the coach's view of one placed piece.
type Verdict struct {
	// Piece is the number of pieces that had locked before this one.
	Piece int
	// Quality rates the position after the placement, from 0 to 100.
	Quality int
}

// Mistake is a placement that cost much, beside a better one.
type Mistake struct {
	Verdict
	Reason Reason
	Count  int
	// Before is the board as the piece appeared.
	Before         Board
	Played, Better Figure
	// BetterUsesHold is set if Better is the piece that the hold gives.
	BetterUsesHold bool
	// Loss is about how much it cost, in the Report's Unit.
	Loss float64
	// TurningPoint is set if the game was lost, and began to be lost with this piece.
	TurningPoint bool

	// move is what was played, and line what was better: an array, so that Mistakes
	// can be compared. It ends at the first move without a piece.
	move bot.Move
	line [maxLine]bot.Move
	// waiting is the garbage that had been sent by the time the piece locked.
	waiting int
}

// Report is the coach's review of a game.
type Report struct {
	// Accuracy is a percentage; 100 for a game without a piece.
	Accuracy int
	// Mistakes holds five at most, the worst first: any TurningPoint, and then the costliest.
	Mistakes []Mistake
	Unit     Unit
	// BestMoment is the clear that earned most. Its Number is 0 if none was worth naming.
	BestMoment Lock
	Opener     Opener
}

// Review judges each placement of a game by its mode's aim, on every core, and then the
// game as a whole. It calls progress, unless that is nil, with each Verdict in order,
// on the caller's goroutine. Its only error is the context's.
func (r *Replay) Review(ctx context.Context, progress func(Verdict)) (Report, error) {
	return r.review(ctx, r.spec.mainSeat(), progress)
}

func (r *Replay) review(ctx context.Context, seat Seat, progress func(Verdict)) (Report, error) {
	judgements, err := r.judgePieces(ctx, seat, progress)
	if err != nil {
		return Report{}, err
	}
	judge, outcome := r.spec.newCoach(seat), r.summary.Outcome.For(seat)
	findings, err := judge.Review(ctx, judgements, outcome == ToppedOut || outcome == Lost)
	if err != nil {
		return Report{}, err
	}
	report := Report{Accuracy: findings.Accuracy, Unit: r.spec.aim().Unit, Opener: Opener(findings.Opener)}
	if p, ok := r.placement(ctx, seat, findings.BestPiece); ok {
		report.BestMoment = lockOf(r.spec.rules, &p.after.LastLock)
	}
	for _, found := range findings.Mistakes {
		p, ok := r.placement(ctx, seat, found.Piece)
		if !ok || len(report.Mistakes) == maxMistakes {
			break
		}
		advice, err := judge.Advise(ctx, p.turn(), found)
		if err != nil {
			return Report{}, err
		}
		if advice.Reason != NoReason {
			m := mistakeOf(&p, advice)
			m.Quality, m.TurningPoint = judgements[found.Piece].Quality, found.TurningPoint
			m.Loss = r.scale(seat, len(judgements)).Measure(found.Loss)
			report.Mistakes = append(report.Mistakes, m)
		}
	}
	return unlessCancelled(ctx, report)
}

func mistakeOf(p *placement, advice coach.Advice) Mistake {
	better := advice.Line[0]
	m := Mistake{
		Verdict: Verdict{Piece: p.before.Stats.Pieces}, Reason: advice.Reason, Count: advice.Count,
		Played: figureAt(p.before.Rules, p.after.LastLock.Pose, p.after.LastLock.Tint),
		Better: figureOfMove(p.before, better), BetterUsesHold: better.Hold, move: p.move(), waiting: p.before.Waiting(),
	}
	fillBoard(&m.Before, &p.before)
	copy(m.line[:], advice.Line)
	return m
}

// scale is one for a whole game, so that its losses can be compared: at its middle level, and its mean pace.
func (r *Replay) scale(seat Seat, pieces int) coach.Scale {
	aim, level := r.spec.aim(), (r.summary.Level+r.summary.FinalLevel)/2
	return aim.ScaleOf(r.spec.fieldConfig(seat), level, microsOf(r.summary.Time)/micros(max(pieces, 1)))
}
