package platform

import (
	"runtime"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

// Device is what differs from one system to another. It is plain data, so that
// a test can stand in for any of them.
type Device struct {
	// Touch is set on a phone or tablet.
	Touch bool
	// OSBlocksUIThread is set where a menu or a dragged title bar stops the frames.
	OSBlocksUIThread bool
	// SystemFilePicker is set where the system's own picker replaces Fyne's file dialog.
	SystemFilePicker bool
	// AwaitEvents sleeps until the window has an event, for at most the time given,
	// and runs its handlers. It is nil where the driver delivers input as it comes.
	AwaitEvents func(longest time.Duration)
}

// Detect describes the device that the driver runs on.
func Detect(driver fyne.Driver) Device {
	d := Device{
		Touch:            driver.Device().IsMobile(),
		OSBlocksUIThread: runtime.GOOS == "darwin" || runtime.GOOS == "windows",
		SystemFilePicker: runtime.GOOS == "android" || runtime.GOOS == "ios",
	}
	if !d.Touch {
		d.AwaitEvents = awaitEvents
	}
	return d
}

// KeepScreenOn stops a phone's screen from dimming, or lets it again. A desktop
// is left alone: on Linux the call blocks on D-Bus, and the keys keep the screen on.
func (d Device) KeepScreenOn(on bool) {
	if d.Touch {
		fyne.CurrentApp().Driver().SetDisableScreenBlanking(on)
	}
}

// LeaveApp hands Back to a phone's system, which puts the app away. A desktop does nothing.
func LeaveApp() {
	if phone, ok := fyne.CurrentApp().Driver().(mobile.Driver); ok {
		phone.GoBack()
	}
}
