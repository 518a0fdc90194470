package apptest

import (
	"slices"

	"minofall/app/internal/platform"
	"minofall/storage"
)

// Pad is a gamepad in a test's hands. As it is read with the frames, each of its methods lets one pass.
type Pad struct {
	driver *Driver
	state  platform.Gamepad
}

func (s *System) gamepads() (states []platform.Gamepad) {
	for _, pad := range s.pads {
		states = append(states, pad.state)
	}
	return states
}

// PlugIn returns a new pad, on which any buttons that are given are already down.
func (d *Driver) PlugIn(down ...storage.Key) *Pad {
	d.System.lastPad++
	pad := &Pad{d, platform.Gamepad{ID: d.System.lastPad, Name: "Test pad", Down: down, LeftTrigger: -1, RightTrigger: -1}}
	d.System.pads = append(d.System.pads, pad)
	d.Wait(Frame)
	return pad
}

// Unplug takes the pad away as it is.
func (p *Pad) Unplug() {
	system := p.driver.System
	system.pads = slices.DeleteFunc(system.pads, func(other *Pad) bool { return other == p })
	p.driver.Wait(Frame)
}

// Hold has these buttons down, and no others.
func (p *Pad) Hold(buttons ...storage.Key) {
	p.state.Down = buttons
	p.driver.Wait(Frame)
}

// Press presses and releases each button in turn.
func (p *Pad) Press(buttons ...storage.Key) {
	for _, button := range buttons {
		p.Hold(button)
		p.Hold()
	}
}

// Tilt moves the stick. Up is at a y of -1.
func (p *Pad) Tilt(x, y float64) {
	p.state.X, p.state.Y = x, y
	p.driver.Wait(Frame)
}
