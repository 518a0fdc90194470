//go:build !mobile && !android && !ios

package platform

import (
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// connect starts GLFW and stops it again, so that Fyne can start it in its own way.
func connect() (err error) {
	// The binding logs a failed start and returns no error; the next call then panics.
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	defer func() {
		if recover() != nil || err != nil {
			err = fmt.Errorf("cannot connect to the display (DISPLAY=%q, WAYLAND_DISPLAY=%q)",
				os.Getenv("DISPLAY"), os.Getenv("WAYLAND_DISPLAY"))
		}
	}()
	if err := glfw.Init(); err != nil {
		return err
	}
	glfw.PollEvents()
	glfw.Terminate()
	return nil
}

// awaitEvents sleeps until the window system has an event, for at most the time
// given, and runs the handlers of any that came. It must be called on the UI thread.
func awaitEvents(longest time.Duration) {
	runtime.Gosched() // so that Go's monitor thread does not count a run of waits as one
	glfw.WaitEventsTimeout(longest.Seconds())
}
