package apptest

import (
	"minofall/app/internal/haptic"
	"minofall/app/internal/platform"
)

// System is a platform.System that notes what it is asked for.
type System struct {
	// Running is what it was last told.
	Running bool
	Pulses  []haptic.Pulse
	// Interruption is set by a test, and cleared when the app asks.
	Interruption bool
	// pads is those that a test has plugged in, and lastPad the ID of the latest.
	pads    []*Pad
	lastPad platform.GamepadID
}

// SetRunning implements platform.System.
func (s *System) SetRunning(running bool) { s.Running = running }

// Interrupted implements platform.System.
func (s *System) Interrupted() (interrupted bool) {
	interrupted, s.Interruption = s.Interruption, false
	return interrupted
}

// Vibrate implements platform.System.
func (s *System) Vibrate(pulse haptic.Pulse) { s.Pulses = append(s.Pulses, pulse) }
