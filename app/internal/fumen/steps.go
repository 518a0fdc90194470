package fumen

import "minofall/engine"

// OfSteps writes a page for each placement: the stack as the piece appeared, and the piece where it locked.
// The pages are a quiz too, if one can deal all their pieces.
func OfSteps(steps []engine.Step) (string, error) {
	pages := make([]Page, len(steps))
	for i := range steps {
		before := &steps[i].Before
		if err := checkWidth(before.Width); err != nil {
			return "", err
		}
		placed, err := poseOf(steps[i].After.LastLock.Figure)
		if err != nil {
			return "", PageError{i + 1, err}
		}
		pages[i] = Page{Board: boardOf(engine.RowsOf(&before.Stack, columns)), Piece: placed.piece()}
	}
	for i, comment := range quizComments(steps) {
		pages[i].Comment = comment
	}
	return Encode(pages)
}

// quizComments returns a comment for each step, or none if the queue is too
// long for a game, or cannot give the pieces, as after an edit of the hold.
func quizComments(steps []engine.Step) (comments []string) {
	var q quiz
	for i := range steps {
		step := &steps[i]
		held := letterOf(step.Before.Held)
		if i == 0 {
			q.hold = held
		}
		q.queue += letterOf(step.Before.Falling)
		if step.UsesHold && held == "" {
			q.queue += letterOf(step.After.LastLock.Figure)
		}
		if len(q.queue) > engine.MaxQueue {
			return nil
		}
	}
	for i := range steps {
		comments = append(comments, q.comment())
		if !q.play(steps[i].After.LastLock.Figure.Piece.String()) {
			return nil
		}
	}
	return comments
}

func letterOf(figure engine.Figure) string {
	if figure.Piece == engine.NoPiece {
		return ""
	}
	return figure.Piece.String()
}
