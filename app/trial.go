package app

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/input/touch"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// trialBoard is a small live game in Settings, for feeling the handling. It is never saved.
type trialBoard struct {
	ui      *ui
	root    *fyne.Container
	session *engine.Session
	keys    *gameKeys
	view    engine.View
	board   *widgets.Board
	// toggle gives the keys to the board and takes them back; a phone has fingers instead.
	toggle  *button
	fingers *touch.Buttons
	running bool
}

func newTrialBoard(u *ui) *trialBoard {
	t := &trialBoard{ui: u, fingers: &touch.Buttons{}}
	t.deal()
	t.board = widgets.NewBoard(&t.view.Player, u.boardStyle())
	t.toggle = u.newButton(u.say("Try it with your keys"), func() {
		if t.running {
			t.stop()
		} else {
			t.start()
		}
	})
	var controls fyne.CanvasObject = t.toggle
	if u.touchOnly {
		controls = t.touchPad()
	}
	t.root = onPanel(caption(u.say("TRY IT")), atLeast(fyne.NewSize(0, 230), t.board), controls)
	return t
}

func (t *trialBoard) touchPad() fyne.CanvasObject {
	keys := newPad(t.ui, engine.Modern.Traits())
	t.fingers.At, t.fingers.Lit = keys.at, keys.light
	surface := widgets.NewSurface(func(event widgets.Touch) {
		if event.Phase == widgets.TouchBegan {
			t.start()
		}
		t.fingers.Read(event, time.Now())
	})
	return arranged(fyne.NewSize(0, 2*(fingertip+gap)), func(r rect) {
		r.place(surface)
		keys.arrange(r, true)
	}, append(keys.objects(), surface)...)
}

// deal starts a fresh game on a short board.
func (t *trialBoard) deal() {
	setup := engine.NewSetup(engine.Custom, engine.Modern)
	setup.Height, setup.Seed, setup.Handling = engine.MinHeight, 0, t.ui.settings.Handling
	session, err := engine.NewSession(setup)
	if err != nil {
		panic(err) // the store and the sliders keep the handling within its limits
	}
	t.session, t.keys, t.fingers.Game = session, newGameKeys(t.ui, session), session
	session.View(&t.view)
}

func (t *trialBoard) retune() {
	if err := t.session.SetHandling(t.ui.settings.Handling); err != nil {
		fyne.LogError("Keeping the trial board's handling", err)
	}
}

func (t *trialBoard) start() {
	t.running = true
	t.session.Resume(0)
	if !t.ui.touchOnly {
		t.toggle.SetText(t.ui.say("Stop (Esc)"))
		t.toggle.SetIcon(theme.MediaStopIcon())
		t.ui.giveFocus(t.toggle)
	}
}

func (t *trialBoard) stop() {
	t.running = false
	t.fingers.Reset()
	t.session.Pause()
	t.keys.forget()
	t.toggle.SetText(t.ui.say("Try it with your keys"))
	t.toggle.SetIcon(nil)
}

func (t *trialBoard) keyDown(key storage.Key) bool {
	if t.running && key == keyboard.Escape {
		t.stop()
		return true
	}
	return t.running && t.keys.press(key)
}

func (t *trialBoard) tick(now time.Time) {
	// The app's own controls pass keys on, but an open menu would swallow a release.
	focused := t.ui.window.Canvas().Focused()
	if _, relays := focused.(desktop.Keyable); t.running && focused != nil && !relays {
		t.stop()
	}
	t.session.View(&t.view)
	if t.view.Phase == engine.Ended {
		t.session.Close()
		t.deal()
		t.session.Resume(0)
	}
	t.board.Draw(&t.view.Player, now)
}
