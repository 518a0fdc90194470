//go:build mobile || android || ios

package platform

import "time"

// connect has nothing to try: the mobile driver does not use GLFW.
func connect() error { return nil }

// awaitEvents only sleeps, and is not needed: the mobile driver delivers each touch as it comes.
func awaitEvents(longest time.Duration) { time.Sleep(longest) }

// DetectKeyboard returns the zero Keyboard: Fyne's mobile driver reports no scancodes.
func DetectKeyboard() Keyboard { return Keyboard{} }
