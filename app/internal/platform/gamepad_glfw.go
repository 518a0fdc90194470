//go:build !mobile && !android && !ios

package platform

import (
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"minofall/storage"
)

// mappingsVariable holds more layouts of pads, in SDL's format. Steam sets it too.
const mappingsVariable = "SDL_GAMECONTROLLERCONFIG"

// joysticks follows GLFW's list of devices, so that nothing is asked of it while no pad is plugged in.
type joysticks struct {
	started bool
	// arrived waits for the next read, as GLFW calls back in the midst of changing its list.
	arrived []glfw.Joystick
	pads    []joystick
	lastID  GamepadID
}

type joystick struct {
	glfw.Joystick
	id   GamepadID
	name string
}

func gamepadReader() func() []Gamepad { return new(joysticks).read }

func (j *joysticks) read() (pads []Gamepad) {
	if !j.started {
		j.start()
	}
	for len(j.arrived) > 0 {
		device := j.arrived[0]
		j.arrived = j.arrived[1:]
		if device.IsGamepad() || guessLayout(device) {
			j.lastID++
			j.pads = append(j.pads, joystick{device, j.lastID, device.GetName()})
		}
	}
	for _, pad := range slices.Clone(j.pads) { // reading one may find that it has gone
		if state := pad.GetGamepadState(); state != nil {
			pads = append(pads, pad.describe(state))
		}
	}
	return pads
}

func (j *joysticks) start() {
	j.started = true
	for line := range strings.Lines(os.Getenv(mappingsVariable)) {
		if err := addMapping(line); err != nil {
			fyne.LogError("Skipping a line of "+mappingsVariable, err)
		}
	}
	for device := glfw.Joystick1; device <= glfw.JoystickLast; device++ {
		if device.Present() {
			j.arrived = append(j.arrived, device)
		}
	}
	glfw.SetJoystickCallback(func(device glfw.Joystick, event glfw.PeripheralEvent) {
		j.pads = slices.DeleteFunc(j.pads, func(pad joystick) bool { return pad.Joystick == device })
		j.arrived = slices.DeleteFunc(j.arrived, func(other glfw.Joystick) bool { return other == device })
		if event == glfw.Connected {
			j.arrived = append(j.arrived, device)
		}
	})
}

func (j joystick) describe(state *glfw.GamepadState) Gamepad {
	pad := Gamepad{
		ID: j.id, Name: j.name, X: float64(state.Axes[glfw.AxisLeftX]), Y: float64(state.Axes[glfw.AxisLeftY]),
		LeftTrigger: float64(state.Axes[glfw.AxisLeftTrigger]), RightTrigger: float64(state.Axes[glfw.AxisRightTrigger]),
	}
	for button, key := range [...]storage.Key{
		glfw.ButtonA: "Pad A", glfw.ButtonB: "Pad B", glfw.ButtonX: "Pad X", glfw.ButtonY: "Pad Y",
		glfw.ButtonLeftBumper: "Pad LB", glfw.ButtonRightBumper: "Pad RB", glfw.ButtonLeftThumb: "Pad LS", glfw.ButtonRightThumb: "Pad RS",
		glfw.ButtonBack: "Pad Back", glfw.ButtonStart: "Pad Start", // the guide button is the system's
		glfw.ButtonDpadUp: "Pad Up", glfw.ButtonDpadDown: "Pad Down", glfw.ButtonDpadLeft: "Pad Left", glfw.ButtonDpadRight: "Pad Right",
	} {
		if key != "" && state.Buttons[button] == glfw.Press {
			pad.Down = append(pad.Down, key)
		}
	}
	return pad
}

// guessLayout reports whether it made a pad of a device that GLFW does not list. Linux's drivers for
// Xbox and PlayStation pads give every model one layout, which the number of its controls tells.
func guessLayout(device glfw.Joystick) bool {
	const (
		axes, hats = 6, 1
		shared     = "a:b0,b:b1,leftshoulder:b4,rightshoulder:b5,leftx:a0,lefty:a1,lefttrigger:a2,righttrigger:a5," +
			"dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
	)
	if runtime.GOOS != "linux" || len(device.GetAxes()) != axes || len(device.GetHats()) != hats {
		return false
	}
	own, known := map[int]string{
		11: "x:b2,y:b3,back:b6,start:b7,leftstick:b9,rightstick:b10,",
		13: "x:b3,y:b2,back:b8,start:b9,leftstick:b11,rightstick:b12,",
	}[len(device.GetButtons())-4*hats] // GLFW lists a hat as four buttons too
	if !known {
		return false
	}
	if err := addMapping(device.GetGUID() + ",Gamepad," + shared + own); err != nil {
		fyne.LogError("Leaving a gamepad unused", err)
	}
	return device.IsGamepad()
}

// addMapping takes the error of a malformed line from the binding, which would panic with it in its next call.
func addMapping(line string) error {
	glfw.GetError() // clears an earlier one, which the binding has dealt with
	glfw.UpdateGamepadMappings(line)
	if code, description := glfw.GetError(); code != glfw.NoError {
		return errors.New(description)
	}
	return nil
}
