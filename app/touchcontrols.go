package app

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input/touch"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// touchTargets tells where things are on the touch surface, as they move with the layout.
type touchTargets struct {
	middle  func() float32
	holdBox func() touch.Area
	// buttons are the ordinary buttons that lie within the surface.
	buttons func() []*button
}

// touchControls is play by finger or mouse: one surface over the whole stage, and its reader.
type touchControls struct {
	ui      *ui
	targets touchTargets
	surface *widgets.Surface
	reader  touch.Reader
	// pad is the on-screen buttons; nil for gestures.
	pad *pad
	// tapping is the ordinary button that tappingFinger went down on.
	tapping       *button
	tappingFinger int
}

// touchedSession marks a game as played by touch once a finger acts in it.
type touchedSession struct{ *engine.Session }

func (s touchedSession) mark() *engine.Session {
	var view engine.View
	if s.View(&view); view.Phase == engine.Running {
		s.MarkTouch()
	}
	return s.Session
}

func (s touchedSession) Press(b engine.Button) { s.mark().Press(b) }
func (s touchedSession) Tap(b engine.Button)   { s.mark().Tap(b) }
func (s touchedSession) Ease()                 { s.mark().Ease() }

func newTouchControls(u *ui, session *engine.Session, rules engine.Rules, targets touchTargets) *touchControls {
	t := &touchControls{ui: u, targets: targets}
	t.surface = widgets.NewSurface(t.read)
	if u.settings.Touch == storage.TouchButtons {
		t.pad = newPad(u, rules.Traits())
		t.reader = &touch.Buttons{Game: touchedSession{session}, At: t.pad.at, Lit: t.pad.light}
		return t
	}
	view := new(engine.View)
	t.reader = &touch.Gestures{
		Game: touchedSession{session}, Rules: rules.Traits(), Step: float32(u.settings.DragStep),
		Middle: targets.middle, HoldBox: targets.holdBox,
		Piece: func() int {
			session.View(view)
			return view.Player.Pieces + view.Player.Holds
		},
	}
	return t
}

// around returns the controls' objects together with the ordinary buttons, in
// drawing order. On a phone the surface lies on top and passes taps down, since
// a finger that lifts over a button is otherwise never reported to it.
func (t *touchControls) around(buttons []fyne.CanvasObject) []fyne.CanvasObject {
	var objects []fyne.CanvasObject
	if t.pad != nil {
		objects = t.pad.objects()
	}
	if t.ui.touchOnly {
		return append(append(objects, buttons...), t.surface)
	}
	return append(append(objects, t.surface), buttons...)
}

func (t *touchControls) read(event widgets.Touch) {
	t.ui.pacer.noteInput()
	var under *button
	for _, b := range t.targets.buttons() {
		if touch.AreaOf(b).Contains(event.Position) {
			under = b
		}
	}
	if event.Phase == widgets.TouchBegan && under != nil {
		t.tapping, t.tappingFinger = under, event.Finger
		return
	}
	if t.tapping == nil || event.Finger != t.tappingFinger || event.Phase == widgets.TouchBegan {
		t.reader.Read(event, time.Now())
	}
	if tapped := t.tapping; event.Finger == t.tappingFinger && event.Phase != widgets.TouchMoved {
		t.tapping = nil
		if event.Phase == widgets.TouchEnded && under != nil && under == tapped {
			under.Tapped(nil)
		}
	}
}

// arrange returns the room that the on-screen buttons leave.
func (t *touchControls) arrange(whole rect, upright bool) rect {
	whole.place(t.surface)
	if t.pad == nil {
		return whole
	}
	return t.pad.arrange(whole, upright)
}

func (t *touchControls) isPadless() bool { return t == nil || t.pad == nil }

func (t *touchControls) tick(now time.Time) { t.reader.Tick(now) }

func (t *touchControls) reset() {
	t.tapping = nil
	t.reader.Reset()
}

func (u *ui) gestureGuide() *fyne.Container {
	return glossary([]described{
		{u.say("Drag sideways"), u.say("Move")},
		{u.say("Tap left or right"), u.say("Turn that way")},
		{u.say("Drag down slowly"), u.say("Soft drop")},
		{u.say("Flick down"), u.say("Hard drop")},
		{u.say("Swipe up"), u.say("Hold")},
	})
}

// explainGestures is shown once, before the first game by touch.
func (u *ui) explainGestures(then func()) {
	u.remember(func(m *storage.Memory) { m.GesturesExplained = true })
	guide := stacked(u.gestureGuide(), flush(u.note(u.say("On-screen buttons are in Settings."))))
	u.ask(u.say("Play by touch"), guide, answer{u.say("Play"), widget.HighImportance, then})
}
