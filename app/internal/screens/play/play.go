// Package play is the screen of a game in progress: it feeds the session, draws it, and keeps it saved.
package play

import (
	"time"

	"minofall/app/internal/haptic"
	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/sound"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

// Store is where the game is kept, and where its records come from.
type Store interface {
	modes.Matches
	Best(engine.Category) (storage.Record, bool)
	LastRanked(engine.Category) (storage.Record, bool)
	Save(storage.GameID, *engine.Replay)
	Finish(storage.GameID, *engine.Replay) storage.Record
}

// Navigator is where a game leads.
type Navigator interface {
	ShowHome()
	ShowSettings()
	ShowMenu()
	// Restart gives up the game for another like it. PlayAgain is for a game that has ended,
	// and asks before it gives up any other. Both are given the game as this screen found it.
	Restart(origin *engine.Replay)
	PlayAgain(origin *engine.Replay)
	// ShowResult is given the game as it ended, and as this screen found it.
	ShowResult(record storage.Record, game, origin *engine.Replay)
}

// Matches is where a match leads besides.
type Matches interface {
	// PlayNextRound opens a saved game in this one's place, and starts it unless it is to wait.
	PlayNextRound(id storage.GameID, wait bool)
	ShowSeats([2]engine.Player)
}

// Config is the game to play, and what playing it takes.
type Config struct {
	// Session is closed with the screen.
	Session *engine.Session
	ID      storage.GameID
	// Attempt is nil for an ordinary game.
	Attempt *Attempt
	// So is Exercise, and Editor for any but a sandbox.
	Exercise *Exercise
	Editor   Editor

	Nav     Navigator
	Matches Matches
	Store   Store
	Profile *profile.Profile
	Keymap  *input.Keymap
	Sound   *sound.Player
}

// Screen runs one game. It opens paused.
type Screen struct {
	Config
	host *shell.Host
	// origin is the game as this screen found it, to which practice restarts.
	origin *engine.Replay
	setup  engine.Setup
	// seat is the featured one; watching is set if no person plays it.
	seat     engine.Seat
	watching bool
	// kept is set for a game that is saved, and goes into the history.
	kept  bool
	saver *autosaver
	music music

	view    engine.View
	builder *kit.Builder
	page    *kit.Page
	stage   *stage.Stage
	people  people
	// touch is nil unless fingers or the mouse play. sources is the people's keys, and it.
	touch    *input.Touch
	sources  []input.Source
	vibrates bool
	// tools is nil in a mode without undo, a second try and a drill.
	tools    *tools
	adviser  *adviser
	prompter prompter
	// trial is nil unless the game is an Exercise.
	trial *trial
	// resumeButton takes the focus during a pause.
	resumeButton *kit.Button

	// followed is the phase that the screen last acted on. Only the session knows the present one.
	followed engine.Phase
	// filed is set once the game is in the history, and endedAt once its ending has begun to show.
	filed   *filedGame
	endedAt time.Time
	// breakWanted is set by a pause that came as a round ended, and is for the next.
	breakWanted bool
}

// New returns the screen of a game.
func New(host *shell.Host, config Config) *Screen {
	s := &Screen{Config: config, host: host, origin: config.Session.Replay(), followed: engine.Paused}
	s.setup = s.origin.Summary().Setup
	s.seat = s.origin.Seat()
	s.watching = s.setup.Controllers()[s.seat] != engine.Person
	s.kept = !s.watching && s.Attempt == nil && s.Exercise == nil
	s.saver = &autosaver{store: config.Store, id: config.ID, session: config.Session}
	s.music.player = config.Sound
	s.people = peopleAt(s)
	s.adviser = &adviser{host: host, session: config.Session, seat: s.seat, search: host.NewJob()}
	if s.Exercise != nil {
		s.trial = newTrial(s)
	}
	s.tools = toolsOf(s)
	return s
}

// Setup returns what the game started from.
func (s *Screen) Setup() engine.Setup { return s.setup }

// Open saves at once, which gives up the game that this one replaces.
func (s *Screen) Open() {
	s.Save()
	if s.kept {
		s.saver.start()
	}
}

// Tick implements shell.Ticker.
func (s *Screen) Tick(now time.Time) {
	// Fyne has no callback for an opened menu, but the menu takes the focus.
	if s.page.Focused() != nil || s.host.HasOverlay() {
		s.Suspend()
	}
	for _, source := range s.sources {
		source.Tick(now)
	}
	s.Session.KeepAlive(s.host.Device.FreezeTime)
	wasOver := s.followed == engine.Ended
	s.follow()
	for _, p := range s.people {
		p.tutor.noteMoves()
	}
	s.stage.Draw(&s.view, now)
	if s.trial != nil {
		s.trial.playSounds(s.trial.hasEnded() && !wasOver)
	} else {
		s.stage.PlaySounds(s.Sound)
		s.music.follow(s.Profile.Settings(), &s.view, s.stage.InDanger())
	}
	if pulse := s.stage.Pulse(); pulse != haptic.None && s.vibrates {
		s.host.Device.System.Vibrate(pulse)
	}
	s.showHelp()
	switch {
	case s.Attempt != nil:
		s.Attempt.tick(now, s.Session)
	case s.trial != nil:
		s.trial.tick(now)
	case s.view.Phase == engine.Ended:
		s.playEnding(now)
	}
}

// Pace implements shell.Paced.
func (s *Screen) Pace() shell.Pace {
	switch phase := s.phase(); {
	case isRunning(phase):
		return shell.Alert
	case phase == engine.Paused, s.trial.isSettled():
		return shell.Idle
	}
	return shell.Steady
}

// Running implements shell.Runner.
func (s *Screen) Running() bool { return isRunning(s.phase()) }

// InPlay implements shell.Playable. Keys are still being mashed while the ending shows.
func (s *Screen) InPlay() bool { return !s.paused() && !s.trial.showsVerdict() }

// Undo implements shell.Undoer.
func (s *Screen) Undo() {
	if s.trial.hasEnded() {
		s.trial.takeBack()
	} else if s.Running() && s.tools != nil {
		s.tools.takeBack()
	}
}

// Redo implements shell.Undoer.
func (s *Screen) Redo() {
	if s.Running() && s.tools != nil {
		s.tools.putBack()
	}
}

// KeyDown implements shell.KeyDownHandler.
func (s *Screen) KeyDown(key storage.Key) bool { return s.PadDown(input.NoPad, key) }

// PadDown implements shell.PadHandler.
func (s *Screen) PadDown(pad input.Pad, key storage.Key) bool {
	action := s.Keymap.ActionOn(pad, key)
	if action == storage.ActionRestart && s.people.areTwo() { // neither may end the other's match by a slip
		action = ""
	}
	switch ended := !s.endedAt.IsZero(); {
	case action == storage.ActionRestart && (!ended || modes.Describe(s.setup.Mode).QuickRestart):
		s.Restart()
	case s.trial.hasEnded():
		return s.trial.press(key, action)
	case ended: // keys that are still being mashed do nothing while the board fills
		s.breakWanted = s.breakWanted || action == storage.ActionPause
	case action == storage.ActionPause:
		s.togglePause()
	case s.paused():
		return false
	default:
		return s.people.press(pad, key) || s.tools != nil && s.tools.press(action) || action != ""
	}
	return true
}

// KeyUp implements shell.KeyUpHandler.
func (s *Screen) KeyUp(key storage.Key) { s.PadUp(input.NoPad, key) }

// PadUp implements shell.PadHandler.
func (s *Screen) PadUp(pad input.Pad, key storage.Key) { s.people.release(pad, key) }

// Close stops the game and saves it.
func (s *Screen) Close() {
	s.music.stop()
	s.saver.stop()
	s.Session.Close()
	if s.Save(); s.trial != nil {
		s.trial.leave()
	}
}
