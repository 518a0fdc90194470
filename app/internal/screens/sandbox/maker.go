package sandbox

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/coaching"
	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// mostLines is the largest amount that the form offers.
const mostLines = 20

// Maker gives a position a goal, and finds an answer for it.
type Maker struct {
	host     *shell.Host
	progress storage.Practice
	try      func(puzzle engine.Setup)
	sandbox  engine.Setup

	goal  engine.Goal
	title string

	search *shell.Job
	// searched is set once the search for this goal has ended, with an answer or with failure.
	searched bool
	answer   string
	failure  error
}

// NewMaker returns the form for a sandbox's position.
func NewMaker(host *shell.Host, sandbox engine.Setup, progress storage.Practice, try func(puzzle engine.Setup)) *Maker {
	goal := engine.Goal{Kind: engine.GoalPerfectClear, WithinPieces: len(sandbox.Position.Queue)}
	return &Maker{host: host, progress: progress, try: try, sandbox: sandbox, goal: goal, search: host.NewJob()}
}

// Open implements shell.Opener.
func (m *Maker) Open() { m.setGoal(m.goal) }

func (m *Maker) puzzle() engine.Setup {
	puzzle := m.sandbox.PuzzleAt(m.sandbox.Position, m.goal)
	puzzle.Puzzle = engine.PuzzleNotes{Title: fmt.Sprintf("%.*s", engine.MaxTitle, strings.TrimSpace(m.title)), Answer: m.answer}
	return puzzle
}

func (m *Maker) setGoal(goal engine.Goal) {
	m.goal, m.searched, m.answer, m.failure = goal, false, "", nil
	puzzle := m.puzzle()
	m.search.Start(func(ctx context.Context) func() {
		answered, err := puzzle.WithAnswer(ctx)
		return func() {
			m.searched, m.answer, m.failure = true, answered.Puzzle.Answer, err
			m.host.Refresh()
		}
	})
	m.host.Refresh()
}

// aims lists the goals, without their limit, that the sandbox's rules allow.
func (m *Maker) aims() []engine.Goal {
	aims := []engine.Goal{
		{Kind: engine.GoalPerfectClear}, {Kind: engine.GoalFloor}, {Kind: engine.GoalLines, Amount: 4}, {Kind: engine.GoalSent, Amount: 4},
		{Kind: engine.GoalSpin, Amount: 1}, {Kind: engine.GoalSpin, Amount: 2}, {Kind: engine.GoalSpin, Amount: 3},
	}
	for i, aim := range aims {
		if aim.Kind == m.goal.Kind && m.countsLines() {
			aims[i].Amount = m.goal.Amount
		}
	}
	return slices.DeleteFunc(aims, func(aim engine.Goal) bool { return m.sandbox.PuzzleAt(m.sandbox.Position, aim).Check() != nil })
}

func (m *Maker) countsLines() bool {
	return m.goal.Kind == engine.GoalLines || m.goal.Kind == engine.GoalSent
}

// Build implements shell.Screen.
func (m *Maker) Build(b *kit.Builder) fyne.CanvasObject {
	const width = 420
	position, goal := m.sandbox.Position, m.goal
	header := b.Header(width, b.Say("Make a puzzle"), m.host.Close)
	form := kit.VBox(kit.Caption(b.Say("GOAL")), kit.NewChoice(b, m.aims(), modes.NamesIn(b.Words).Aim, goal, func(aim engine.Goal) {
		aim.WithinPieces = goal.WithinPieces
		m.setGoal(aim)
	}))
	if m.countsLines() {
		form.Add(b.Stepper(b.Say("Lines"), kit.Span(1, mostLines), goal.Amount, func(lines int) {
			goal.Amount = lines
			m.setGoal(goal)
		}))
	}
	form.Add(b.Stepper(b.Say("Pieces allowed"), kit.Span(1, min(len(position.Queue+position.Hold), engine.MaxQueue)), goal.WithinPieces, func(pieces int) {
		goal.WithinPieces = pieces
		m.setGoal(goal)
	}))
	title := b.Entry()
	title.Text, title.PlaceHolder, title.OnChanged = m.title, b.Say("Title, if you like"), func(typed string) { m.title = typed }
	status, usable := m.status(b)
	keep := b.MainButton(b.Say("Add to my puzzles"), func() {
		coaching.KeepPuzzle(m.host, m.progress, storage.NewPuzzle{Setup: m.puzzle()})
	})
	try, send := b.Button(b.Say("Try it"), func() { m.try(m.puzzle()) }), b.Button(b.Say("Save as a file"), func() { m.host.Dialogs.SavePuzzle(m.puzzle()) })
	for _, button := range []*kit.Button{keep, try, send} {
		button.SetEnabled(usable)
	}
	return kit.Frame(header, b.Scrolling(width, kit.VBox(form, title, kit.Unpadded(status), keep, kit.Row(try, send))), nil)
}

// status says what the search found, and whether that makes a puzzle.
func (m *Maker) status(b *kit.Builder) (_ *widget.Label, usable bool) {
	say := func(phrase text.Phrase, importance widget.Importance) *widget.Label {
		label := b.Paragraph(b.Say(phrase))
		label.Importance = importance
		return label
	}
	switch {
	case !m.searched:
		return say("Looking for an answer…", widget.LowImportance), false
	case m.failure == nil:
		return say("It can be solved. The puzzle will have a hint and an answer.", widget.SuccessImportance), true
	case errors.Is(m.failure, engine.ErrNoSolution):
		return say("These pieces cannot reach this goal. Choose another, or go back and edit.", widget.WarningImportance), false
	case errors.Is(m.failure, engine.ErrUndecided):
		return say("No answer was found, though there may be one. Try it before you send it.", widget.WarningImportance), true
	}
	return b.Paragraph(m.failure.Error()), false
}
