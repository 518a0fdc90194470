package platform

import (
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// Device is what differs from one system to another. It is plain data, so that
// a test can stand in for any of them.
type Device struct {
	// Touch is set on a phone or tablet.
	Touch bool
	// FreezeTime is how long a game may go without a frame before it pauses.
	FreezeTime time.Duration
	// StallsWithoutPaint is set where input waits, for up to 100 ms, until a frame is painted.
	StallsWithoutPaint bool
	// System is never nil.
	System System
	// FilePicker replaces the app's file dialog, unless it is nil.
	FilePicker FilePicker
	// AwaitEvents sleeps until the window has an event, for at most the time given,
	// and runs its handlers. It is nil where the driver delivers input as it comes.
	AwaitEvents func(longest time.Duration)
	// Wake ends AwaitEvents from any goroutine, and is set where that is.
	Wake func()
	// Locate tells where a window that is open lies, and DesktopSize how much room one that
	// has been made has to open in. They and Zoomer are nil on a phone.
	Locate      func(fyne.Window) Placement
	DesktopSize func() fyne.Size
	Zoomer      Zoomer
	// Gamepads returns the pads that are plugged in, as they are now. It is for the UI
	// thread of an open window, and is nil on a phone. No button ends AwaitEvents.
	Gamepads func() []Gamepad
	// Modifiers returns the modifier keys of the key event that is being handled.
	Modifiers func() fyne.KeyModifier
}

// Detect describes the device that the driver runs on.
func Detect(driver fyne.Driver) Device {
	d := Device{
		Touch:              driver.Device().IsMobile(),
		FreezeTime:         time.Second, // no slow frame is that long
		StallsWithoutPaint: runtime.GOOS == "ios",
		System:             newSystem(),
		Modifiers:          func() fyne.KeyModifier { return 0 },
	}
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		d.FreezeTime = 400 * time.Millisecond // an open menu or a dragged title bar stops the frames
	}
	if runtime.GOOS == "android" || runtime.GOOS == "ios" {
		d.FilePicker = phonePicker{}
	}
	if keyed, ok := driver.(desktop.Driver); ok {
		d.Modifiers, d.Gamepads = keyed.CurrentKeyModifiers, gamepadReader()
	}
	if !d.Touch {
		d.AwaitEvents, d.Wake = awaitEvents, wake
		d.Locate, d.DesktopSize, d.Zoomer = locate, desktopSize, newFyneScale()
	}
	return d
}

// LeaveApp hands Back to a phone's system, which puts the app away. A desktop does nothing.
func LeaveApp() {
	if phone, ok := fyne.CurrentApp().Driver().(mobile.Driver); ok {
		phone.GoBack()
	}
}
