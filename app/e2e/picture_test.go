//go:build linux

package e2e

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/look"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// picture is a screenshot of the window. Things are found in it by their
// colour, so that the layout may change without a change to the tests.
type picture struct {
	size image.Point
	rgb  []byte
}

type colour struct{ r, g, b int }

// darkTheme is made once, because Fyne does not let two goroutines make one at a time.
var darkTheme = look.New(storage.LanguageEnglish, storage.ThemeDark, false)

// themed matches one of the dark theme's colours, give or take rounding.
func themed(name fyne.ThemeColorName) func(colour) bool {
	r, g, b, _ := darkTheme.Color(name, theme.VariantDark).RGBA()
	near := func(got int, want uint32) bool { return got >= int(want>>8)-1 && got <= int(want>>8)+1 }
	return func(c colour) bool { return near(c.r, r) && near(c.g, g) && near(c.b, b) }
}

// vivid matches the pieces' colours, all but the blue that the main button is too close to.
func vivid(c colour) bool {
	blue := c.b > c.g+30 && c.g > c.r
	return !blue && max(c.r, c.g, c.b)-min(c.r, c.g, c.b) > 90
}

func bright(c colour) bool { return max(c.r, c.g, c.b) > 150 }

func (w *window) screenshot() (p picture) {
	w.t.Helper()
	var ppm []byte
	w.waitFor("a screenshot", func() bool {
		var err error // import fails on a window that is changing
		ppm, _, err = w.try("import", "-silent", "-window", w.id, "-depth", "8", "ppm:-")
		return err == nil
	})
	_, err := fmt.Fscanf(bytes.NewReader(ppm), "P6\n%d %d\n", &p.size.X, &p.size.Y)
	require.NoError(w.t, err)
	p.rgb = ppm[len(ppm)-3*p.size.X*p.size.Y:]
	return p
}

// see waits for the window to show something.
func (w *window) see(what string, shows func(picture) bool) (p picture) {
	w.t.Helper()
	w.waitFor(what, func() bool {
		p = w.screenshot()
		return shows(p)
	})
	return p
}

// keepScreenshot leaves a picture behind, for whoever looks into a failure.
func (w *window) keepScreenshot() {
	file, err := os.CreateTemp("", "minofall-failure-*.png")
	require.NoError(w.t, err)
	require.NoError(w.t, file.Close())
	w.run("import", "-silent", "-window", "root", file.Name())
	w.t.Log("the screen at the end is in", file.Name())
}

func (p picture) bounds() image.Rectangle { return image.Rectangle{Max: p.size} }

func (p picture) at(point image.Point) colour {
	i := 3 * (point.Y*p.size.X + point.X)
	return colour{int(p.rgb[i]), int(p.rgb[i+1]), int(p.rgb[i+2])}
}

// part returns the area between shares of the width and the height.
func (p picture) part(left, top, right, bottom float64) image.Rectangle {
	width, height := float64(p.size.X), float64(p.size.Y)
	return image.Rect(int(left*width), int(top*height), int(right*width), int(bottom*height))
}

// runs calls back with each unbroken row of matching pixels in an area, from the top down.
func (p picture) runs(area image.Rectangle, matches func(colour) bool, found func(image.Rectangle)) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			start := x
			for x < area.Max.X && matches(p.at(image.Pt(x, y))) {
				x++
			}
			if x > start {
				found(image.Rect(start, y, x, y+1))
			}
		}
	}
}

// extent returns the box around every matching pixel in an area.
func (p picture) extent(area image.Rectangle, matches func(colour) bool) (box image.Rectangle) {
	p.runs(area, matches, func(run image.Rectangle) { box = box.Union(run) })
	return box
}

func (p picture) has(area image.Rectangle, matches func(colour) bool) bool {
	return !p.extent(area, matches).Empty()
}

// patches returns the boxes of one colour, from the top down. It leaves out text and thin lines.
func (p picture) patches(matches func(colour) bool) (boxes []image.Rectangle) {
	const leastRun, leastSide = 2, 16
	p.runs(p.bounds(), matches, func(run image.Rectangle) {
		if run.Dx() < leastRun {
			return
		}
		if i := slices.IndexFunc(boxes, run.Sub(image.Pt(0, 1)).Overlaps); i >= 0 {
			boxes[i] = boxes[i].Union(run)
		} else {
			boxes = append(boxes, run)
		}
	})
	return slices.DeleteFunc(boxes, func(box image.Rectangle) bool {
		return min(box.Dx(), box.Dy()) < leastSide || !matches(p.at(image.Pt(centre(box).X, box.Max.Y-3)))
	})
}

func centre(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

// mainButton returns the lowest highlighted button, or the empty rectangle.
func (p picture) mainButton() image.Rectangle {
	if buttons := p.patches(themed(theme.ColorNamePrimary)); len(buttons) > 0 {
		return buttons[len(buttons)-1]
	}
	return image.Rectangle{}
}

// well returns the inside of the board.
func (p picture) well() image.Rectangle { return p.extent(p.bounds(), themed(widgets.ColorNameWell)) }

// dimmed reports whether a dialog has darkened the screen behind it.
func (p picture) dimmed() bool {
	return !p.has(p.part(0, 0.5, 0.005, 0.6), themed(theme.ColorNameBackground))
}

func (p picture) dialog() bool { return p.dimmed() && !p.mainButton().Empty() }

// paused holds only if no piece shows anywhere: not on the board, in the hold box or in the queue.
func (p picture) paused() bool {
	button := p.mainButton()
	return !button.Empty() && centre(button).In(p.well()) && !p.has(p.part(0, 0, 1, 0.9), vivid)
}

// warned is told by the banner along the foot.
func (p picture) warned() bool { return p.has(p.part(0, 0.9, 0.2, 1), vivid) }

// result is told by Play again, outside any board and over a row of plain buttons.
func (p picture) result() bool {
	button := p.mainButton()
	under := image.Rect(button.Min.X, button.Max.Y, button.Max.X, p.size.Y)
	return button.Min.Y > p.size.Y/2 && !centre(button).In(p.well()) && !p.dimmed() && p.has(under, themed(theme.ColorNameButton)) && !p.home()
}

// cards returns the plain buttons that have a piece at their start.
func (p picture) cards() []image.Rectangle {
	return slices.DeleteFunc(p.patches(themed(theme.ColorNameButton)), func(card image.Rectangle) bool {
		start := card
		start.Max.X -= card.Dx() * 2 / 3
		return card.Min.X > p.size.X/2 || !p.has(start, vivid)
	})
}

// home is told by the logo over the cards of the modes.
func (p picture) home() bool {
	cards := p.cards()
	return len(cards) >= 4 && p.has(image.Rect(0, 0, p.size.X/2, cards[0].Min.Y), vivid)
}

// showing returns a check that the well has the board's stack and falling piece, and nothing else.
func showing(board engine.Board) func(picture) bool {
	return func(p picture) bool {
		well := p.well()
		if well.Empty() {
			return false
		}
		for y := range board.Height {
			for x := range board.Width {
				at := engine.Point{X: x, Y: y}
				filled := board.Stack[y][x].Piece != engine.NoPiece || slices.Contains(board.Falling.Points[:], at)
				if middle := middleOfCell(well, board, at); !middle.In(well) || bright(p.at(middle)) != filled {
					return false
				}
			}
		}
		return true
	}
}

// landed returns a check that the board's falling piece now lies where its ghost was.
func landed(board engine.Board) func(picture) bool {
	return func(p picture) bool {
		well := p.well()
		return !slices.ContainsFunc(board.Ghost.Points[:], func(at engine.Point) bool {
			middle := middleOfCell(well, board, at)
			return !middle.In(well) || !bright(p.at(middle))
		})
	}
}

func middleOfCell(well image.Rectangle, board engine.Board, at engine.Point) image.Point {
	cell := well.Dx() / board.Width
	return image.Pt(well.Min.X+at.X*cell+cell/2, well.Max.Y-at.Y*cell-cell/2)
}
