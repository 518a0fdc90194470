package widgets

import (
	"image"
	"image/color"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

type wellTheme struct{ fyne.Theme }

func (t wellTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if name == ColorNameWell {
		return color.Black
	}
	return t.Theme.Color(name, theme.VariantDark)
}

// show puts an object in a window, and returns a function that takes its picture.
func show(t testing.TB, object fyne.CanvasObject, width, height float32) func() image.Image {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(wellTheme{theme.DefaultTheme()})
	window := app.NewWindow("")
	window.SetPadded(false)
	window.SetContent(object)
	window.Resize(fyne.NewSize(width, height))
	return window.Canvas().Capture
}

func square(tint engine.Tint, x, y int) engine.Figure {
	return engine.Figure{
		Cell:   engine.Cell{Piece: engine.PieceO, Tint: tint},
		Points: [4]engine.Point{{X: x, Y: y}, {X: x + 1, Y: y}, {X: x, Y: y + 1}, {X: x + 1, Y: y + 1}},
	}
}

func TestCellsAreWholeSquarePixelsAndAsLargeAsFit(t *testing.T) {
	for _, room := range []fyne.Size{{Width: 360, Height: 640}, {Width: 3840, Height: 2160}, {Width: 333.3, Height: 517.7}} {
		for _, scale := range []float32{1, 1.4, 2} {
			for width := engine.MinWidth; width <= engine.MaxWidth; width++ {
				for height := engine.MinHeight; height <= engine.MaxHeight; height++ {
					m := measure(room, scale, &engine.Board{Width: width, Height: height})
					space := image.Pt(int(room.Width*scale+0.01), int(room.Height*scale+0.01))
					require.True(t, m.size.X <= space.X && m.size.Y <= space.Y, "it fits")
					require.True(t, m.size.X+width+2 > space.X || m.size.Y+m.rows+1 > space.Y, "a larger cell would not")
					require.Equal(t, image.Pt(m.cell, m.cell), m.area(engine.Point{X: 1, Y: 2}, 1, 1).Size())
				}
			}
		}
	}
}

func TestAPieceLooksTheSameFallingAndLocked(t *testing.T) {
	view := engine.Board{Width: 10, Height: 20, Falling: square(engine.Yellow, 4, 19)}
	board := NewBoard(&view, Style{Grid: true})
	capture := show(t, board, 300, 600)
	falling := capture()

	for _, at := range view.Falling.Points {
		view.Stack[at.Y][at.X] = view.Falling.Cell
	}
	view.Falling, view.StackHeight = engine.Figure{}, 21
	board.Draw(&view, time.Time{})
	assert.Zero(t, differingPixels(falling, capture(), 3), "above the rim too")

	board.Conceal(true)
	assert.Greater(t, differingPixels(falling, capture(), 3), 4*20*20)
}

func grey(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }

func differingPixels(a, b image.Image, tolerance int) (count int) {
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if difference := grey(a.At(x, y)) - grey(b.At(x, y)); max(difference, -difference) > tolerance {
				count++
			}
		}
	}
	return count
}

func TestEffectsAreShortAndReduceMotionTurnsThemOff(t *testing.T) {
	lock := func(v *engine.Board, lock engine.Lock) { v.Pieces, v.LastLock = 1, lock }
	for name, c := range map[string]struct {
		change func(*engine.Board)
		lasts  bool
	}{
		"line clear":   {change: func(v *engine.Board) { lock(v, engine.Lock{Clear: engine.Clear{Lines: 1}, Rows: 1}) }},
		"lock flash":   {change: func(v *engine.Board) { lock(v, engine.Lock{Figure: square(engine.Red, 0, 0)}) }},
		"trail":        {change: func(v *engine.Board) { lock(v, engine.Lock{Figure: square(engine.Red, 5, 0), Dropped: 9}) }},
		"level-up":     {change: func(v *engine.Board) { v.Level++ }},
		"lock warning": {change: func(v *engine.Board) { v.LockIn = 100 }, lasts: true},
		"high stack":   {change: func(v *engine.Board) { v.StackHeight = 18 }, lasts: true},
	} {
		for _, effects := range []bool{true, false} {
			view := engine.Board{Width: 10, Height: 20, Falling: square(engine.Red, 4, 15)}
			view.Stack[0][0], view.StackHeight = view.Falling.Cell, 1
			board := NewBoard(&view, Style{Effects: effects})
			capture := show(t, board, 120, 240)
			before, start := capture(), time.Unix(1, 0)

			c.change(&view)
			board.Draw(&view, start)
			assert.Equal(t, effects, differingPixels(before, capture(), 2) > 0, name)
			board.Draw(&view, start.Add(500*time.Millisecond))
			assert.Equal(t, effects && c.lasts, differingPixels(before, capture(), 2) > 0, name)
		}
	}
}

func TestTheGarbageMeterGrowsWithWhatIsWaiting(t *testing.T) {
	view := engine.Board{Width: 10, Height: 20}
	board := NewBoard(&view, Style{})
	capture := show(t, board, 120, 240)
	none := capture()
	lit := func(rows int) int {
		view.Garbage = rows
		board.Draw(&view, time.Time{})
		return differingPixels(none, capture(), 2)
	}
	assert.Positive(t, lit(2))
	assert.Equal(t, 3*lit(2), lit(6))
}

func TestAReadoutDrawsOneCharacterAnObjectAndShrinksToFit(t *testing.T) {
	readout := NewReadout()
	show(t, readout, 60, 40)
	readout.SetText("1:12.408")
	objects := test.WidgetRenderer(readout).Objects()
	require.Len(t, objects, 8)
	last := objects[7].(*canvas.Text)
	assert.Equal(t, "8", last.Text)
	assert.InDelta(t, 58, last.Position().X+last.Size().Width, 2.5)

	readout.SetText("7")
	assert.Len(t, test.WidgetRenderer(readout).Objects(), 1)
}

func TestAChartIsHigherWhereItsValuesAre(t *testing.T) {
	chart := NewChart()
	capture := show(t, chart, 200, 100)
	shadedAt := func(x int) (count int) {
		picture := capture()
		for y := range 100 {
			if _, _, blue, _ := picture.At(x, y).RGBA(); blue > 0x2000 {
				count++
			}
		}
		return count
	}
	for _, length := range []int{2, 50, 100_000} {
		rising := make([]float64, length)
		for i := range rising {
			rising[i] = float64(i)
		}
		chart.SetSeries(Series{Values: rising, Top: float64(length - 1)})
		assert.InDelta(t, 26, shadedAt(50), 4, length)
		assert.InDelta(t, 74, shadedAt(150), 4, length)
	}
	chart.SetSeries(Series{Values: []float64{1, 1, 1}, Top: 1, Length: 5})
	assert.Zero(t, shadedAt(150), "room is left for the values to come")
}

func TestTheMouseIsAFingerOnlyWhileItsButtonIsDown(t *testing.T) {
	var phases []TouchPhase
	surface := NewSurface(func(touch Touch) { phases = append(phases, touch.Phase) })
	primary := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	surface.MouseMoved(primary)
	surface.MouseDown(&desktop.MouseEvent{Button: desktop.MouseButtonSecondary})
	surface.MouseDown(primary)
	surface.MouseMoved(primary)
	surface.MouseOut()
	surface.MouseUp(primary)
	assert.Equal(t, []TouchPhase{TouchBegan, TouchMoved, TouchCancelled}, phases)
}
