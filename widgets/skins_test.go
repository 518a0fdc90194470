package widgets

import (
	"fmt"
	"image"
	"image/color"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func skinNames() []string {
	return []string{SkinSoft: "soft", SkinFlat: "flat", SkinBevelled: "bevelled", SkinJoined: "joined", SkinEightBit: "8-bit", SkinNeon: "neon"}
}

// blueTile has one tint for every piece, which is the worst case: only the pattern differs.
func blueTile(style tileStyle, piece engine.Piece) *image.RGBA {
	return style.paint(tileKey{cell: engine.Cell{Piece: piece, Tint: engine.Blue}})
}

func TestPatternsTellAllSevenApartInGreyscale(t *testing.T) {
	for skin, name := range skinNames() {
		sizes := []int{8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 24, 27, 100}
		if Skin(skin) == SkinSoft { // its pixels are fixed, and its smooth marks blur in the smallest cells
			sizes = []int{12, 16, 18, 20, 24, 27, 100}
		}
		for _, pixels := range sizes {
			for _, onLight := range []bool{false, true} {
				style := tileStyle{pixels: pixels, patterns: true, skin: Skin(skin), onLight: onLight}
				var earlier []image.Image
				for piece := engine.PieceI; piece <= engine.Rubble; piece++ {
					tile := blueTile(style, piece)
					for i, other := range earlier {
						assert.Greater(t, differingPixels(tile, other, 35), pixels*pixels/25, "%v and %v in %s at %d", piece, engine.Piece(i+1), name, pixels)
					}
					earlier = append(earlier, tile)
				}
			}
		}
	}
}

func sampleView() engine.Board {
	view := engine.Board{Width: 10, Height: 20, Falling: square(engine.Yellow, 6, 12), Ghost: square(engine.Yellow, 6, 0)}
	view.Stack, view.StackHeight = gridOf("LZZ.", "LTZZ", "LL.X"), 3
	return view
}

// gridTheme has a grid that shows: Fyne's own separator is as black as the well.
type gridTheme struct{ fyne.Theme }

func (t gridTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if name == theme.ColorNameSeparator {
		return color.Gray{Y: 80}
	}
	return t.Theme.Color(name, variant)
}

func showSample(t *testing.T, style Style) (*Board, func() image.Image) {
	view := sampleView()
	board := NewBoard(&view, style)
	capture := show(t, board, 204, 442)
	settings := fyne.CurrentApp().Settings()
	settings.SetTheme(gridTheme{settings.Theme()})
	board.Refresh()
	return board, capture
}

func picture(t *testing.T, style Style) image.Image {
	_, capture := showSample(t, style)
	return capture()
}

func TestEachSkinDiffersFromTheOthersOnABoardAndInAPreview(t *testing.T) {
	var boards, previews []image.Image
	for skin, name := range skinNames() {
		style := Style{Skin: Skin(skin)}
		preview := NewPreview(style)
		capture := show(t, preview, 80, 40)
		preview.SetFigure(square(engine.Blue, 0, 0))
		piece := capture()
		board := picture(t, style)
		for other := range boards {
			assert.Greater(t, differingPixels(board, boards[other], 12), 14*20*20/6, "%s and %s", name, skinNames()[other])
			assert.Greater(t, differingPixels(piece, previews[other], 12), 4*20*20/6, "%s and %s", name, skinNames()[other])
		}
		boards, previews = append(boards, board), append(previews, piece)
	}
}

func TestEverySkinPaintsAtTheSmallestSizes(t *testing.T) {
	for skin, name := range skinNames() {
		for pixels := 1; pixels < 8; pixels++ {
			tile := blueTile(tileStyle{pixels: pixels, patterns: true, skin: Skin(skin)}, engine.PieceL)
			assert.True(t, pixels < 4 || tile.RGBAAt(pixels/2, pixels/2).A == 255, "%s at %d", name, pixels)
		}
	}
}

func TestAPieceKeepsItsPixelsAsItLocksInEverySkin(t *testing.T) {
	for skin, name := range skinNames() {
		view := engine.Board{Width: 10, Height: 20, Falling: square(engine.Green, 4, 0)}
		view.Falling.Piece, view.Falling.Points[2].X = engine.PieceS, 6
		board := NewBoard(&view, Style{Skin: Skin(skin), Patterns: true})
		capture := show(t, board, 204, 442)
		falling := capture()
		view.Stack, view.StackHeight, view.Falling = gridOf(".....SS", "....SS."), 2, engine.Figure{}
		board.Draw(&view, time.Time{})
		assert.Zero(t, differingPixels(falling, capture(), 3), name)
	}
}

func TestEightBitDotsAreEqualSquaresWithHardEdges(t *testing.T) {
	for pixels := 8; pixels <= 100; pixels++ {
		dots := dotsFor(pixels)
		require.GreaterOrEqual(t, dots.across, 7, "a mark and its edge fit at %d", pixels)
		tile := blueTile(tileStyle{pixels: pixels, skin: SkinEightBit}, engine.PieceT)
		block := image.Rect(0, 0, dots.across*dots.side, dots.across*dots.side).Add(image.Pt(dots.origin, dots.origin))
		require.True(t, block.In(tile.Rect))
		corner := func(v int) int { return v - (v-dots.origin)%dots.side }
		for y := range pixels {
			for x := range pixels {
				c, inside := tile.RGBAAt(x, y), image.Pt(x, y).In(block)
				if inside && (c.A != 255 || c != tile.RGBAAt(corner(x), corner(y))) || !inside && c.A != 0 {
					require.Failf(t, "a stray pixel", "%d, %d at %d", x, y, pixels)
				}
			}
		}
	}
}

func TestStrengthsRiseFromFaintAndZeroIsTheUsual(t *testing.T) {
	brightness := func(style Style) (sum int) {
		shown := picture(t, style)
		for y := range shown.Bounds().Dy() {
			for x := range shown.Bounds().Dx() {
				sum += grey(shown.At(x, y))
			}
		}
		return sum
	}
	off := brightness(Style{})
	assert.Equal(t, off, brightness(Style{GhostStrength: 100, GridStrength: 100, Skin: 200}), "the switches still rule")
	for name, with := range map[string]func(Strength) Style{
		"ghost": func(s Strength) Style { return Style{Ghost: true, GhostStrength: s} },
		"grid":  func(s Strength) Style { return Style{Grid: true, GridStrength: s} },
	} {
		sums := []int{off}
		for _, strength := range []Strength{1, 25, 50, 75, 100} {
			sums = append(sums, brightness(with(strength)))
		}
		assert.IsIncreasing(t, sums, name)
		assert.Equal(t, sums[3], brightness(with(0)), name)
		assert.Equal(t, sums[5], brightness(with(1000)), name)
	}
}

func TestSetStyleDrawsAsANewBoardWould(t *testing.T) {
	style := Style{Ghost: true, Grid: true, Skin: SkinJoined, GhostStrength: 90}
	want := picture(t, style)
	board, capture := showSample(t, Style{Ghost: true})
	require.Positive(t, differingPixels(want, capture(), 0))
	board.SetStyle(style)
	assert.Zero(t, differingPixels(want, capture(), 0))
}

func TestAStillFrameAllocatesNothingAndAMovePaintsNothing(t *testing.T) {
	for skin, name := range skinNames() {
		view := sampleView()
		board := NewBoard(&view, Style{Ghost: true, Grid: true, Skin: Skin(skin)})
		capture := show(t, board, 204, 442)
		capture()
		assert.Zero(t, testing.AllocsPerRun(10, func() { board.Draw(&view, time.Time{}) }), name)

		tiles, key := len(board.renderer.tiles.painted), board.renderer.falling[0].key
		view.Falling, view.Ghost = square(engine.Yellow, 7, 11), square(engine.Yellow, 7, 0)
		board.Draw(&view, time.Time{})
		capture()
		assert.Len(t, board.renderer.tiles.painted, tiles, name)
		assert.Equal(t, key, board.renderer.falling[0].key, name)
	}
}

// BenchmarkLock repaints a stack of twelve rows, once its tiles are painted.
func BenchmarkLock(b *testing.B) {
	rows := []string{"L..S......", "LZZSSTOOJ.", "LLZZSTOOJ.", "IIIITTTJJ."}
	view := engine.Board{Width: 10, Height: 20, StackHeight: 12, Stack: gridOf(append(append(rows, rows...), rows...)...)}
	for _, pixels := range []float32{28, 100} {
		for skin, name := range skinNames() {
			b.Run(fmt.Sprintf("%s/%vpx", name, pixels), func(b *testing.B) {
				board := NewBoard(&view, Style{Skin: Skin(skin)})
				show(b, board, 1, 1)
				board.Resize(fyne.NewSize(10.2*pixels+1, 23*pixels))
				board.renderer.paintStack()
				b.ReportAllocs()
				for b.Loop() {
					board.renderer.paintStack()
				}
			})
		}
	}
}

// BenchmarkTile paints one tile, as happens when it is first needed.
func BenchmarkTile(b *testing.B) {
	for skin, name := range skinNames() {
		b.Run(name+"/100px", func(b *testing.B) {
			for b.Loop() {
				blueTile(tileStyle{pixels: 100, skin: Skin(skin)}, engine.PieceT)
			}
		})
	}
}
