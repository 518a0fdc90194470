package app

import (
	"context"
	"io"
	"time"

	"minofall/app/internal/coaching"
	"minofall/app/internal/modes"
	"minofall/app/internal/screens/help"
	"minofall/app/internal/screens/home"
	"minofall/app/internal/screens/play"
	"minofall/app/internal/screens/replay"
	"minofall/app/internal/screens/result"
	"minofall/app/internal/screens/scores"
	"minofall/app/internal/screens/settings"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

const (
	homeRoute     shell.Route = "home"
	playRoute     shell.Route = "play"
	resultRoute   shell.Route = "result"
	replayRoute   shell.Route = "replay"
	reviewRoute   shell.Route = "review"
	verdictRoute  shell.Route = "verdict"
	scoresRoute   shell.Route = "scores"
	settingsRoute shell.Route = "settings"
	playersRoute  shell.Route = "players"
	seatsRoute    shell.Route = "seats"
	helpRoute     shell.Route = "help"
	learnRoute    shell.Route = "learn"
	editorRoute   shell.Route = "editor"
	makerRoute    shell.Route = "maker"
)

// router is the one place that builds screens. Each screen declares a Navigator
// of the places that it leads to, and the router is all of them.
type router struct {
	services
	shell    *shell.Shell
	showMenu func()
	// game is the game that is showing, or waiting beneath other screens; or nil.
	game   *play.Screen
	latest scores.Latest
	// sandbox is that of the latest sandbox, or nil.
	sandbox *sandboxRouter
	// bestBefore is the player's best as the latest game began, or nil.
	bestBefore *storage.Record
	// opening reads the replay file that was chosen last.
	opening *shell.Job
	coach   *coaching.Coach
}

func newRouter(s services, config shell.Config) *router {
	r := &router{services: s}
	r.shell = shell.New(config, homeRoute, func(h *shell.Host) shell.Screen {
		r.opening, r.coach = h.NewJob(), coaching.New(h, r.store) // Home closes with the window
		return home.New(h, r, practiceRouter{r}, matchRouter{r}, r.store, r.profile)
	})
	return r
}

// visit goes back to the route's screen if one is open, and otherwise opens it.
func (r *router) visit(route shell.Route, newScreen func(*shell.Host) shell.Screen) {
	if !r.shell.ReturnTo(route) {
		r.shell.Push(route, newScreen)
	}
}

func (r *router) ShowHome() { r.shell.ReturnTo(homeRoute) }

func (r *router) ShowMenu() { r.showMenu() }

func (r *router) ShowScores() {
	r.visit(scoresRoute, func(h *shell.Host) shell.Screen {
		return scores.New(h, r, r.store, r.store.Reviews, r.profile, &r.latest)
	})
}

func (r *router) ShowSettings() {
	r.visit(settingsRoute, func(h *shell.Host) shell.Screen { return settings.New(h, r.profile, r.keymap, r.sound) })
}

func (r *router) ShowHelp() {
	r.visit(helpRoute, func(h *shell.Host) shell.Screen { return help.New(h, r.profile, r.keymap) })
}

// ShowReplay opens a game that is not from the history, whose review is therefore not stored.
// A puzzle's file opens to be played.
func (r *router) ShowReplay(game *engine.Replay) {
	setup := game.Summary().Setup
	try := func(*engine.Replay) { practiceRouter{r}.startPuzzle(setup) }
	switch {
	case game.IsPuzzle():
		try(game)
	case setup.Mode == modes.Exercise:
		r.showViewer(replay.Config{Replay: game, Practise: try})
	default:
		reviewRouter{r, r.coach.ReviewOf(game, storage.Record{})}.WatchGame()
	}
}

func (r *router) showViewer(config replay.Config) {
	config.OpenSandbox, config.Race = r.OpenSandbox, matchRouter{r}.offerRace
	config.Profile, config.Keymap, config.Sound = r.profile, r.keymap, r.sound
	r.shell.Push(replayRoute, func(h *shell.Host) shell.Screen { return replay.New(h, config) })
}

// ShowResult takes the place of the game that has just ended.
func (r *router) ShowResult(record storage.Record, game, origin *engine.Replay) {
	r.latest.Record = &record
	practiceRouter{r}.noteFinesse(record, game)
	shown := r.resultOf(record, game)
	shown.Best = r.bestBefore
	r.shell.Unwind()
	r.shell.Push(resultRoute, func(h *shell.Host) shell.Screen {
		return result.New(h, reviewRouter{r, shown.Review}, shown, result.JustPlayed{
			Table: r.store.Top(record.Category()), Streak: r.store.LocalStreak(time.Now()),
			PlayAgain: func() { r.PlayAgain(origin) }, AskName: playerRouter{r}.askName, Keymap: r.keymap, Sound: r.sound,
		})
	})
}

// ShowGame opens a game from the history.
func (r *router) ShowGame(record storage.Record, onDelete func()) {
	game, err := r.store.Replay(record.ID)
	shown := r.resultOf(record, game)
	if record.PlayerID == r.profile.Player().ID {
		shown.Best = r.best(record.Setup)
	}
	r.shell.Push(resultRoute, func(h *shell.Host) shell.Screen {
		return result.NewFromHistory(h, reviewRouter{r, shown.Review}, shown, onDelete)
	})
	if err != nil { // the figures can still be read, and the game deleted
		r.shell.Dialogs.Fail(openFailed, err)
	}
}

// resultOf takes a nil replay for a game whose file could not be read.
func (r *router) resultOf(record storage.Record, game *engine.Replay) result.Game {
	shown := result.Game{Record: record, Replay: game, Kept: r.store.Reviews, Profile: r.profile}
	if game != nil {
		shown.Review = r.coach.ReviewOf(game, record)
	}
	return shown
}

// best returns the current player's best at a kind of game, or nil.
func (r *router) best(game engine.Setup) *storage.Record {
	if best, ok := r.store.Best(game.Category()); ok {
		return &best
	}
	return nil
}

const openFailed text.Phrase = "Could not open the replay"

// OpenReplayFile asks for a file, and opens the viewer on it.
func (r *router) OpenReplayFile() { r.shell.Dialogs.OpenFile(r.opening, openFailed, r.readReplay) }

func (r *router) openReplayAt(path string) {
	r.shell.Suspend()
	r.shell.Dialogs.ReadFile(r.opening, path, openFailed, r.readReplay)
}

// readReplay is a shell.FileReader, which leaves the check of the game to its work.
func (r *router) readReplay(file io.Reader) (shell.Work, error) {
	game, err := engine.ReadReplay(file)
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context) func() {
		if err := game.VerifyContext(ctx); err != nil {
			return func() { r.shell.Dialogs.Fail(openFailed, err) }
		}
		return func() { r.ShowReplay(game) }
	}, nil
}
