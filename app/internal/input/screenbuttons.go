package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input/touch"
	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
)

// ScreenButtons is the on-screen buttons as a Source: a cluster of four under
// each thumb. Its objects are only pictures: lay a touch surface over them, and
// give its events to Read.
type ScreenButtons struct {
	touch.Buttons
	// clusters holds the left and the right one, each row by row. A button that the rules lack is nil.
	clusters [2][4]*screenButton
}

type screenButton struct {
	button engine.Button
	root   *fyne.Container
	face   *canvas.Rectangle
}

// NewScreenButtons returns the buttons that the rules have.
func NewScreenButtons(words *text.Catalogue, game touch.Game, rules engine.Traits, leftHanded bool) *ScreenButtons {
	key := func(exists bool, b engine.Button, mark fyne.CanvasObject) *screenButton {
		if !exists {
			return nil
		}
		k := &screenButton{button: b, face: kit.Panel()}
		k.face.FillColor = theme.Color(theme.ColorNameButton)
		k.root = container.NewStack(k.face, container.NewCenter(mark))
		return k
	}
	icon := func(resource fyne.Resource) fyne.CanvasObject {
		return kit.AtLeast(fyne.NewSquareSize(30), widget.NewIcon(resource))
	}
	word := func(label string) fyne.CanvasObject { return kit.BoldText(label, 14, theme.ColorNameForeground) }
	s := &ScreenButtons{clusters: [2][4]*screenButton{{
		key(true, engine.Left, icon(theme.NavigateBackIcon())),
		key(true, engine.Right, icon(theme.NavigateNextIcon())),
		key(true, engine.SoftDrop, icon(theme.MoveDownIcon())),
		key(rules.Hold, engine.Hold, word(words.Say("Hold"))),
	}, {
		key(true, engine.TurnAnticlockwise, icon(theme.ContentUndoIcon())),
		key(true, engine.TurnClockwise, icon(theme.ContentRedoIcon())),
		key(rules.HalfTurn, engine.TurnHalf, word("180°")),
		key(rules.HardDrop, engine.HardDrop, icon(theme.DownloadIcon())),
	}}}
	s.Game, s.At, s.Lit = game, s.at, s.light
	if leftHanded {
		// The upper rows keep their order, so that left stays on the left.
		for i := range s.clusters {
			s.clusters[i][2], s.clusters[i][3] = s.clusters[i][3], s.clusters[i][2]
		}
		s.clusters[0], s.clusters[1] = s.clusters[1], s.clusters[0]
	}
	return s
}

func (s *ScreenButtons) keys() (keys []*screenButton) {
	for _, cluster := range s.clusters {
		for _, key := range cluster {
			if key != nil {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// Objects returns the pictures.
func (s *ScreenButtons) Objects() (objects []fyne.CanvasObject) {
	for _, key := range s.keys() {
		objects = append(objects, key.root)
	}
	return objects
}

// buttonPitch returns the width and height that one button takes, with the space around it.
func buttonPitch(r kit.Rect, upright bool) (width, height float32) {
	least := kit.Fingertip + kit.Gap
	height = min(max(r.H/11, least), 92)
	if upright {
		return min((r.W-3*kit.Gap)/4, 110), height
	}
	return min(max(r.W/11, least), 100), max(height, 68)
}

// Arrange puts the clusters in the lower corners, and returns the room that is left.
func (s *ScreenButtons) Arrange(r kit.Rect, upright bool) kit.Rect {
	width, height := buttonPitch(r, upright)
	corners := [2]float32{kit.Gap / 2, r.W - kit.Gap/2 - 2*width}
	for side, cluster := range s.clusters {
		for i, key := range cluster {
			if key != nil {
				x, y := corners[side]+float32(i%2)*width, r.H-kit.Gap/2-float32(2-i/2)*height
				kit.Rect{X: x, Y: y, W: width, H: height}.Inset(kit.Gap/2, kit.Gap/2).Place(key.root)
			}
		}
	}
	if upright {
		r.CutBottom(2 * height)
		return r
	}
	return r.Inset(2*width, 0)
}

// at finds the button under a point. The gaps between buttons count as part of them.
func (s *ScreenButtons) at(point fyne.Position) (engine.Button, bool) {
	for _, key := range s.keys() {
		area := touch.AreaOf(key.root)
		area.Position, area.Size = area.SubtractXY(kit.Gap/2, kit.Gap/2), area.AddWidthHeight(kit.Gap, kit.Gap)
		if area.Contains(point) {
			return key.button, true
		}
	}
	return 0, false
}

func (s *ScreenButtons) light(b engine.Button, down bool) {
	name := theme.ColorNameButton
	if down {
		name = theme.ColorNameInputBorder
	}
	for _, key := range s.keys() {
		if key.button == b {
			key.face.FillColor = theme.Color(name)
			key.face.Refresh()
		}
	}
}
