package platform

import (
	"image"
	"slices"
)

// Placement is where a window lies among the monitors, in the window system's units.
type Placement struct {
	Window   image.Rectangle
	Monitors []image.Rectangle
}

// FillsMonitor goes by size alone: a resize is reported before its move, and Wayland tells no position.
func (p Placement) FillsMonitor() bool {
	return slices.ContainsFunc(p.Monitors, func(m image.Rectangle) bool { return m.Size() == p.Window.Size() })
}
