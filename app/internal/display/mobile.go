//go:build mobile || android || ios

package display

import "time"

// connect has nothing to try: the mobile driver does not use GLFW.
func connect() error { return nil }

// AwaitEvents only sleeps, and is not needed: the mobile driver delivers each touch as it comes.
func AwaitEvents(longest time.Duration) { time.Sleep(longest) }
