package stage

import (
	"image/color"
	"math"
	"math/bits"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/engine"
	"minofall/widgets"
)

const (
	// widestWords is the share of the well's width that a line may take at rest, which leaves room for its pop.
	widestWords = 0.82
	// lineSpacing is in text sizes. Capitals and figures need less than running text.
	lineSpacing = 1.2
	// leastWords is the smallest text, unless the well is too narrow for it.
	leastWords = 12
)

// calloutLine is one line of a message as it is to be drawn.
type calloutLine struct {
	object *canvas.Text
	words  string
	colour fyne.ThemeColorName
	// size is the text's at rest, and height the room that it gets.
	size, height float32
}

// lines sizes the message by its grade, in a unit that is the cell of a standard well.
func (c *callout) lines(unit float32) (lines [5]calloutLine, width, height float32) {
	m, share := &c.message, float32(c.message.grade.intensity())
	if c.still {
		share = 0
	}
	nameColour := theme.ColorNameForeground
	if m.perfect {
		nameColour = theme.ColorNameWarning
	}
	lines = [...]calloutLine{
		{object: c.spin, words: m.spin, colour: look.ColorNameSpin, size: 0.6 + 0.35*share},
		{object: c.name, words: m.name, colour: nameColour, size: 0.7 + 1.15*share},
		{object: c.reward, words: m.reward, colour: theme.ColorNameWarning, size: 0.6 + 0.4*share},
		{object: c.chain, words: m.chain, colour: look.ColorNameMuted, size: 0.5 + 0.1*share},
		{object: c.level, words: m.level, colour: theme.ColorNameForegroundOnPrimary, size: 0.7},
	}
	for i := range lines {
		line := &lines[i]
		if line.words == "" {
			continue
		}
		line.size = max(wholeSize(line.size*unit), leastWords)
		for line.size > 1 && line.width(line.size) > widestWords*c.well.W {
			line.size = wholeSize(line.size * widestWords * c.well.W / line.width(line.size))
		}
		if line.height = lineSpacing * line.size; line.object == c.level {
			line.height = 2 * line.size // for its badge
		}
		width, height = max(width, line.width(line.size)), height+line.height
	}
	return lines, width, height
}

func (l *calloutLine) width(size float32) float32 {
	return fyne.MeasureText(l.words, size, l.object.TextStyle).Width
}

func wholeSize(size float32) float32 { return max(float32(math.Floor(float64(size))), 1) }

// buriedRows counts the rows that lie under the surface in every column but one, which may be kept open for an I.
func buriedRows(board *engine.Board) int {
	var covered uint32 // a bit for each column
	for y := board.StackHeight - 1; y >= 0; y-- {
		for x, cell := range board.Stack[y][:board.Width] {
			if cell.Piece != engine.NoPiece {
				covered |= 1 << x
			}
		}
		if bits.OnesCount32(covered) >= board.Width-1 {
			return y
		}
	}
	return 0
}

// top returns where words of a height go: in the open, well above the stack. If it
// leaves no room they go over its buried foot, or failing that as high as they can.
func (c *callout) top(height, cell float32) float32 {
	const headroom, leastGap, wantedGap = 1, 1, 3 // in cells
	surface := c.well.H - float32(c.pose.stackRows)*cell
	switch {
	case c.pose.won:
		return cell / 2
	case surface-height < (headroom+leastGap)*cell && height+cell <= float32(c.pose.buriedRows)*cell:
		return c.well.H - height - cell
	}
	return max(min(0.42*c.well.H-height/2, surface-wantedGap*cell-height), headroom*cell)
}

// arrange draws the message in its pose.
func (c *callout) arrange() {
	well, corner := c.well, c.board.Position()
	well.X, well.Y = well.X-corner.X, well.Y-corner.Y
	well.Place(c.root)

	cell, unit := well.H/float32(c.rows), min(well.W/10, well.H/14)
	lines, width, height := c.lines(unit)
	block := kit.Rect{Y: c.top(height, cell), W: well.W, H: height}
	opacity := 1 - float64(c.pose.fade)/fadeSteps

	c.plate.Hidden = height == 0 || block.Y+height <= well.H-float32(c.pose.stackRows)*cell
	c.plate.FillColor, c.plate.CornerRadius = translucent(widgets.ColorNameWell, 0.88*opacity), 0.4*unit
	block.Centre(min(width+1.6*unit, well.W), height+0.5*unit).Place(c.plate)
	c.badge.Hidden = c.message.level == ""
	for _, line := range lines {
		room, size := block.CutTop(line.height), max(line.size, 1)
		if line.object == c.name || line.object == c.level || line.object == c.reward && c.message.name == "" {
			size = wholeSize(size * [popSteps + 1]float32{1, 1.07, 1.16, 0.8}[c.pose.pop])
		}
		line.object.Text, line.object.TextSize, line.object.Color = line.words, size, translucent(line.colour, opacity)
		room.Centre(room.W, line.object.MinSize().Height).Place(line.object)
		if line.object == c.level {
			c.badge.FillColor, c.badge.CornerRadius = translucent(theme.ColorNamePrimary, opacity), 0.75*size
			room.Centre(min(line.width(size)+1.4*size, well.W), 1.5*size).Place(c.badge)
		}
	}
	canvas.Refresh(c.root)
}

func translucent(name fyne.ThemeColorName, opacity float64) color.NRGBA {
	r, g, b, _ := theme.Color(name).RGBA()
	return color.NRGBA{R: uint8(r >> 8), G: uint8(g >> 8), B: uint8(b >> 8), A: uint8(math.MaxUint8 * opacity)}
}
