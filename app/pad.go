package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input/touch"
	"minofall/engine"
)

// pad draws the on-screen buttons: a cluster of four under each thumb. They
// are only pictures; the touch surface over them does the rest.
type pad struct {
	// clusters holds the left and the right one, each row by row. A button that the rules lack is nil.
	clusters [2][4]*padKey
}

type padKey struct {
	button engine.Button
	root   *fyne.Container
	face   *canvas.Rectangle
}

func newPad(u *ui, rules engine.Traits) *pad {
	key := func(exists bool, b engine.Button, mark fyne.CanvasObject) *padKey {
		if !exists {
			return nil
		}
		k := &padKey{button: b, face: newPanel()}
		k.face.FillColor = theme.Color(theme.ColorNameButton)
		k.root = container.NewStack(k.face, container.NewCenter(mark))
		return k
	}
	icon := func(resource fyne.Resource) fyne.CanvasObject {
		return atLeast(fyne.NewSquareSize(30), widget.NewIcon(resource))
	}
	word := func(label string) fyne.CanvasObject { return boldText(label, 14, theme.ColorNameForeground) }
	p := &pad{clusters: [2][4]*padKey{{
		key(true, engine.Left, icon(theme.NavigateBackIcon())),
		key(true, engine.Right, icon(theme.NavigateNextIcon())),
		key(true, engine.SoftDrop, icon(theme.MoveDownIcon())),
		key(rules.Hold, engine.Hold, word(u.say("Hold"))),
	}, {
		key(true, engine.TurnAnticlockwise, icon(theme.ContentUndoIcon())),
		key(true, engine.TurnClockwise, icon(theme.ContentRedoIcon())),
		key(rules.HalfTurn, engine.TurnHalf, word("180°")),
		key(rules.HardDrop, engine.HardDrop, icon(theme.DownloadIcon())),
	}}}
	if u.settings.LeftHanded {
		// The upper rows keep their order, so that left stays on the left.
		for i := range p.clusters {
			p.clusters[i][2], p.clusters[i][3] = p.clusters[i][3], p.clusters[i][2]
		}
		p.clusters[0], p.clusters[1] = p.clusters[1], p.clusters[0]
	}
	return p
}

func (p *pad) keys() (keys []*padKey) {
	for _, cluster := range p.clusters {
		for _, key := range cluster {
			if key != nil {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

func (p *pad) objects() (objects []fyne.CanvasObject) {
	for _, key := range p.keys() {
		objects = append(objects, key.root)
	}
	return objects
}

// padPitch returns the width and height that one button takes, with the space around it.
func padPitch(r rect, upright bool) (width, height float32) {
	least := fingertip + gap
	height = min(max(r.h/11, least), 92)
	if upright {
		return min((r.w-3*gap)/4, 110), height
	}
	return min(max(r.w/11, least), 100), max(height, 68)
}

// arrange puts the clusters in the lower corners, and returns the room that is left.
func (p *pad) arrange(r rect, upright bool) rect {
	width, height := padPitch(r, upright)
	corners := [2]float32{gap / 2, r.w - gap/2 - 2*width}
	for side, cluster := range p.clusters {
		for i, key := range cluster {
			if key != nil {
				x, y := corners[side]+float32(i%2)*width, r.h-gap/2-float32(2-i/2)*height
				rect{x, y, width, height}.inset(gap/2, gap/2).place(key.root)
			}
		}
	}
	if upright {
		r.cutBottom(2 * height)
		return r
	}
	return r.inset(2*width, 0)
}

// at finds the button under a point. The gaps between buttons count as part of them.
func (p *pad) at(point fyne.Position) (engine.Button, bool) {
	for _, key := range p.keys() {
		area := touch.AreaOf(key.root)
		area.Position, area.Size = area.SubtractXY(gap/2, gap/2), area.AddWidthHeight(gap, gap)
		if area.Contains(point) {
			return key.button, true
		}
	}
	return 0, false
}

func (p *pad) light(b engine.Button, down bool) {
	name := theme.ColorNameButton
	if down {
		name = theme.ColorNameInputBorder
	}
	for _, key := range p.keys() {
		if key.button == b {
			key.face.FillColor = theme.Color(name)
			key.face.Refresh()
		}
	}
}
