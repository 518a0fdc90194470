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

// Monitor returns the monitor that the middle of the window is on, or else the first, or else the window itself.
func (p Placement) Monitor() image.Rectangle {
	middle := p.Window.Min.Add(p.Window.Max).Div(2)
	if len(p.Monitors) == 0 {
		return p.Window
	}
	return p.Monitors[max(slices.IndexFunc(p.Monitors, middle.In), 0)]
}

// FillsMonitor goes by size alone: a resize is reported before its move, and Wayland tells no position.
func (p Placement) FillsMonitor() bool {
	return slices.ContainsFunc(p.Monitors, func(m image.Rectangle) bool { return m.Size() == p.Window.Size() })
}
