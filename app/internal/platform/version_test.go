package platform

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// checkedFyne is the version whose source the list below was checked against.
const checkedFyne = "v2.8.1"

const checkAgain = `Fyne has changed. Check each of these against its source, then set checkedFyne:
  platform/fyne.go           its Lifecycle still has SetOnStoppedHookExecuted, and writes Preferences from it
  platform/fyne.go           DefaultEmojiFont is a *StaticResource that is read on first use
  platform/glfw.go           its window has RunWithContext, which makes its GLFW window current
  platform/glfw.go           it uses the GLFW module that go.mod names, and polls it on the UI thread
  platform/glfw.go           GLFW is started by NewWindow, and X11's scale is the monitor's dots an inch over 120
  platform/gamepad_glfw.go   it sets no joystick callback of its own, and GLFW lists a hat as four buttons too
  platform/zoom.go           a new theme reads FYNE_SCALE, resizes the window, and drops the text's textures unless in full screen
  platform/keyboard_glfw.go  KeyEvent.Physical.ScanCode is GLFW's scancode
  platform/system_*.go       SetDisableScreenBlanking blocks on Linux, and on Android runs off the main thread
  platform/android           the activity loads the library on the main thread, and reports no change of focus
  platform/picker.go         phones use the system's picker, and iOS's files last only through the callback
  platform/device.go         iOS's drawloop blocks the main thread until a frame is published
  scripts/package/common.sh  its iOS app has no UIScene, which the iOS 27 SDK demands
  shell/keys.go              a key's KeyDown comes before its shortcut, with CurrentKeyModifiers set
  shell/fullscreen.go        FullScreen reports only its own request
  shell/picker.go            its file dialog still has the faults that are named there
  shell/pacer.go             it ticks at 60 Hz from OnStarted, and runs animations between input and paint
  look/fonts.go              a text's texture is kept by its colour, compared with ==, and not by its font
  text/breaks.go             it wraps words at each unicode.IsSpace, and nowhere else
  storage                    where it keeps preferences.json, and how it writes and watches it (docs/storage.md)
  docs/architecture.md       each row under "Working round Fyne"`

func TestFyneIsTheVersionThatWasChecked(t *testing.T) {
	version, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f={{.Version}}", "fyne.io/fyne/v2").Output()
	require.NoError(t, err)
	require.Equal(t, checkedFyne, strings.TrimSpace(string(version)), checkAgain)
}
