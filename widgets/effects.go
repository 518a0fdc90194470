package widgets

import (
	"image"
	"image/color"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/engine"
)

const (
	flashTime = 140 * time.Millisecond
	trailTime = 160 * time.Millisecond
	clearTime = 260 * time.Millisecond
	nudgeTime = 320 * time.Millisecond
	// mostLocksInAFrame allows for a slow frame, and for a replay at high speed.
	mostLocksInAFrame = 3
	// A piece starts to pale lockWarningTime before it locks, by a step every lockWarningStep.
	lockWarningTime, lockWarningStep engine.Millis = 300, 60
)

// effectTimes holds when each effect last began. Effects are drawn from these
// and the view alone, so they cannot hold up or alter the game.
type effectTimes struct {
	lock, levelUp    time.Time
	sparks, confetti burst
}

// startOnChange starts the effects for what has happened between two views.
func (t *effectTimes) startOnChange(before, after *engine.Board, now time.Time) {
	switch locked := after.Pieces - before.Pieces; {
	case locked < 0 || locked > mostLocksInAFrame: // a seek or an undo, not a lock that was seen to happen
		*t = effectTimes{}
		return
	case locked > 0:
		t.lock = now
	}
	if after.Level > before.Level {
		t.levelUp = now
	}
}

// effectLayer is all that the effects draw.
type effectLayer struct {
	trail, flash, clearBars, lockWarning [4]*canvas.Rectangle
	garbage                              *canvas.Rectangle
	// These lie under the pieces, where layeredRenderer puts them.
	danger           dangerGlow
	sweep            sweep
	sparks, confetti particlePool
	// nudged holds the whole picture.
	nudged fyne.Container
	// visibilityChanged notes that an update showed or hid one of them.
	visibilityChanged bool
}

func (l *effectLayer) create() (objects []fyne.CanvasObject) {
	patch := func() *canvas.Rectangle {
		rectangle := canvas.NewRectangle(color.NRGBA{})
		objects = append(objects, rectangle)
		return rectangle
	}
	for _, group := range []*[4]*canvas.Rectangle{&l.trail, &l.flash, &l.clearBars, &l.lockWarning} {
		for i := range group {
			group[i] = patch()
		}
	}
	l.garbage = patch()
	return objects
}

func (l *effectLayer) update(r *boardRenderer) (visibilityChanged bool) {
	l.visibilityChanged = false
	l.drawTrail(r)
	l.drawFlash(r)
	l.drawClearBars(r)
	l.drawLockWarning(r)
	l.drawGarbage(r)
	l.drawNudge(r)
	started := &r.board.started
	changed := [...]bool{
		l.visibilityChanged, l.danger.draw(r), l.sweep.draw(r),
		l.sparks.draw(r, &started.sparks), l.confetti.draw(r, &started.confetti),
	}
	return slices.Contains(changed[:], true)
}

// fractionLeft falls from 1 to 0 over an effect's time.
func fractionLeft(now, start time.Time, length time.Duration) float64 {
	if start.IsZero() {
		return 0
	}
	return clamp01(1 - float64(now.Sub(start))/float64(length))
}

// show draws a patch over an area of the picture, or hides it if nothing would be seen.
func (l *effectLayer) show(r *boardRenderer, patch *canvas.Rectangle, area image.Rectangle, c color.NRGBA) {
	area = area.Intersect(image.Rectangle{Max: r.metrics.size})
	visible := c.A > 0 && !area.Empty() && !r.board.concealed
	l.visibilityChanged = setVisible(patch, visible) || l.visibilityChanged
	if !visible {
		return
	}
	r.metrics.place(patch, area)
	if patch.FillColor != c {
		patch.FillColor = c
		patch.Refresh()
	}
}

// drawTrail streaks each column of a hard drop, above the piece's top cell in it.
func (l *effectLayer) drawTrail(r *boardRenderer) {
	lock := &r.board.view.LastLock
	left := fractionLeft(r.board.now, r.board.started.lock, trailTime)
	for i, at := range lock.Figure.Points {
		rows := int(math.Ceil(float64(lock.Dropped) * left))
		for _, other := range lock.Figure.Points {
			if other.X == at.X && other.Y > at.Y {
				rows = 0
			}
		}
		at.Y++
		l.show(r, l.trail[i], r.metrics.area(at, 1, rows), faded(r.tiles.colour(lock.Figure.Tint), 0.2*left))
	}
}

func (l *effectLayer) drawFlash(r *boardRenderer) {
	view := &r.board.view
	left := fractionLeft(r.board.now, r.board.started.lock, flashTime)
	for i, at := range view.LastLock.Figure.Points {
		opacity := 0.55 * left
		// After a clear, or rising garbage, the cells are no longer where they locked.
		if view.LastLock.Lines > 0 || view.Stack[at.Y][at.X].Piece != view.LastLock.Figure.Piece {
			opacity = 0
		}
		l.show(r, l.flash[i], r.metrics.area(at, 1, 1).Inset(1), faded(rgb(0xffffff), opacity))
	}
}

// drawClearBars lights each cleared row, and closes the light to a line.
func (l *effectLayer) drawClearBars(r *boardRenderer) {
	left := fractionLeft(r.board.now, r.board.started.lock, clearTime)
	y := 0
	for _, bar := range l.clearBars {
		for y < r.metrics.rows && !r.board.view.LastLock.Rows.Has(y) {
			y++
		}
		area := r.metrics.area(engine.Point{Y: y}, r.metrics.columns, 1)
		closed := int(float64(r.metrics.cell) / 2 * (1 - left))
		area.Min.Y, area.Max.Y = area.Min.Y+closed, area.Max.Y-closed
		l.show(r, bar, area, faded(rgb(0xffffff), 0.9*left))
		y++
	}
}

func (l *effectLayer) drawLockWarning(r *boardRenderer) {
	view := &r.board.view
	opacity := 0.0
	if r.board.style.Effects && view.LockIn > 0 && view.LockIn < lockWarningTime {
		steps := 1 + (lockWarningTime-view.LockIn)/lockWarningStep
		opacity = 0.1 * float64(steps)
	}
	for i, at := range view.Falling.Points {
		l.show(r, l.lockWarning[i], r.metrics.area(at, 1, 1).Inset(r.metrics.rim), faded(rgb(0xffffff), opacity))
	}
}

// drawNudge pushes the well down at a clear, and lets it spring back.
func (l *effectLayer) drawNudge(r *boardRenderer) {
	const deepest = 0.5 // of a cell, before damping
	sparks := &r.board.started.sparks
	left := fractionLeft(r.board.now, sparks.start, nudgeTime)
	depth := deepest * sparks.intensity * left * left * math.Sin(2*math.Pi*(1-left))
	at := fyne.NewPos(0, float32(math.Round(depth*float64(r.metrics.cell)))/r.metrics.scale)
	if l.nudged.Position() != at {
		l.nudged.Move(at)
	}
}

// drawGarbage is the meter of waiting rows. It is information, so it shows without effects too.
func (l *effectLayer) drawGarbage(r *boardRenderer) {
	view := &r.board.view
	var colour color.NRGBA
	if view.Garbage > 0 {
		colour = themeColor(theme.ColorNameError, r.board)
	}
	meter := r.metrics.area(engine.Point{}, 1, min(view.Garbage, view.Height))
	meter.Min.X, meter.Max.X = 0, r.metrics.rim+max(r.metrics.cell/6, 2)
	l.show(r, l.garbage, meter, colour)
}
