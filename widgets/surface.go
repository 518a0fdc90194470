package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// TouchPhase is what a finger has just done.
type TouchPhase uint8

// The phases. A cancelled touch has no position.
const (
	TouchBegan TouchPhase = iota
	TouchMoved
	TouchEnded
	TouchCancelled
)

// Touch is one event of a finger, or of the mouse with its button down.
type Touch struct {
	Phase    TouchPhase
	Finger   int
	Position fyne.Position
}

// Surface is an invisible widget that reports every finger on it. Controls
// share one and test positions themselves, because Fyne loses a second finger
// that slides off a widget. It is not Draggable, which would swallow the lift.
type Surface struct {
	widget.BaseWidget
	onTouch   func(Touch)
	mouseDown bool
}

var (
	_ mobile.Touchable  = (*Surface)(nil)
	_ mobile.Movable    = (*Surface)(nil)
	_ desktop.Mouseable = (*Surface)(nil)
	_ desktop.Hoverable = (*Surface)(nil)
)

// NewSurface returns a Surface that calls onTouch.
func NewSurface(onTouch func(Touch)) *Surface {
	s := &Surface{onTouch: onTouch}
	s.ExtendBaseWidget(s)
	return s
}

// CreateRenderer implements fyne.Widget.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// TouchDown implements mobile.Touchable.
func (s *Surface) TouchDown(e *mobile.TouchEvent) { s.onTouch(Touch{TouchBegan, e.ID, e.Position}) }

// TouchMoved implements mobile.Movable.
func (s *Surface) TouchMoved(e *mobile.TouchEvent) { s.onTouch(Touch{TouchMoved, e.ID, e.Position}) }

// TouchUp implements mobile.Touchable.
func (s *Surface) TouchUp(e *mobile.TouchEvent) { s.onTouch(Touch{TouchEnded, e.ID, e.Position}) }

// TouchCancel implements mobile.Touchable.
func (s *Surface) TouchCancel(e *mobile.TouchEvent) {
	s.onTouch(Touch{Phase: TouchCancelled, Finger: e.ID})
}

// MouseDown implements desktop.Mouseable.
func (s *Surface) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		s.mouseDown = true
		s.onTouch(Touch{Phase: TouchBegan, Position: e.Position})
	}
}

// MouseUp implements desktop.Mouseable.
func (s *Surface) MouseUp(e *desktop.MouseEvent) {
	if s.mouseDown && e.Button == desktop.MouseButtonPrimary {
		s.mouseDown = false
		s.onTouch(Touch{Phase: TouchEnded, Position: e.Position})
	}
}

// MouseIn implements desktop.Hoverable.
func (s *Surface) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements desktop.Hoverable.
func (s *Surface) MouseMoved(e *desktop.MouseEvent) {
	if s.mouseDown {
		s.onTouch(Touch{Phase: TouchMoved, Position: e.Position})
	}
}

// MouseOut implements desktop.Hoverable.
func (s *Surface) MouseOut() {
	if s.mouseDown {
		s.mouseDown = false
		s.onTouch(Touch{Phase: TouchCancelled})
	}
}
