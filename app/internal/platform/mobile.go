//go:build mobile || android || ios

package platform

import (
	"time"

	"fyne.io/fyne/v2"
)

// connect has nothing to try: the mobile driver does not use GLFW.
func connect() error { return nil }

// awaitEvents only sleeps, and is not needed: the mobile driver delivers each touch as it comes.
func awaitEvents(longest time.Duration) { time.Sleep(longest) }

// wake has nothing to end, and desktopSize nothing to measure.
func wake()                  {}
func desktopSize() fyne.Size { return fyne.Size{} }

// locate knows of no monitor.
func locate(fyne.Window) Placement { return Placement{} }

// DetectKeyboard returns the zero Keyboard: Fyne's mobile driver reports no scancodes.
func DetectKeyboard(fyne.Window) Keyboard { return Keyboard{} }

// gamepadReader returns nil: Fyne's mobile driver passes on no pad.
func gamepadReader() func() []Gamepad { return nil }
