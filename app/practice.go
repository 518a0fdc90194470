package app

import (
	"context"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"minofall/app/internal/exercise"
	"minofall/app/internal/packs"
	"minofall/app/internal/screens/learn"
	"minofall/app/internal/screens/play"
	"minofall/app/internal/screens/replay"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// practiceRouter is the part of the router that leads to puzzles, openers and the drill.
type practiceRouter struct{ *router }

func (r practiceRouter) student() exercise.Student {
	return exercise.Student{Words: r.words, Progress: r.profile.Practice()}
}

// DuePuzzles implements home.Practice.
func (r practiceRouter) DuePuzzles() int { return len(r.student().Due()) }

// ShowPuzzles implements home.Practice.
func (r practiceRouter) ShowPuzzles() {
	all, err := packs.All()
	if err != nil {
		r.shell.Dialogs.Fail("Could not start the game", err)
		return
	}
	r.ShowList(func(h *shell.Host) shell.Screen {
		return learn.NewPuzzles(h, learn.Config{Nav: r, Student: r.student()}, all)
	})
}

// ShowOpeners implements home.Practice.
func (r practiceRouter) ShowOpeners() {
	r.ShowList(func(h *shell.Host) shell.Screen {
		return learn.NewOpeners(h, learn.Config{Nav: r, Student: r.student()})
	})
}

// StartFinesse implements home.Practice.
func (r practiceRouter) StartFinesse() {
	r.Start(r.student().Finesse(rand.New(rand.NewPCG(rand.Uint64(), 0))))
}

// ShowList implements learn.Navigator.
func (r practiceRouter) ShowList(newScreen func(*shell.Host) shell.Screen) {
	r.shell.Push(learnRoute, newScreen)
}

// Start implements learn.Navigator.
func (r practiceRouter) Start(e exercise.Exercise) { (&exerciseRouter{router: r.router}).start(e) }

// startPuzzle plays one that nothing is kept of.
func (r practiceRouter) startPuzzle(puzzle engine.Setup) { r.Start(r.student().Puzzle(puzzle)) }

// noteFinesse outlasts the result, so that a game counts even if the next begins at once.
func (r practiceRouter) noteFinesse(record storage.Record, game *engine.Replay) {
	if record.Practice || record.IsDuel() {
		return // it repeats the pieces of a game that has counted, or was played on a seat's keys
	}
	progress := r.store.Practice(record.PlayerID)
	r.shell.NewJob().Start(func(ctx context.Context) func() {
		err := exercise.NoteFinesse(ctx, progress, game)
		return func() {
			if err != nil {
				fyne.LogError("Leaving a game out of the finesse drill", err)
			}
		}
	})
}

// exerciseRouter leads from each try at an exercise to the next, one taking the other's place.
type exerciseRouter struct {
	*router
	exercise exercise.Exercise
	// showing is nil before the first try.
	showing *shell.Host
}

func (r *exerciseRouter) start(e exercise.Exercise) {
	setup := e.Task().Setup
	setup.Handling, setup.Practice = r.profile.Settings().Handling, false
	session, err := engine.NewSession(setup)
	if err != nil {
		r.shell.Dialogs.Fail("Could not start the game", err)
		return
	}
	if r.showing != nil {
		r.showing.Dismiss()
	}
	r.exercise = e
	r.showing = r.pushGame(play.Config{Session: session, Exercise: &play.Exercise{Exercise: e, Start: r.start, Watch: r.watch}, Nav: r})
	r.game.Resume()
}

// Restart implements play.Navigator.
func (r *exerciseRouter) Restart(*engine.Replay) { r.start(r.exercise) }

// PlayAgain implements play.Navigator.
func (r *exerciseRouter) PlayAgain(*engine.Replay) { r.start(r.exercise) }

func (r *exerciseRouter) watch(game *engine.Replay) {
	r.showViewer(replay.Config{Replay: game, Practise: r.Restart})
}
