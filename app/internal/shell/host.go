package shell

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"minofall/app/internal/input"
	"minofall/app/internal/platform"
	"minofall/app/internal/text"
)

// Host is the shell as one screen sees it. It can reach no other screen.
type Host struct {
	Words   *text.Catalogue
	Device  platform.Device
	Dialogs *Dialogs
	Presses *input.Presses

	shell   *Shell
	route   Route
	screen  Screen
	onClose func()
	// life ends when the screen closes.
	life    context.Context
	endLife context.CancelFunc
}

func newHost(s *Shell, route Route) *Host {
	h := &Host{Words: s.config.Words, Device: s.config.Device, Dialogs: s.Dialogs, Presses: s.keys.presses, shell: s, route: route}
	h.life, h.endLife = context.WithCancel(context.Background())
	return h
}

func (h *Host) showing() bool { return h.life.Err() == nil && h.shell.stack[len(h.shell.stack)-1] == h }

// Refresh builds the screen again, with the focus and the scrolling where they
// were. A screen that is covered is built when it next shows.
func (h *Host) Refresh() {
	if h.showing() {
		h.shell.Refresh()
	}
}

// Reset is Refresh from the top of the page, with the focus on its main button.
func (h *Host) Reset() {
	if h.showing() {
		h.shell.show()
	}
}

// Close closes the screen and any above it, and shows the one beneath. The first screen stays.
func (h *Host) Close() {
	if i := slices.Index(h.shell.stack, h); i > 0 {
		h.shell.closeAbove(i)
		h.shell.show()
	}
}

// Dismiss is Close for a screen whose place another is about to take. It shows nothing: Push must follow.
func (h *Host) Dismiss() {
	if i := slices.Index(h.shell.stack, h); i > 0 {
		h.shell.closeAbove(i)
	}
}

// OnClose lets whoever opened the screen hear that it has closed.
func (h *Host) OnClose(f func()) { h.onClose = f }

// NewJob returns a Job that is cancelled when the screen closes.
func (h *Host) NewJob() *Job { return &Job{shell: h.shell, life: h.life} }

// Size returns the room that the screen has.
func (h *Host) Size() fyne.Size { return h.shell.frame.Size() }

// HasOverlay reports whether a dialog or a pop-up lies over the screen.
func (h *Host) HasOverlay() bool { return h.shell.hasOverlay() }

// NoteInput has the next frame come at once. The shell does this itself for keys.
func (h *Host) NoteInput() { h.shell.pacer.noteInput() }

func (h *Host) end() {
	h.endLife()
	if closer, ok := h.screen.(Closer); ok {
		closer.Close()
	}
	if h.onClose != nil {
		h.onClose()
	}
}
