package stage

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/engine"
)

const (
	// tapGlow is how long a press shows at the least. It is game time, so a replay that is stopped shows its moment.
	tapGlow engine.Millis = 100
	// A lamp and the space round it take from leastLamp, below which the icons look alike, to largestLamp.
	leastLamp, largestLamp float32 = 19, 44
)

// keyDisplay shows which of a seat's buttons are being pressed. The zero value is off, and takes no room.
type keyDisplay struct {
	// groups is the turns with the hold, and then the moves. Each starts a row.
	groups [][]*lamp
	// drawnAt is the game time of the last frame.
	drawnAt engine.Millis
}

// newKeyDisplay has the buttons that the rules have.
func newKeyDisplay(rules engine.Traits, now engine.Millis) keyDisplay {
	turns := []*lamp{newLamp(engine.TurnAnticlockwise, look.IconAnticlockwise), newLamp(engine.TurnClockwise, look.IconClockwise)}
	if rules.HalfTurn {
		turns = append(turns, newLamp(engine.TurnHalf, look.IconHalfTurn))
	}
	if rules.Hold {
		turns = append(turns, newLamp(engine.Hold, look.IconHold))
	}
	moves := []*lamp{newLamp(engine.Left, look.IconLeft), newLamp(engine.Right, look.IconRight), newLamp(engine.SoftDrop, look.IconSoftDrop)}
	if rules.HardDrop {
		moves = append(moves, newLamp(engine.HardDrop, look.IconHardDrop))
	}
	return keyDisplay{groups: [][]*lamp{turns, moves}, drawnAt: now}
}

func (k *keyDisplay) objects() (objects []fyne.CanvasObject) {
	for _, l := range slices.Concat(k.groups...) {
		objects = append(objects, l.face, l.icon, l.litIcon)
	}
	return objects
}

// rows shares the lamps out for a width: four to a row, or two in a slim column. It returns the side of each.
func (k *keyDisplay) rows(width float32) (rows [][]*lamp, side float32) {
	columns := 4
	if width < 4*leastLamp {
		columns = 2
	}
	for _, group := range k.groups {
		rows = slices.AppendSeq(rows, slices.Chunk(group, columns))
	}
	return rows, min(width/float32(columns), largestLamp, max(width/4, 1.3*leastLamp))
}

// height returns the room that the display would like at a width, with a margin above and below.
func (k *keyDisplay) height(width float32) float32 {
	rows, side := k.rows(width)
	if len(rows) == 0 {
		return 0
	}
	return float32(len(rows))*side + kit.Gap
}

// place centres the display in a rectangle, and shrinks it if that is less high than it would like.
func (k *keyDisplay) place(r kit.Rect) {
	rows, side := k.rows(r.W)
	count := float32(len(rows))
	if count == 0 {
		return
	}
	side = float32(int(min(side, (r.H-kit.Gap)/count))) // whole, for even spaces
	r = r.Centre(r.W, count*side)
	for _, row := range rows {
		line := r.CutTop(side).Centre(float32(len(row))*side, side)
		for _, l := range row {
			l.place(line.CutLeft(side).Inset(1, 1))
		}
	}
}

// draw also lights what was tapped since the last frame, which in a fast replay may be longer ago than tapGlow.
func (k *keyDisplay) draw(view *engine.View, seat engine.Seat) {
	since := min(k.drawnAt, view.Time-tapGlow)
	k.drawnAt = view.Time
	for _, group := range k.groups {
		for _, l := range group {
			state := view.Buttons[seat][l.button]
			at, pressed := state.PressedAt.Get()
			// In any other phase the clock stands, so a light would never go out.
			l.light(view.Phase == engine.Running && (state.Down || pressed && at > since))
		}
	}
}

// skipTo forgets the taps between the last frame and the view.
func (k *keyDisplay) skipTo(view *engine.View) { k.drawnAt = view.Time }

// lamp is one button of a keyDisplay. It keeps both its looks, so that a press makes no picture.
type lamp struct {
	button        engine.Button
	face          *canvas.Rectangle
	icon, litIcon *canvas.Image
	dark, bright  color.Color
}

func newLamp(button engine.Button, icon look.Icon) *lamp {
	l := &lamp{
		button: button, icon: canvas.NewImageFromResource(icon.Resource()), litIcon: canvas.NewImageFromResource(icon.OnPrimary()),
		dark: theme.Color(look.ColorNamePanel), bright: theme.Color(theme.ColorNamePrimary),
	}
	l.face, l.litIcon.Hidden = canvas.NewRectangle(l.dark), true
	l.icon.Translucency = 0.3 // so that a row at rest does not draw the eye
	return l
}

func (l *lamp) place(r kit.Rect) {
	l.face.CornerRadius = r.H / 5
	r.Place(l.face)
	r = r.Inset(float32(int(r.W/9)), float32(int(r.H/9)))
	r.Place(l.icon)
	r.Place(l.litIcon)
}

func (l *lamp) isLit() bool { return l.litIcon.Visible() }

func (l *lamp) light(lit bool) {
	if lit == l.isLit() {
		return
	}
	l.icon.Hidden, l.litIcon.Hidden, l.face.FillColor = lit, !lit, l.dark
	if lit {
		l.face.FillColor = l.bright
	}
	l.face.Refresh()
}
