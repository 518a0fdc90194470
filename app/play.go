package app

import (
	"context"
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/engine"
	"minofall/storage"
)

const (
	countdownBeat = 400 * time.Millisecond
	countdownTime = 3 * countdownBeat
	// A game that nobody has seen for stallTime pauses, where the UI thread can stall.
	stallTime = 400 * time.Millisecond
	// A restart asks first once a game is this old.
	askRestartAfter engine.Millis = 60_000
	// At the end the board fills for fillTime, and the result follows at endingTime.
	fillTime, endingTime = 900 * time.Millisecond, 1300 * time.Millisecond
)

// playScreen runs one game: it feeds the session, draws it, and keeps it saved.
type playScreen struct {
	ui      *ui
	session *engine.Session
	saver   *autosaver
	setup   engine.Setup
	// origin is the game as this screen found it, to which practice restarts.
	origin *engine.Replay

	view  engine.View
	stage *stage
	keys  *gameKeys
	touch *touchControls
	zen   zenTools
	// resumeButton takes the focus during a pause.
	resumeButton *button

	// live is set during the countdown and play.
	live bool
	// watchdog pauses the session if the frames stop. It is nil until it is needed.
	watchdog *time.Timer
	// result is set once the game has ended, at endedAt.
	result  *resultScreen
	endedAt time.Time

	// life ends when the screen closes.
	life   context.Context
	finish context.CancelFunc
}

func newPlayScreen(u *ui, session *engine.Session, id storage.GameID) *playScreen {
	p := &playScreen{ui: u, session: session, origin: session.Replay(), keys: newGameKeys(u, session)}
	p.saver = &autosaver{store: u.store, id: id, session: session}
	p.setup = p.origin.Summary().Setup
	p.life, p.finish = context.WithCancel(context.Background())
	return p
}

// open saves at once, which gives up the game that this one replaces.
func (p *playScreen) open() {
	p.save()
	if !p.watching() {
		p.saver.start(p.life)
	}
}

func (p *playScreen) watching() bool { return p.setup.Mode == engine.Demo && !p.setup.Practice }

func (p *playScreen) build() fyne.CanvasObject {
	u := p.ui
	if !p.watching() {
		if err := p.session.SetHandling(u.settings.Handling); err != nil {
			fyne.LogError("Keeping the game's handling", err)
		}
	}
	p.session.View(&p.view)
	p.stage = newStage(u, p.setup, &p.view, p.gauges())
	p.stage.addPause(p.togglePause, p.pausePanel())
	if p.setup.Mode == engine.Zen {
		p.zen.addTo(p)
	}
	if p.touch != nil {
		p.touch.reset()
	}
	p.touch = newTouchControls(u, p.session, p.setup.Rules, p.stage.touchTargets())
	if !p.watching() {
		p.stage.addTouch(p.touch)
	}
	p.stage.assemble()
	p.stage.draw(&p.view, time.Now())
	u.focus.main = nil
	if p.view.Phase == engine.Paused {
		u.focus.main = p.resumeButton
	}
	return p.stage.root
}

func (p *playScreen) pausePanel() *fyne.Container {
	u := p.ui
	p.resumeButton = u.newMainButton(u.say("Resume"), p.resume)
	panel := onPanel(
		centred(boldText(u.say("Paused"), 22, theme.ColorNameForeground)),
		p.resumeButton,
		u.newButton(u.say("Restart"), p.askRestart),
		u.newButton(u.say("Settings"), u.showSettings),
		u.newButton(u.say("Home"), u.goHome),
	)
	edge := newPanel() // beside a narrow board it lies over other panels
	edge.FillColor, edge.StrokeColor, edge.StrokeWidth = color.Transparent, theme.Color(theme.ColorNameSeparator), 1
	panel.Add(edge)
	return panel
}

func (p *playScreen) tick(now time.Time) {
	// Fyne has no callback for an opened menu, but the menu takes the focus.
	if p.ui.window.Canvas().Focused() != nil || p.ui.hasOverlay() {
		p.suspend()
	}
	p.touch.tick(now)
	before := heard(&p.view)
	p.session.View(&p.view)
	if p.view.Phase == engine.Paused {
		p.suspend() // the watchdog has paused it
	}
	p.feedWatchdog()
	p.stage.draw(&p.view, now)
	p.zen.update(p)
	for _, effect := range before.soundsTo(&p.view) {
		p.ui.sound.Play(effect)
	}
	if p.view.Phase == engine.Ended {
		p.playEnding(now)
	}
}

// feedWatchdog puts off the pause. The watchdog needs no stopping, as pausing twice is harmless.
func (p *playScreen) feedWatchdog() {
	switch {
	case !p.live || !p.ui.stalls:
	case p.watchdog == nil:
		p.watchdog = time.AfterFunc(stallTime, p.session.Pause)
	default:
		p.watchdog.Reset(stallTime)
	}
}

// save queues the game for the disk: as unfinished, or once over as a result.
func (p *playScreen) save() {
	if p.result != nil || p.watching() {
		return
	}
	replay := p.saver.save()
	if !replay.Summary().Over {
		return
	}
	p.result = recordResult(p.ui, p.saver.id, replay)
	if p.setup.Practice {
		p.result.again = func() { p.ui.practise(p.origin) }
	}
}

func (p *playScreen) playEnding(now time.Time) {
	if p.endedAt.IsZero() {
		p.endedAt = now
		p.setLive(false)
		p.save()
	}
	elapsed := now.Sub(p.endedAt)
	p.stage.fill(&p.view, float64(elapsed)/float64(fillTime))
	switch {
	case elapsed < endingTime:
	case p.watching():
		p.ui.goHome()
	default:
		p.ui.closeScreensAbove(1)
		p.ui.push(p.result)
	}
}

func (p *playScreen) setLive(live bool) {
	p.live = live
	p.keys.forget()
	p.touch.reset()
	if p.ui.touchOnly { // on a Linux desktop this blocks on D-Bus, and the keys keep the screen on
		p.ui.app.Driver().SetDisableScreenBlanking(live)
	}
}

func (p *playScreen) paused() bool { return !p.live && p.endedAt.IsZero() }

func (p *playScreen) resume() {
	u := p.ui
	if !p.paused() {
		return
	}
	if u.touchOnly && !p.watching() && u.settings.Touch == storage.TouchGestures && !u.settings.Memory.GesturesExplained {
		u.explainGestures(p.resume)
		return
	}
	u.window.Canvas().Unfocus()
	u.focus.main = nil
	p.setLive(true)
	p.feedWatchdog()
	p.session.Resume(countdownTime)
}

// suspend pauses the game and saves it.
func (p *playScreen) suspend() {
	if !p.live {
		return
	}
	p.session.Pause()
	p.setLive(false)
	p.save()
	p.session.View(&p.view)
	p.stage.draw(&p.view, time.Now())
	if p.view.Phase == engine.Paused {
		p.ui.focus.main = p.resumeButton
		p.ui.giveFocus(p.resumeButton)
	}
}

func (p *playScreen) togglePause() {
	if p.live {
		p.suspend()
	} else {
		p.resume()
	}
}

func (p *playScreen) askRestart() {
	u := p.ui
	restart := func() { u.startGame(p.setup.Again()) }
	if p.setup.Practice {
		restart = func() { u.practise(p.origin) }
	}
	if p.view.Time < askRestartAfter || p.setup.Mode == engine.Sprint || p.watching() || p.view.Phase == engine.Ended {
		restart()
		return
	}
	u.confirm(u.say("Restart?"), u.say("This game will be given up."), u.say("Restart"), restart)
}

func (p *playScreen) keyDown(key storage.Key) bool {
	switch action := p.ui.actionOf(key); {
	case !p.endedAt.IsZero() && (action != storage.ActionRestart || p.setup.Mode != engine.Sprint):
	case action == storage.ActionPause:
		p.togglePause()
	case action == storage.ActionRestart:
		p.askRestart()
	case !p.live:
		return false
	case p.keys.press(key):
	case p.zen.keyDown(action):
	default:
		return action != ""
	}
	return true
}

func (p *playScreen) keyUp(key storage.Key) { p.keys.release(key) }

func (p *playScreen) back() bool {
	wasLive := p.live
	p.suspend()
	return wasLive
}

// close touches no widget, because it also runs after the window has gone.
func (p *playScreen) close() {
	p.finish()
	p.saver.running.Wait()
	p.session.Close()
	p.save()
	if p.live && p.ui.touchOnly {
		p.ui.app.Driver().SetDisableScreenBlanking(false)
	}
}
