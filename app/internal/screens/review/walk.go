package review

import (
	"minofall/engine"
)

// leastPlayed is how far what was played can be followed, however short the better line is.
const leastPlayed = 6

// route is what a walk goes along.
type route uint8

const (
	wholeGame route = iota
	betterLine
	playedLine
)

// walk is the player's place in the whole game, or in one of a mistake's two lines.
type walk struct {
	game  *engine.Replay
	route route
	// at is the step that shows, of length.
	at, length int

	// These are set for a line only.
	mistake *engine.Mistake
	steps   []engine.Step
}

func walkThrough(game *engine.Replay, piece int) walk {
	return walk{game: game, at: max(piece, 0), length: game.Figures().Pieces}
}

func walkBetter(game *engine.Replay, m *engine.Mistake, line []engine.Step) walk {
	return walk{game: game, route: betterLine, length: max(len(line), 1), mistake: m, steps: line}
}

// asPlayed returns the other line of the same mistake, at its start.
func (w *walk) asPlayed() walk {
	steps := w.game.PlayedLine(w.mistake.Piece, max(w.length, leastPlayed))
	return walk{game: w.game, route: playedLine, length: max(len(steps), 1), mistake: w.mistake, steps: steps}
}

func (w *walk) canMove(by int) bool { return w.at+by >= 0 && w.at+by < w.length }

func (w *walk) move(by int) {
	if w.canMove(by) {
		w.at += by
	}
}

// piece is the walk's place on the chart. The better line never was played, and so stays at its mistake.
func (w *walk) piece() int {
	switch w.route {
	case betterLine:
		return w.mistake.Piece
	case playedLine:
		return w.mistake.Piece + w.at
	}
	return w.at
}

// step returns nil if there is none, as in a game without a piece.
func (w *walk) step() *engine.Step {
	steps, at := w.steps, w.at
	if w.route == wholeGame {
		steps, at = w.game.PlayedLine(w.at, 1), 0
	}
	if at >= len(steps) {
		return nil
	}
	return &steps[at]
}

// earned adds up the clears of a line as far as the step that shows. Drops are left out,
// as the two lines make them differently. For the whole game it is the game's own figures.
func (w *walk) earned(step *engine.Step) (score int64, lines, sent int) {
	if w.route == wholeGame {
		return step.After.Score, step.After.Lines, step.After.Sent
	}
	for i := range w.at + 1 {
		lock := &w.steps[i].After.LastLock
		score, lines, sent = score+lock.Points, lines+lock.Lines, sent+lock.Sent
	}
	return score, lines, sent
}
