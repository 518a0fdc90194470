package input

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input/touch"
	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// ScreenButtons is the on-screen buttons as a Source: a cluster of four under
// each thumb. Its objects are only pictures: lay a touch surface over them, and
// give its events to Read.
type ScreenButtons struct {
	touch.Buttons
	// clusters holds the left and the right one, each row by row. A button that the rules lack is nil.
	clusters [2][4]*screenButton
	size     storage.ButtonSize
	// lift is how far above the foot of the screen the player wants them.
	lift float32
}

type screenButton struct {
	button engine.Button
	root   *fyne.Container
	face   *canvas.Rectangle
}

// NewScreenButtons returns the buttons that the rules have. Set their Game and Piece before use.
func NewScreenButtons(words *text.Catalogue, rules engine.Traits, settings storage.Settings) *ScreenButtons {
	key := func(exists bool, b engine.Button, icon look.Icon, label string) *screenButton {
		if !exists {
			return nil
		}
		return newScreenButton(b, icon, label)
	}
	s := &ScreenButtons{size: settings.ButtonSize, lift: float32(settings.ButtonHeight), clusters: [2][4]*screenButton{{
		key(true, engine.Left, look.IconLeft, ""),
		key(true, engine.Right, look.IconRight, ""),
		key(true, engine.SoftDrop, look.IconSoftDrop, words.Say("Soft drop")),
		key(rules.Hold, engine.Hold, look.IconHold, words.Say("Hold")),
	}, {
		key(true, engine.TurnAnticlockwise, look.IconAnticlockwise, ""),
		key(true, engine.TurnClockwise, look.IconClockwise, ""),
		key(rules.HalfTurn, engine.TurnHalf, look.IconHalfTurn, "180°"),
		key(rules.HardDrop, engine.HardDrop, look.IconHardDrop, words.Say("Hard drop")),
	}}}
	s.At, s.Lit = s.at, s.light
	if settings.LeftHanded {
		// The upper rows keep their order, so that left stays on the left.
		for i := range s.clusters {
			s.clusters[i][2], s.clusters[i][3] = s.clusters[i][3], s.clusters[i][2]
		}
		s.clusters[0], s.clusters[1] = s.clusters[1], s.clusters[0]
	}
	return s
}

func newScreenButton(b engine.Button, icon look.Icon, label string) *screenButton {
	face, picture, word := kit.Panel(), widget.NewIcon(icon.Resource()), kit.Caption(label)
	face.FillColor = theme.Color(theme.ColorNameButton)
	return &screenButton{button: b, face: face, root: kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		r.Place(face)
		side := min(0.74*min(r.W, r.H), 56)
		r = r.Centre(r.W-kit.Gap/2, side+kit.Gap)
		if label != "" {
			r.CutBottom(max(0.3*side, 14)).PlaceText(word, fyne.TextAlignCenter)
		}
		r.Centre(min(side, r.H), min(side, r.H)).Place(picture)
	}, face, picture, word)}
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

// smallSpace is the space round a small button, whose height is all taken from the board.
const smallSpace = 3

// pitch returns the room that one button takes, and how much of that is the space round it.
func (s *ScreenButtons) pitch(r kit.Rect, upright bool) (pitch fyne.Size, space float32) {
	least := kit.Fingertip + kit.Gap
	widest := (r.W - 3*kit.Gap) / 4
	pitch, space = fyne.NewSize(min(widest, 110), min(max(r.H/11, least), 92)), kit.Gap
	if !upright {
		pitch = fyne.NewSize(min(max(r.W/11, least), 100), max(pitch.Height, 68))
	}
	switch s.size {
	case storage.ButtonsSmall:
		space = smallSpace
		pitch = fyne.NewSize(max(0.8*pitch.Width, least), kit.Fingertip+space)
	case storage.ButtonsLarge:
		pitch = fyne.NewSize(1.2*pitch.Width, 1.3*pitch.Height)
	}
	pitch.Width = min(pitch.Width, widest)
	return pitch, space
}

// Arrange puts the clusters in the lower corners, and returns the room that is left.
func (s *ScreenButtons) Arrange(r kit.Rect, upright bool) kit.Rect {
	pitch, space := s.pitch(r, upright)
	// The buttons rise no further than leaves the board most of the screen, or on its side the menu its corner.
	above := 0.62 * r.H
	if !upright {
		above = kit.Fingertip + kit.Gap
	}
	foot := space - smallSpace // small buttons reach the edge
	height := 2*pitch.Height + foot
	height += max(min(s.lift, r.H-height-above), 0)
	corners := [2]float32{kit.Gap / 2, r.W - kit.Gap/2 - 2*pitch.Width}
	for side, cluster := range s.clusters {
		for i, key := range cluster {
			if key != nil {
				x, y := r.X+corners[side]+float32(i%2)*pitch.Width, r.Y+r.H-height+float32(i/2)*pitch.Height
				kit.Rect{X: x, Y: y, W: pitch.Width, H: pitch.Height}.Inset(space/2, space/2).Place(key.root)
			}
		}
	}
	if upright {
		r.CutBottom(height)
		return r
	}
	return r.Inset(2*pitch.Width, 0)
}

// at finds the button under a point. The gaps between buttons count as part of them.
func (s *ScreenButtons) at(point fyne.Position) (engine.Button, bool) {
	for _, margin := range []float32{0, kit.Gap / 2} {
		for _, key := range s.keys() {
			if touch.AreaOf(key.root).Grown(margin).Contains(point) {
				return key.button, true
			}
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
