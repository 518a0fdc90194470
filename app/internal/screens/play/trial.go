package play

import (
	"context"
	"errors"
	"time"

	"minofall/app/internal/exercise"
	"minofall/app/internal/shell"
	"minofall/engine"
)

// How long a try's end shows before its verdict, or in a drill before the next try.
const (
	celebrationTime = 700 * time.Millisecond
	cleanDrillTime  = 180 * time.Millisecond
	faultyDrillTime = time.Second
)

// Exercise makes a game a try at a puzzle, an opener or a drill. It is never stored.
type Exercise struct {
	exercise.Exercise
	// Start puts another try in this one's place.
	Start func(exercise.Exercise)
	// Watch opens the viewer over it.
	Watch func(*engine.Replay)
}

// trial follows a try at an Exercise to its verdict.
type trial struct {
	Exercise
	screen *Screen
	task   exercise.Task
	// answer is nil for a puzzle that has none.
	answer *engine.Replay

	// check looks for a way on from the piece numbered checkedAt, and sets hopeless if there is none.
	check     *shell.Job
	checkedAt int
	hopeless  bool

	judged bool
	// ending is nil while the try goes on.
	ending *trialEnd
}

type trialEnd struct {
	exercise.Verdict
	game    *engine.Replay
	solved  bool
	at      time.Time
	showing bool
}

func newTrial(s *Screen) *trial {
	t := &trial{Exercise: *s.Exercise, screen: s, task: s.Exercise.Task(), check: s.host.NewJob()}
	s.adviser.onHint = t.NoteHelp
	if answer, err := s.setup.AnswerReplay(); err == nil { // a puzzle from elsewhere may lack one, and can still be played
		t.answer, s.adviser.answer = answer, answer.PlayedLine(0, answer.Summary().Pieces)
	}
	if t.task.Guided {
		s.adviser.guide = s.adviser.answer
	}
	return t
}

// hasEnded is false for a game that is no exercise.
func (t *trial) hasEnded() bool { return t != nil && t.ending != nil }

func (t *trial) showsVerdict() bool { return t.hasEnded() && t.ending.showing }

// isSettled reports whether the verdict shows, and the last piece's celebration is over.
func (t *trial) isSettled() bool {
	return t.showsVerdict() && time.Since(t.ending.at) > 3*celebrationTime
}

func (t *trial) showAnswer() {
	if !t.hasEnded() || !t.ending.solved {
		t.NoteHelp()
	}
	t.Watch(t.answer)
}

// follow ends the try with the game, or as soon as it cannot succeed. The view is left as the last to be drawn.
func (t *trial) follow(view *engine.View) {
	board := view.Board(t.screen.seat)
	if board.Pieces != t.checkedAt {
		t.startCheck(view)
	}
	if view.Phase != engine.Ended && !t.hopeless {
		return
	}
	t.screen.Session.Pause()
	view.Phase, board.Falling, board.Ghost = engine.Ended, engine.Figure{}, engine.Figure{}
	game, solved := t.screen.Session.Replay(), view.Outcome == engine.Completed
	t.ending = &trialEnd{Verdict: t.judge(game, solved), game: game, solved: solved, at: time.Now()}
}

// startCheck leaves a shape alone: a clear can still mend one, so no search could rule it out.
func (t *trial) startCheck(view *engine.View) {
	s, board := t.screen, view.Board(t.screen.seat)
	t.check.Cancel()
	t.checkedAt, t.hopeless = board.Pieces, false
	advice, _ := s.adviser.answer.At(board)
	if board.Pieces == 0 || advice.InOrder || view.GoalsReached == 0 && s.setup.Goal.Kind == engine.GoalShape {
		return
	}
	t.check.Start(func(ctx context.Context) func() {
		_, err := s.Session.Solve(ctx)
		return func() { t.hopeless = errors.Is(err, engine.ErrNoSolution) }
	})
}

func (t *trial) judge(game *engine.Replay, solved bool) exercise.Verdict {
	try := exercise.Try{Game: game, Solved: solved, Undone: t.screen.tools != nil && t.screen.tools.undone, Again: t.judged}
	t.judged = true
	return t.Judge(try)
}

// leave counts a try that is given up half way as a miss.
func (t *trial) leave() {
	if game := t.screen.Session.Replay(); !t.judged && game.Summary().Pieces > 0 {
		t.judge(game, game.Summary().Outcome == engine.Completed)
	}
}

func (t *trial) tick(now time.Time) {
	if !t.hasEnded() || t.ending.showing {
		return
	}
	switch waited := now.Sub(t.ending.at); {
	case !t.task.IsDrill() && (!t.ending.solved || waited >= celebrationTime):
		t.showVerdict()
	case t.task.IsDrill() && (t.ending.solved && waited >= cleanDrillTime || waited >= faultyDrillTime):
		t.goOn()
	}
}

func (t *trial) goOn() {
	if next, err := t.ending.Next(); err != nil {
		t.screen.host.Dialogs.Fail("Could not start the game", err)
	} else {
		t.Start(next)
	}
}

// takeBack goes on from before the piece that missed.
func (t *trial) takeBack() {
	if t.ending.solved || t.task.IsDrill() {
		return
	}
	t.ending, t.hopeless = nil, false
	t.screen.page.Unfocus()
	t.screen.stage.ShowVerdict(nil)
	t.screen.tools.takeBack()
	t.screen.Resume()
}
