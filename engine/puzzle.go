package engine

import (
	"errors"
	"fmt"
	"unicode/utf8"

	"minofall/engine/internal/field"
	"minofall/engine/internal/puzzle"
	"minofall/engine/internal/rules"
	"minofall/engine/internal/sim"
)

// MaxTitle is the most characters in a puzzle's title.
const MaxTitle = 200

// The pace at which an answer plays itself.
const (
	answerPieceGap    = 1000 * rules.Millisecond
	answerTapGap      = 380 * rules.Millisecond
	answerSoftDropGap = 40 * rules.Millisecond
)

// PuzzleNotes is what a Puzzle has besides its position and its goal. Neither changes the game.
type PuzzleNotes struct {
	Title string `json:"title,omitempty"`
	// Answer is the taps that solve it with the default handling, as [Simulate] takes moves.
	Answer string `json:"answer,omitempty"`
}

var errNoAnswer = errors.New("the puzzle has no answer that solves it")

func (gs *gameSpec) takeNotes() (err error) {
	switch notes := gs.setup.Puzzle; {
	case notes == PuzzleNotes{}:
		return nil
	case gs.mode.goal.kind != puzzleGoal:
		return fmt.Errorf("%s is not a puzzle", gs.setup.Mode)
	case utf8.RuneCountInString(notes.Title) > MaxTitle || !utf8.ValidString(notes.Title):
		return fmt.Errorf("the title must be text of at most %d characters", MaxTitle)
	case len(notes.Answer) > puzzle.MaxText:
		return fmt.Errorf("the answer has over %d characters", puzzle.MaxText)
	}
	if gs.answer, err = sim.ParseTaps(gs.setup.Puzzle.Answer, puzzle.MaxText); err != nil {
		return fmt.Errorf("the answer: %w", err)
	}
	return nil
}

// AnswerReplay returns a Puzzle as its Answer plays it, at a pace that the eye can follow. It fails unless that solves it.
func (s Setup) AnswerReplay() (*Replay, error) {
	s.Handling = DefaultHandling()
	spec, err := newGameSpec(s, rules.Newest, rules.Newest)
	if err != nil {
		return nil, err
	}
	g, wait := newGame(spec), answerPieceGap
	for i, button := range spec.answer {
		pieces := g.field(FirstSeat).Stats.Pieces
		g.apply(logEntry{at: g.now + wait, Input: field.Input{Verb: field.Tap, Button: button}})
		switch {
		case g.field(FirstSeat).Stats.Pieces > pieces:
			wait = answerPieceGap // it outlasts any entry delay
		case button == SoftDrop && i+1 < len(spec.answer) && spec.answer[i+1] == SoftDrop:
			wait = answerSoftDropGap
		default:
			wait = answerTapGap
		}
	}
	if g.outcome != Completed {
		return nil, errNoAnswer
	}
	return g.replay(), nil
}

// Unplayed returns a game before its first moment. That of a Puzzle is the file to send it in.
func (s Setup) Unplayed() (*Replay, error) {
	spec, err := newGameSpec(s, rules.Newest, rules.Newest)
	if err != nil {
		return nil, err
	}
	return newGame(spec).playTo(inputLog{}, 0).replay(), nil
}

// IsPuzzle reports whether the replay is a Puzzle with no inputs, which is there to be played and not watched.
func (r *Replay) IsPuzzle() bool { return r.spec.mode.goal.kind == puzzleGoal && r.log.Len() == 0 }
