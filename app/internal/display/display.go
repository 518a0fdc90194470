// Package display tells whether a window can be opened. Fyne itself finds out
// too late, and ends in a stack trace.
package display

import (
	"errors"
	"os"
	"runtime"
)

// Check returns an error that names the cause if there is no display to open a window on.
func Check() error {
	switch runtime.GOOS {
	case "windows", "darwin", "ios", "android":
		return nil
	}
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set")
	}
	return connect()
}
