package app

import (
	"slices"
	"time"

	"fyne.io/fyne/v2/widget"

	"minofall/engine"
	"minofall/storage"
)

// setupFor returns a new game of the mode, with the choices that the player made last.
func (u *ui) setupFor(mode engine.Mode) engine.Setup {
	memory, choices := u.settings.Memory, mode.Choices()
	setup := engine.NewSetup(mode, memory.Rules)
	if traits := setup.Rules.Traits(); choices.Level {
		setup.Level = min(max(memory.Level, traits.LowestLevel), traits.HighestLevel)
	}
	if choices.Size {
		setup.Width, setup.Height = memory.CustomWidth, memory.CustomHeight
	}
	if choices.Rival {
		setup.Rival = memory.Rival
	}
	if !choices.Seed {
		setup.Seed = engine.DailySeed(time.Now())
	}
	setup.Endless = choices.Endless && memory.Endless && setup.Rules == engine.Modern
	return setup
}

// nextSetup is the menu's New: another like the game in play, or else like the last.
func (u *ui) nextSetup() engine.Setup {
	if game := u.openGame(); game != nil {
		return game.setup.Again()
	}
	return u.setupFor(u.settings.Memory.Mode)
}

// openGame returns the game that is showing, or waiting beneath other screens; or nil.
func (u *ui) openGame() *playScreen {
	for _, open := range u.screens {
		if game, ok := open.(*playScreen); ok {
			return game
		}
	}
	return nil
}

// unfinished returns the saved games, newest first, but for those left during their first countdown.
func (u *ui) unfinished() []storage.Record {
	return slices.DeleteFunc(u.store.Unfinished(), func(game storage.Record) bool { return game.Time == 0 })
}

func isGameOf(mode engine.Mode) func(storage.Record) bool {
	return func(game storage.Record) bool { return game.Mode == mode && !game.Practice }
}

// chooseMode is a press on a mode's card.
func (u *ui) chooseMode(mode engine.Mode) {
	u.offerContinue(mode, func() {
		switch choices := mode.Choices(); {
		case choices.Rival:
			u.push(&rivalScreen{ui: u})
		case choices.Size:
			u.push(newCustomScreen(u))
		default:
			u.startGame(u.setupFor(mode))
		}
	})
}

func (u *ui) offerGame(setup engine.Setup) {
	u.offerContinue(setup.Mode, func() { u.startGame(setup) })
}

// offerContinue asks before a new game takes the place of the mode's unfinished one.
func (u *ui) offerContinue(mode engine.Mode, startNew func()) {
	u.top().suspend()
	unfinished := u.unfinished()
	i := slices.IndexFunc(unfinished, isGameOf(mode))
	if i < 0 {
		startNew()
		return
	}
	game := unfinished[i]
	u.ask(u.say("You have an unfinished game"),
		stacked(flush(u.paragraph(u.progress(game.Summary))), flush(u.note(u.say("A new game gives it up.")))),
		answer{label: u.say("Cancel")},
		answer{label: u.say("New"), do: startNew},
		answer{u.say("Continue"), widget.HighImportance, func() { u.continueGame(game.ID) }})
}

// startGame begins a new game. The store gives up any other of its mode at the first save.
func (u *ui) startGame(setup engine.Setup) {
	if setup.Mode != engine.Demo {
		setup.Handling = u.settings.Handling
		u.remember(func(m *storage.Memory) { rememberChoices(m, setup) })
	}
	session, err := engine.NewSession(setup)
	if err != nil {
		u.show()
		u.fail(u.say("Could not start the game"), err)
		return
	}
	u.enterGame(session, storage.NewGameID()).resume()
}

func rememberChoices(m *storage.Memory, setup engine.Setup) {
	choices := setup.Mode.Choices()
	m.Mode = setup.Mode
	if choices.Rules && m.Rules != setup.Rules {
		m.Rules, m.Level = setup.Rules, setup.Level
	}
	if choices.Level {
		m.Level = setup.Level
	}
	if choices.Endless && setup.Rules == engine.Modern {
		m.Endless = setup.Endless
	}
	if choices.Size {
		m.CustomWidth, m.CustomHeight = setup.Width, setup.Height
	}
	if choices.Rival {
		m.Rival = setup.Rival
	}
}

// continueGame returns to a saved game, paused.
func (u *ui) continueGame(id storage.GameID) {
	u.closeScreensAbove(1) // this saves it, if it is the game in play
	replay, err := u.store.Replay(id)
	if err != nil {
		u.show()
		u.fail(u.say("Could not open the game"), err)
		return
	}
	u.enterGame(engine.ContinueSession(replay), id)
}

// practise plays on from a replay, unranked, and leaves the mode's own unfinished game alone.
func (u *ui) practise(from *engine.Replay) {
	u.enterGame(engine.ContinueSession(from), storage.NewGameID()).resume()
}

func (u *ui) enterGame(session *engine.Session, id storage.GameID) *playScreen {
	u.closeScreensAbove(1)
	game := newPlayScreen(u, session, id)
	u.push(game)
	return game
}

// resumeGame is the menu's Resume: the open game, or else the latest saved one.
func (u *ui) resumeGame() {
	if unfinished := u.unfinished(); u.openGame() == nil && len(unfinished) > 0 {
		u.continueGame(unfinished[0].ID)
	}
	if game := u.openGame(); game != nil {
		visit(u, game)
		game.resume()
	}
}

func (u *ui) restartGame() {
	if game := u.openGame(); game != nil {
		game.askRestart()
		return
	}
	u.offerGame(u.nextSetup())
}
