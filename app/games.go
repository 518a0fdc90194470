package app

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/screens/play"
	"minofall/app/internal/screens/scores"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// OfferGame is StartGame, after a question if an unfinished game would be given up. An empty sandbox opens in its editor.
func (r *router) OfferGame(game engine.Setup) {
	r.offerContinue(game, func() {
		if r.StartGame(game); r.game != nil && r.game.Editor != nil && game.Position == (engine.Position{}) {
			r.game.Editor.Edit()
		}
	})
}

// OpenSandbox is OfferGame for a position that the player has chosen, who will not want to continue another.
func (r *router) OpenSandbox(game engine.Setup) {
	r.shell.Suspend()
	if _, waiting := r.profile.UnfinishedLike(game); waiting {
		r.shell.Dialogs.Confirm("Open in sandbox", "This position takes the place of your last sandbox.", "Open", func() { r.StartGame(game) })
	} else {
		r.StartGame(game)
	}
}

// offerContinue asks before a new game takes the place of an unfinished one.
func (r *router) offerContinue(game engine.Setup, startNew func()) {
	r.shell.Suspend() // this saves a game in play
	unfinished, ok := r.profile.UnfinishedLike(game)
	if !ok {
		startNew()
		return
	}
	r.shell.Dialogs.Ask(shell.Question{
		Title: r.words.Say("You have an unfinished game"),
		Content: func(b *kit.Builder) fyne.CanvasObject {
			progress := modes.NamesIn(b.Words).Progress(unfinished.Summary)
			return kit.VBox(kit.Unpadded(b.Paragraph(progress)), kit.Unpadded(b.Note(b.Say("A new game gives it up."))))
		},
		Answers: []shell.Answer{
			{Label: "Cancel"},
			{Label: "New", Do: startNew},
			{Label: "Continue", Importance: widget.HighImportance, Do: func() { r.ContinueGame(unfinished.ID) }},
		},
	})
}

// StartGame begins a new game. The store gives up any other of its mode at the first save.
func (r *router) StartGame(game engine.Setup) {
	if slices.Contains(game.Controllers(), engine.Person) {
		game.Handling = r.profile.Settings().Handling
		r.profile.RememberSetup(game)
	}
	if game.IsDuel() {
		game.Handling = r.profile.SettingsIn(engine.FirstSeat, game.Players[engine.FirstSeat]).Handling
	}
	r.startSession(engine.NewSession(game.OnDayOf(time.Now())))
}

func (r *router) startSession(session *engine.Session, err error) {
	if err != nil {
		r.shell.Refresh()
		r.shell.Dialogs.Fail("Could not start the game", err)
		return
	}
	r.enterGame(session, storage.NewGameID())
	r.game.Resume()
}

// ContinueGame returns to a saved game, paused.
func (r *router) ContinueGame(id storage.GameID) {
	r.shell.Unwind() // this saves it, if it is the game in play
	saved, err := r.store.Replay(id)
	if err != nil {
		r.ShowHome()
		r.shell.Dialogs.Fail("Could not open the game", err)
		return
	}
	r.enterGame(engine.ContinueSession(saved), id)
}

// PlayAgain is Restart, after the usual question if another game is waiting in its place.
// It also takes up practice from a replay, which leaves the mode's own unfinished game alone.
func (r *router) PlayAgain(origin *engine.Replay) {
	r.offerContinue(origin.Summary().Setup, func() { r.Restart(origin) })
}

// Restart begins a game like one that started from origin. Practice starts from that very moment.
func (r *router) Restart(origin *engine.Replay) {
	switch game := origin.Summary().Setup; {
	case game.Practice:
		r.startSession(engine.ContinueSession(origin), nil)
	case game.Race:
		matchRouter{r}.startRace(origin.Recording())
	default:
		r.StartGame(game.Again())
	}
}

func (r *router) enterGame(session *engine.Session, id storage.GameID) {
	r.shell.Unwind()
	config := play.Config{Session: session, ID: id, Nav: r}
	if session.Replay().Summary().Mode.AllowsEdits() {
		r.sandbox = &sandboxRouter{router: r}
		config.Editor = r.sandbox
	}
	r.pushGame(config)
	if game := r.game.Setup(); slices.Contains(game.Controllers(), engine.Person) {
		r.latest, r.bestBefore = scores.Latest{Setup: game}, r.best(game)
	}
}

// pushGame opens the play screen over the others.
func (r *router) pushGame(config play.Config) (host *shell.Host) {
	config.Store, config.Profile, config.Keymap, config.Sound = r.store, r.profile, r.keymap, r.sound
	config.Matches = matchRouter{r}
	r.shell.Push(playRoute, func(h *shell.Host) shell.Screen {
		beneath := r.game // an attempt can be made while a game is paused
		h.OnClose(func() { r.game = beneath })
		host, r.game = h, play.New(h, config)
		return r.game
	})
	return host
}

// makeWayForPlay takes the processor from the coach if a game is showing: a new one, or one that was paused beneath.
func (r *router) makeWayForPlay() {
	if r.shell.Showing() == playRoute {
		r.coach.Stop()
	}
}

// newGame is the menu's New: another like the game in play, or else like the last.
func (r *router) newGame() {
	switch {
	case r.game == nil:
		r.OfferGame(r.profile.SetupFor(r.profile.Settings().Memory.Mode))
	case r.game.Exercise != nil:
		r.game.Restart()
	default:
		r.OfferGame(r.game.Setup().Again())
	}
}

// resumeGame is the menu's Resume: the open game, or else the latest saved one.
func (r *router) resumeGame() {
	if unfinished := r.profile.Unfinished(); r.game == nil && len(unfinished) > 0 {
		r.ContinueGame(unfinished[0].ID)
	}
	if r.shell.ReturnTo(playRoute) {
		r.game.Resume()
	}
}

// restartGame is the menu's Restart, which with no game open is New.
func (r *router) restartGame() {
	if r.game != nil {
		r.game.Restart()
	} else {
		r.newGame()
	}
}
