//go:build !mobile && !android && !ios

package platform

import (
	"fmt"
	"image"
	"io"
	"log"
	"os"
	"runtime"
	"time"

	"fyne.io/fyne/v2"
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

// wake ends awaitEvents, from any goroutine. GLFW must be running.
func wake() { glfw.PostEmptyEvent() }

// desktopSize returns the main monitor less the system's bars, in about the units that
// Fyne will use there: it tells its scale only once a window is open. GLFW must be running.
func desktopSize() fyne.Size {
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return fyne.Size{}
	}
	_, _, width, height := monitor.GetWorkarea()
	millimetres, _ := monitor.GetPhysicalSize()
	scale := float32(1)
	switch mode := monitor.GetVideoMode(); {
	case runtime.GOOS == "windows":
		scale, _ = monitor.GetContentScale()
	case glfw.GetPlatform() == glfw.PlatformX11 && mode != nil && millimetres > 100: // some give a size that cannot be
		const pixelsPerMillimetre = 120 / 25.4
		scale = max(float32(mode.Width)/float32(millimetres)/pixelsPerMillimetre, 1)
	}
	return fyne.NewSize(float32(width)/scale, float32(height)/scale)
}

// glfwWindow returns the window behind one of Fyne's that is open, or nil under another driver.
func glfwWindow(window fyne.Window) (native *glfw.Window) {
	if drawn, ok := window.(interface{ RunWithContext(f func()) }); ok {
		drawn.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	return native
}

func locate(window fyne.Window) (p Placement) {
	native := glfwWindow(window)
	if native == nil {
		return p
	}
	p.Window.Max = image.Pt(native.GetSize())
	hasPositions := glfw.GetPlatform() != glfw.PlatformWayland
	if hasPositions {
		p.Window = p.Window.Add(image.Pt(native.GetPos()))
	}
	for _, monitor := range glfw.GetMonitors() {
		mode := monitor.GetVideoMode()
		if mode == nil { // it has just been unplugged
			continue
		}
		area := image.Rect(0, 0, mode.Width, mode.Height)
		if hasPositions {
			area = area.Add(image.Pt(monitor.GetPos()))
		}
		p.Monitors = append(p.Monitors, area)
	}
	return p
}
