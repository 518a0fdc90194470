package stage

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/widgets"
)

// Mark is a placement that is outlined and named.
type Mark struct {
	Figure engine.Figure
	Label  string
	Merit  Merit
	// Clears is the rows that it fills.
	Clears engine.RowSet
}

// Merit is what a Mark says of its placement.
type Merit uint8

// The merits. A Poor placement is crossed out, so that colour is not all that tells it apart.
const (
	Plain Merit = iota
	Good
	Poor
)

func (m Merit) colour() fyne.ThemeColorName {
	return [...]fyne.ThemeColorName{Plain: theme.ColorNamePrimary, Good: theme.ColorNameSuccess, Poor: theme.ColorNameError}[m]
}

// markLayer lies over a board, and makes its shapes afresh whenever the marks or the board's size change.
type markLayer struct {
	root *fyne.Container
	// rows includes those above the rim.
	columns, rows int
	cell          float32
	marks         []Mark
	// blocks is the cells that a label would hide something in.
	blocks []engine.Point
}

func newMarkLayer(setup engine.Setup) *markLayer {
	return &markLayer{root: new(fyne.Container), columns: setup.Width, rows: setup.Height + widgets.RowsAboveRim}
}

func (l *markLayer) show(board *engine.Board, marks []Mark) {
	l.marks, l.blocks = marks, slices.Clone(board.Falling.Points[:])
	for y, row := range board.Stack[:board.StackHeight] {
		for x, cell := range row[:l.columns] {
			if cell != (engine.Cell{}) {
				l.blocks = append(l.blocks, engine.Point{X: x, Y: y})
			}
		}
	}
	l.draw()
}

func (l *markLayer) place(board *widgets.Board, cell float32) {
	l.root.Move(board.Position())
	if l.root.Size() != board.Size() || l.cell != cell {
		l.root.Resize(board.Size())
		l.cell = cell
		l.draw()
	}
}

// area returns where a cell is. One that is higher than the board shows stands in its top row.
func (l *markLayer) area(at engine.Point) kit.Rect {
	rim := (l.root.Size().Width - float32(l.columns)*l.cell) / 2
	return kit.Rect{X: rim + float32(at.X)*l.cell, Y: float32(max(l.rows-1-at.Y, 0)) * l.cell, W: l.cell, H: l.cell}
}

func (l *markLayer) draw() {
	l.root.Objects = nil
	var taken []kit.Rect
	for _, mark := range l.marks {
		l.shadeRows(mark)
		for _, at := range mark.Figure.Points {
			l.outline(l.area(at), mark.Merit)
			taken = append(taken, l.area(at))
		}
	}
	for _, mark := range l.marks {
		taken = append(taken, l.label(mark, taken))
	}
	l.root.Refresh()
}

func (l *markLayer) add(object fyne.CanvasObject, at kit.Rect) {
	object.Move(fyne.NewPos(at.X, at.Y))
	object.Resize(fyne.NewSize(at.W, at.H))
	l.root.Objects = append(l.root.Objects, object)
}

func faded(name fyne.ThemeColorName, alpha uint8) color.Color {
	c, _ := color.NRGBAModel.Convert(theme.Color(name)).(color.NRGBA)
	c.A = alpha
	return c
}

func (l *markLayer) shadeRows(mark Mark) {
	for y := range l.rows {
		if mark.Clears.Has(y) {
			row := l.area(engine.Point{Y: y})
			row.W *= float32(l.columns)
			l.add(canvas.NewRectangle(faded(theme.ColorNameForeground, 0x40)), row)
		}
	}
}

func (l *markLayer) outline(cell kit.Rect, merit Merit) {
	ink, width := theme.Color(merit.colour()), max(l.cell/12, 1.5)
	l.add(&canvas.Rectangle{FillColor: faded(merit.colour(), 0x48), StrokeColor: ink, StrokeWidth: width, CornerRadius: l.cell / 7}, cell.Inset(0.5, 0.5))
	if merit != Poor {
		return
	}
	cross := cell.Inset(0.32*l.cell, 0.32*l.cell)
	for _, ends := range [2][2]float32{{cross.Y, cross.Y + cross.H}, {cross.Y + cross.H, cross.Y}} {
		l.root.Objects = append(l.root.Objects, &canvas.Line{
			Position1: fyne.NewPos(cross.X, ends[0]), Position2: fyne.NewPos(cross.X+cross.W, ends[1]), StrokeColor: ink, StrokeWidth: 0.75 * width,
		})
	}
}

// label writes a mark's name beside it, clear of all that is taken and if it can of the blocks, and returns where.
func (l *markLayer) label(mark Mark, taken []kit.Rect) kit.Rect {
	name := kit.Centred(kit.BoldText(mark.Label, min(max(float32(int(0.55*l.cell)), 11), 14), mark.Merit.colour()))
	if mark.Merit == Poor {
		name.Text = "× " + name.Text
	}
	spots := l.spotsBy(mark.Figure, name.MinSize().AddWidthHeight(kit.Gap, 0))
	isFree := func(spot kit.Rect) bool { return !slices.ContainsFunc(taken, spot.Overlaps) }
	best := slices.IndexFunc(spots, func(spot kit.Rect) bool { return isFree(spot) && l.hidesNoBlock(spot) })
	if best < 0 {
		best = max(slices.IndexFunc(spots, isFree), 0)
	}
	spot := spots[best]
	l.add(&canvas.Rectangle{FillColor: faded(widgets.ColorNameWell, 0xe0), CornerRadius: spot.H / 3}, spot)
	l.add(name, spot)
	return spot
}

func (l *markLayer) hidesNoBlock(spot kit.Rect) bool {
	return !slices.ContainsFunc(l.blocks, func(at engine.Point) bool { return spot.Overlaps(l.area(at)) })
}

// spotsBy lists the places for a label, best first: over the figure, at its sides, under it, and then further off.
func (l *markLayer) spotsBy(figure engine.Figure, size fyne.Size) (spots []kit.Rect) {
	low, high := figure.Points[0], figure.Points[0]
	for _, at := range figure.Points {
		low, high = engine.Point{X: min(low.X, at.X), Y: min(low.Y, at.Y)}, engine.Point{X: max(high.X, at.X), Y: max(high.Y, at.Y)}
	}
	const space = 2
	left, right := l.area(low).X, l.area(high).X+l.cell
	top, bottom := l.area(high).Y, l.area(low).Y+l.cell
	room := l.root.Size().Subtract(size)
	offer := func(x, y float32) {
		if room.Width < 0 { // a narrow well's label overhangs both sides
			x = room.Width / 2
		} else {
			x = min(max(x, space), room.Width-space)
		}
		spots = append(spots, kit.Rect{X: x, Y: min(max(y, 0), room.Height), W: size.Width, H: size.Height})
	}
	middle := (left + right - size.Width) / 2
	for away := float32(space); away < 5*size.Height; away += size.Height / 2 {
		for _, x := range []float32{middle, left, right - size.Width} {
			offer(x, top-size.Height-away)
		}
		offer(right+space, top-away+space)
		offer(left-size.Width-space, top-away+space)
		offer(middle, bottom+away)
	}
	return spots
}
