package shell

import (
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/storage"
)

// Screen is one page of the app. It keeps its state in its own fields, never in
// its widgets, so that a new language or theme only has to build it again. It
// takes part in more by implementing any of the interfaces below.
type Screen interface {
	Build(*kit.Builder) fyne.CanvasObject
}

// Opener is a screen with work to start. Open runs once, after the screen is first shown.
type Opener interface{ Open() }

// Ticker is a screen that moves. Tick runs before each frame while it is showing,
// which is only twice a second unless it is also Paced.
type Ticker interface{ Tick(now time.Time) }

// KeyDownHandler is a screen with keys of its own. KeyDown reports whether it took the key.
type KeyDownHandler interface{ KeyDown(storage.Key) bool }

// KeyUpHandler is a screen on which keys are held.
type KeyUpHandler interface{ KeyUp(storage.Key) }

// PadHandler is a screen that tells one pad from another. It gets their buttons here, and not in
// KeyDown and KeyUp. PadDown reports false to have the shell steer with the button.
type PadHandler interface {
	PadDown(input.Pad, storage.Key) bool
	PadUp(input.Pad, storage.Key)
}

// Playable is a screen whose keys are at times a game's. While it is InPlay, a Ctrl that
// is bound makes no shortcuts, no arrow moves the focus, and keys that waited out a freeze are dropped.
type Playable interface{ InPlay() bool }

// Runner is a screen on which a game runs, to be played or watched. While it is
// Running the screen stays on, and the system is watched for a reason to pause.
type Runner interface{ Running() bool }

// Undoer is a screen that takes the system's shortcuts for undo and redo.
type Undoer interface {
	Undo()
	Redo()
}

// Copier is a screen that takes the system's shortcuts for copy and paste, unless a text field has the focus.
type Copier interface {
	Copy()
	Paste()
}

// BackHandler is a screen with a step of its own to take back. Back reports whether it took one.
type BackHandler interface{ Back() bool }

// Suspender is a screen that stops when it is covered, or when the window loses the focus.
type Suspender interface{ Suspend() }

// Closer is a screen with something to end. Close must touch no widget, as it
// also runs after the window has gone.
type Closer interface{ Close() }

// Paced is a screen that is not always Idle.
type Paced interface{ Pace() Pace }

// Pace is how a frame spends its idle time.
type Pace uint8

// The paces.
const (
	// Steady leaves the frames to Fyne.
	Steady Pace = iota
	// Alert paints an input the moment that it arrives.
	Alert
	// Idle dozes until the window has an event, or something is posted to it.
	Idle
)

// SteadyIf returns the pace of a screen that is still unless something on it is moving.
func SteadyIf(moving bool) Pace {
	if moving {
		return Steady
	}
	return Idle
}
