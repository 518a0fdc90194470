// Package shell runs the window: its stack of screens, its keys and pads, dialogs and
// notices, work in the background, and the frames. It knows no screen by name.
package shell

import (
	"slices"
	"sync"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/platform"
	"minofall/app/internal/text"
)

// The window never shrinks below what a small phone has, either way up.
const (
	MinWidth  = 320
	MinHeight = 300
)

// Config is what a Shell is made from.
type Config struct {
	Window fyne.Window
	Device platform.Device
	Words  *text.Catalogue
	Keymap *input.Keymap
	// Post runs a function on the UI thread, later. It is fyne.Do, except in tests.
	Post func(func())
}

// Route names a kind of screen, so that one that is open can be returned to.
type Route string

// Shell is the window's stack of screens. Apart from Post and Closed, it belongs to the UI thread.
type Shell struct {
	Dialogs *Dialogs
	// Kit takes the window's keys.
	Kit *kit.Kit
	// OnShow, if set, runs whenever a screen has been shown.
	OnShow func()
	// OnMenu, if set, opens the menu for a gamepad, which cannot reach the menu bar.
	OnMenu func()

	config Config
	stack  []*Host // the last one is showing
	// page is the screen that is showing, as it was last built; frame holds its root.
	page       *kit.Page
	frame      *fyne.Container
	pacer      pacer
	keys       *keyHandler
	pads       *padHandler
	labels     labels
	fullScreen fullScreen
	zoom       *zoom
	// running is what the system was last told.
	running bool
	// unseen is in no window. Refreshing it has a frame painted, at no other cost.
	unseen fyne.CanvasObject

	jobs   sync.WaitGroup
	closed atomic.Bool
}

// New fills the window. The first screen stays at the bottom of the stack, and
// is not built until something returns to it.
func New(config Config, route Route, first func(*Host) Screen) *Shell {
	s := &Shell{config: config, page: new(kit.Page), frame: container.NewStack(), unseen: new(canvas.Rectangle)}
	s.pacer.awaitEvents, s.pacer.wake = config.Device.AwaitEvents, config.Device.Wake
	s.zoom = &zoom{window: config.Window, zoomer: config.Device.Zoomer, factor: 1}
	s.fullScreen = fullScreen{window: config.Window, zoom: s.zoom, locate: config.Device.Locate}
	s.keys = &keyHandler{shell: s, presses: input.NewPresses(config.Keymap, config.Device)}
	s.pads = &padHandler{shell: s, presses: s.keys.presses, steering: steering{shell: s}}
	s.labels.shell = s
	s.Kit = kit.New(config.Window.Canvas(), config.Words, config.Device.Touch, s.keys)
	s.addEditingShortcuts()
	s.Dialogs = newDialogs(s)
	config.Window.SetContent(kit.Settled(s.zoom.leastSize,
		container.NewBorder(nil, s.Dialogs.banner.root, nil, nil, s.frame, s.Dialogs.toast.root)))
	s.add(route, first)
	return s
}

func (s *Shell) add(route Route, newScreen func(*Host) Screen) {
	host := newHost(s, route)
	host.screen = newScreen(host)
	s.stack = append(s.stack, host)
}

func (s *Shell) top() Screen { return s.stack[len(s.stack)-1].screen }

// Showing returns the route of the screen on top.
func (s *Shell) Showing() Route { return s.stack[len(s.stack)-1].route }

// Push opens a screen over the others.
func (s *Shell) Push(route Route, newScreen func(*Host) Screen) {
	s.Suspend()
	s.add(route, newScreen)
	s.show()
	if opener, ok := s.top().(Opener); ok {
		opener.Open()
	}
}

// ReturnTo closes the screens above a route's topmost one and shows that, or reports that none is open.
func (s *Shell) ReturnTo(route Route) bool {
	for i, h := range slices.Backward(s.stack) {
		if h.route == route {
			s.closeAbove(i + 1)
			s.show()
			return true
		}
	}
	return false
}

// Unwind closes all but the first screen, and shows nothing: Push or ReturnTo must follow.
func (s *Shell) Unwind() { s.closeAbove(1) }

func (s *Shell) closeAbove(keep int) {
	for len(s.stack) > keep {
		s.stack[len(s.stack)-1].end()
		s.stack = slices.Delete(s.stack, len(s.stack)-1, len(s.stack))
	}
}

// Suspend stops the screen that is showing, which pauses a game.
func (s *Shell) Suspend() {
	if suspender, ok := s.top().(Suspender); ok {
		suspender.Suspend()
	}
	s.noteRunning() // an app that is put away gets no further frame
}

// show builds the top screen, and gives the focus to its main control.
func (s *Shell) show() {
	if !s.hasOverlay() { // a dialog keeps its focus while the screen beneath it changes
		s.config.Window.Canvas().Unfocus()
	}
	s.config.Keymap.Seats = nil
	s.page, s.labels.builtForPad = s.Kit.Build(s.top().Build), s.config.Keymap.OnPad
	s.frame.Objects = []fyne.CanvasObject{s.page.Root}
	s.frame.Refresh()
	kit.Settle(s.frame)
	s.page.FocusMain()
	if s.OnShow != nil {
		s.OnShow()
	}
}

// Refresh builds the top screen again, with the focus and the scrolling where they were.
func (s *Shell) Refresh() {
	earlier, focused := s.page, s.config.Window.Canvas().Focused()
	s.show()
	s.page.TakeOver(earlier, focused)
}

// hasOverlay reports whether a dialog or a pop-up lies over the screen.
func (s *Shell) hasOverlay() bool { return s.config.Window.Canvas().Overlays().Top() != nil }

// Post runs f on the UI thread, and ends a doze to do so.
func (s *Shell) Post(f func()) {
	s.pacer.notePosted()
	s.postWhileOpen(func() {
		s.pacer.noteDelivered()
		f()
	})
}

// postWhileOpen drops f if the window has closed by its turn: Fyne would run
// it on the caller's goroutine, with no screen left to show anything on.
func (s *Shell) postWhileOpen(f func()) {
	s.config.Post(func() {
		if !s.Closed() {
			f()
		}
	})
}

// Closed reports whether Close has been called.
func (s *Shell) Closed() bool { return s.closed.Load() }

// Close closes every screen, which saves a game in progress, and waits for the jobs.
func (s *Shell) Close() {
	s.closed.Store(true)
	s.closeAbove(0)
	s.setRunning(false)
	s.jobs.Wait()
}
