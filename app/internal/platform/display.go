package platform

import (
	"errors"
	"os"
	"runtime"
)

// CheckDisplay returns an error that names the cause if there is no display to
// open a window on. Fyne itself finds out too late, and ends in a stack trace.
func CheckDisplay() error {
	switch runtime.GOOS {
	case "windows", "darwin", "ios", "android":
		return nil
	}
	if os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set")
	}
	return connect()
}
