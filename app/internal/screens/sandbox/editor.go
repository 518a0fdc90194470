// Package sandbox is the screens that stand over a sandbox's game: the editor
// of its position, and the form that turns that into a puzzle.
package sandbox

import (
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/fumen"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/engine"
)

// Config is the game to edit, which is paused.
type Config struct {
	Session *engine.Session
	// Save is called after each change.
	Save func()
	// Book outlasts the editor, so that the player can come back to its pages.
	Book *Book
	// Play closes the editor and resumes the game.
	Play       func()
	MakePuzzle func(sandbox engine.Setup)
	Profile    *profile.Profile
}

// Editor changes a sandbox's board, queue and hold. Each change is an input of the game, and so is saved and can be undone.
type Editor struct {
	Config
	host  *shell.Host
	setup engine.Setup

	painter *painter
	// The rest is of the last build.
	upright bool
	parts   parts
}

// NewEditor returns the editor of a sandbox.
func NewEditor(host *shell.Host, config Config) *Editor {
	e := &Editor{Config: config, host: host, setup: config.Session.Replay().Summary().Setup}
	e.painter = &painter{brush: engine.Rubble, commit: func(stack *engine.Grid) {
		e.change(func(p *engine.Position) { p.Board = engine.RowsOf(stack, e.setup.Width) })
	}}
	return e
}

// Open gives the keys to the board.
func (e *Editor) Open() { e.parts.page.Focus(e.parts.keys) }

// Tick follows the window's shape.
func (e *Editor) Tick(time.Time) {
	if isUpright(e.host.Size()) != e.upright {
		e.host.Refresh()
	}
}

// Back goes back to play.
func (e *Editor) Back() bool {
	e.Play()
	return true
}

// Suspend keeps a stroke that a finger has not finished.
func (e *Editor) Suspend() { e.painter.lift() }

// edit reports whether the game took the changed position.
func (e *Editor) edit(change func(*engine.Position)) bool {
	position := e.Session.Position()
	change(&position)
	if err := e.Session.Edit(position); err != nil {
		e.host.Dialogs.Fail("Could not change the board", err)
		return false
	}
	e.Save()
	return true
}

// change is edit for anything but typing, after which the text fields must follow.
func (e *Editor) change(change func(*engine.Position)) {
	e.edit(change)
	e.show()
}

func (e *Editor) mirror() { e.change(func(p *engine.Position) { *p = p.Mirrored() }) }

func (e *Editor) empty() { e.change(func(p *engine.Position) { p.Board = "" }) }

// Undo implements shell.Undoer.
func (e *Editor) Undo() { e.step(e.Session.Undo) }

// Redo implements shell.Undoer.
func (e *Editor) Redo() { e.step(e.Session.Redo) }

func (e *Editor) step(undoOrRedo func()) {
	e.painter.lift()
	undoOrRedo()
	e.Save()
	e.show()
}

// Copy implements shell.Copier.
func (e *Editor) Copy() { e.host.CopyPosition(e.Session.Position(), e.setup.Width) }

// Paste implements shell.Copier. A quiz is played at once.
func (e *Editor) Paste() {
	pages, err := fumen.Decode(fyne.CurrentApp().Clipboard().Content())
	if err == nil && e.setup.Width != engine.Modern.Traits().Width {
		err = fumen.ErrWidth
	}
	if err != nil {
		e.host.Dialogs.Fail("Could not paste", err)
		return
	}
	if !e.turnTo(Book{Pages: pages}) {
		return
	}
	if e.Book.IsQuiz() {
		e.Play()
	} else {
		e.host.Refresh()
	}
}

// turnTo puts a book's open page on the board. Only a quiz has pieces to put there too.
func (e *Editor) turnTo(book Book) bool {
	page, isQuiz := book.page().Position()
	took := e.edit(func(p *engine.Position) {
		if p.Board = page.Board; isQuiz {
			p.Queue, p.Hold = page.Queue, page.Hold
		}
	})
	if took {
		*e.Book = book
	}
	return took
}

func (e *Editor) turn(by int) {
	if book, ok := e.Book.turned(by); ok && e.turnTo(book) {
		e.host.Refresh()
	}
}

func (e *Editor) makePuzzle() { e.MakePuzzle(e.setup.SandboxAt(e.Session.Position())) }
