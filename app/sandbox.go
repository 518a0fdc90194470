package app

import (
	"minofall/app/internal/fumen"
	"minofall/app/internal/screens/sandbox"
	"minofall/app/internal/shell"
	"minofall/engine"
)

// sandboxRouter leads between one sandbox's game and its editor.
type sandboxRouter struct {
	*router
	book sandbox.Book
}

// Edit implements play.Editor.
func (r *sandboxRouter) Edit() { r.showEditor() }

// EditPasted implements play.Editor.
func (r *sandboxRouter) EditPasted() { r.showEditor().Paste() }

func (r *sandboxRouter) showEditor() (editor *sandbox.Editor) {
	game := r.game
	r.shell.Push(editorRoute, func(h *shell.Host) shell.Screen {
		editor = sandbox.NewEditor(h, sandbox.Config{
			Session: game.Session, Save: game.Save, Book: &r.book, Play: r.resumeGame, MakePuzzle: r.showMaker, Profile: r.profile,
		})
		return editor
	})
	return editor
}

func (r *sandboxRouter) showMaker(position engine.Setup) {
	practice := practiceRouter{r.router}
	r.shell.Push(makerRoute, func(h *shell.Host) shell.Screen {
		return sandbox.NewMaker(h, position, practice.student().Progress, practice.startPuzzle)
	})
}

// openFumen gives a sandbox, which started from a fumen's first page, the other pages. A quiz is left to be played.
func (r *sandboxRouter) openFumen(encoded string) {
	pages, err := fumen.Decode(encoded)
	if err != nil {
		r.shell.Dialogs.Fail("Could not start the game", err)
		return
	}
	if r.book.Pages = pages; !r.book.IsQuiz() {
		r.Edit()
	}
}
