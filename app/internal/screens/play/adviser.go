package play

import (
	"context"
	"errors"

	"minofall/app/internal/exercise"
	"minofall/app/internal/shell"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
)

// adviser outlines what to play: a hint for one piece, or a whole line for as long as it is followed.
type adviser struct {
	host    *shell.Host
	session *engine.Session
	seat    engine.Seat
	stage   *stage.Stage

	// answer is a puzzle's, and guide the line that is showing. Either may be empty.
	answer, guide exercise.Line
	// onHint is told of each hint in a puzzle, and is nil in any other game.
	onHint func()

	search    *shell.Job
	searching bool
	// seen is the moment that the outlines, shown or on their way, are for.
	seen moment
	// remark is for the prompt until the next piece, or empty.
	remark text.Phrase
}

// moment tells one piece in play from another. The zero value is none.
type moment struct {
	pieces, holds int
	known         bool
}

// isPuzzle reports whether hints lead to a goal.
func (a *adviser) isPuzzle() bool { return a.onHint != nil }

// forget is for a board that has changed otherwise than by play.
func (a *adviser) forget() { a.seen = moment{} }

// update runs in every frame, and does its work only when another piece has come.
func (a *adviser) update(board *engine.Board) {
	now := moment{board.Pieces, board.Holds, true}
	if now == a.seen {
		return
	}
	if now.pieces != a.seen.pieces || !a.seen.known { // a hint outlasts the hold that it asks for
		a.searching, a.remark = false, ""
		a.search.Cancel()
		a.stage.Outline(engine.Figure{})
	}
	if a.seen = now; len(a.guide) > 0 {
		a.showGuide(board)
	}
}

func (a *adviser) showGuide(board *engine.Board) {
	advice, onLine := a.guide.At(board)
	a.stage.Plan(advice.Plan)
	a.stage.Outline(advice.Next)
	switch a.remark = ""; {
	case !onLine && a.isPuzzle():
		a.remark = "Off the guide: undo, or go your own way"
	case advice.UseHold:
		a.remark = "Hold first, then place the outlined piece"
	case onLine && !a.isPuzzle():
		a.remark = "Follow the outlines to clear everything"
	}
}

// start runs a search for the piece in play, unless one is running: starting again would only put its answer off.
func (a *adviser) start(search func(context.Context) (show func())) {
	view := viewOf(a.session)
	if a.update(view.Board(a.seat)); a.searching {
		return
	}
	a.searching = true
	a.search.Start(func(ctx context.Context) func() {
		show := search(ctx)
		return func() {
			a.searching = false
			if now := viewOf(a.session); now.Board(a.seat).Pieces == a.seen.pieces {
				show()
			}
		}
	})
}

func (a *adviser) askHint() {
	if a.isPuzzle() {
		a.askPuzzleHint()
		return
	}
	a.start(func(ctx context.Context) func() {
		hint, err := a.session.Hint(ctx)
		if err != nil {
			return func() { a.fail(err) }
		}
		return func() { a.show(hint.Figure, hint.UseHold) }
	})
}

func (a *adviser) askPuzzleHint() {
	view := viewOf(a.session)
	advice, _ := a.answer.At(view.Board(a.seat))
	a.onHint()
	a.start(func(ctx context.Context) func() {
		if advice.InOrder {
			return func() { a.show(advice.Next, advice.UseHold) }
		}
		line, err := a.session.Solve(ctx)
		if errors.Is(err, engine.ErrNoSolution) || errors.Is(err, engine.ErrUndecided) {
			return func() { a.remark = "No way found from here: undo, or retry" }
		} else if err != nil {
			return func() { a.fail(err) }
		}
		return func() { a.show(line[0].After.LastLock.Figure, line[0].UsesHold) }
	})
}

// dropGuide is for a line that was found for pieces which may have changed.
func (a *adviser) dropGuide() {
	a.guide = nil
	a.stage.Plan(nil)
}

func (a *adviser) findPerfectClear() {
	a.dropGuide()
	a.stage.Outline(engine.Figure{})
	a.start(func(ctx context.Context) func() {
		line, err := a.session.FindPerfectClear(ctx)
		return func() {
			switch a.remark = ""; {
			case errors.Is(err, engine.ErrNoSolution):
				a.remark = "These pieces cannot clear everything"
			case errors.Is(err, engine.ErrUndecided):
				a.remark = "No all clear was found, though there may be one"
			case err != nil:
				a.fail(err)
			default:
				a.guide = line
				a.forget()
			}
		}
	})
	a.remark = "Looking for an all clear…"
}

func (a *adviser) show(figure engine.Figure, useHold bool) {
	if a.stage.Outline(figure); useHold {
		a.stage.Announce(a.host.Words.Say("HOLD FIRST"))
	}
}

func (a *adviser) fail(err error) { a.host.Dialogs.ShowBanner(a.host.Words.Say("No hint: %v", err)) }
