package widgets

import (
	"image"
	"image/color"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// clearing is a board whose lowest row was green, but for the gap that a red piece has just filled.
type clearing struct {
	*Board
	view    engine.Board
	capture func() image.Image
	start   time.Time
}

func newClearing(t *testing.T, style Style) *clearing {
	t.Helper()
	c := &clearing{view: engine.Board{Width: 10, Height: 20, StackHeight: 1}, start: time.Unix(1, 0)}
	for x := range 5 {
		c.view.Stack[0][x] = engine.Cell{Piece: engine.PieceS, Tint: engine.Green}
	}
	c.Board = NewBoard(&c.view, style)
	c.capture = show(t, c.Board, 204, 442)
	c.view.Stack, c.view.StackHeight, c.view.Pieces = engine.Grid{}, 0, 1
	c.view.LastClear = engine.Lock{Figure: square(engine.Red, 8, 0), Clear: engine.Clear{Lines: 1}, Rows: 1, Number: 1}
	c.view.LastLock.Lines = 1 // with no Rows, so that no bar is drawn
	c.after(0)
	return c
}

func (c *clearing) after(age time.Duration) { c.Draw(&c.view, c.start.Add(age)) }

func (c *clearing) particles() int {
	effects := &c.renderer.effects
	return len(effects.sparks.root.Objects) + len(effects.confetti.root.Objects)
}

func (c *clearing) nudge() float32 { return c.renderer.effects.nudged.Position().Y }

func TestSparksHaveTheColoursOfTheClearedCells(t *testing.T) {
	c := newClearing(t, Style{Effects: true})
	c.Celebrate(1)
	seen := map[color.Color]bool{}
	for _, spark := range c.renderer.effects.sparks.root.Objects {
		tint := engine.Green
		if spark.Position().X+spark.Size().Width/2 >= 102 {
			tint = engine.Red
		}
		colour := spark.(*canvas.Rectangle).FillColor
		assert.Equal(t, c.renderer.tiles.colour(tint), colour)
		seen[colour] = true
	}
	assert.Len(t, seen, 2)
}

func TestACelebrationGrowsWithItsIntensityAndLeavesNothing(t *testing.T) {
	var particles int
	var nudge float32
	for _, intensity := range []float64{0.1, 0.5, 1} {
		c := newClearing(t, Style{Effects: true})
		still := c.capture()
		c.Celebrate(intensity)
		c.after(60 * time.Millisecond)
		assert.Greater(t, c.particles(), particles)
		assert.Greater(t, c.nudge(), nudge)
		particles, nudge = c.particles(), c.nudge()
		assert.Positive(t, differingPixels(still, c.capture(), 2))
		c.after(750 * time.Millisecond)
		assert.Zero(t, differingPixels(still, c.capture(), 0))
	}
	assert.LessOrEqual(t, nudge, float32(20)/3, "a third of a cell")
}

func TestParticlesFollowFromTheTimeAloneAndStayOnTheBoard(t *testing.T) {
	direct, stepped := newClearing(t, Style{Effects: true}), newClearing(t, Style{Effects: true})
	for _, c := range []*clearing{direct, stepped} {
		c.Celebrate(1)
		c.CelebrateWin()
	}
	const end = 600 * time.Millisecond
	for age := time.Duration(0); age <= end; age += 20 * time.Millisecond {
		stepped.after(age)
		for _, piece := range stepped.renderer.effects.confetti.root.Objects {
			from, to := piece.Position(), piece.Position().Add(piece.Size())
			require.True(t, from.X >= 0 && from.Y >= 0 && to.X <= 204 && to.Y <= 442, "%v at %v", from, age)
		}
	}
	direct.after(end)
	assert.Greater(t, direct.particles(), mostParticles)
	assert.Zero(t, differingPixels(direct.capture(), stepped.capture(), 0))
}

func TestAPauseAJumpAndReduceMotionShowNoCelebration(t *testing.T) {
	for name, c := range map[string]struct {
		effects bool
		stop    func(*clearing)
	}{
		"reduce motion": {false, func(*clearing) {}},
		"pause":         {true, func(c *clearing) { c.Conceal(true); c.Conceal(false) }},
		"jump":          {true, func(c *clearing) { c.Jump(&c.view) }},
		"undo":          {true, func(c *clearing) { c.view.Pieces-- }},
	} {
		board := newClearing(t, Style{Effects: c.effects})
		still := board.capture()
		board.view.LastClear.Perfect = true
		board.after(0)
		board.Celebrate(1)
		c.stop(board)
		board.after(60 * time.Millisecond)
		assert.Zero(t, differingPixels(still, board.capture(), 0), name)
	}
}

func TestACaptionCoversTheStackButNotThePiece(t *testing.T) {
	view := engine.Board{Width: 10, Height: 20, Falling: square(engine.Red, 4, 10), StackHeight: 1}
	view.Stack[0][0] = view.Falling.Cell
	board, caption := NewBoard(&view, Style{}), canvas.NewRectangle(color.White)
	caption.Resize(fyne.NewSize(204, 442))
	board.SetCaption(caption)
	picture := show(t, board, 204, 442)()
	assert.Equal(t, 255, grey(picture.At(12, 430)))
	assert.Less(t, grey(picture.At(92, 230)), 200)
}

func TestDangerGrowsWithTheStackAndWaitingGarbageAndIsStill(t *testing.T) {
	view := engine.Board{Width: 10, Height: 20, StackHeight: 14}
	board := NewBoard(&view, Style{Effects: true})
	capture := show(t, board, 204, 442)
	glow := func() int { return grey(capture().At(100, 70)) }
	assert.Zero(t, board.danger())
	assert.Zero(t, glow())
	for _, raise := range []*int{&view.StackHeight, &view.Garbage, &view.StackHeight} {
		danger, light := board.danger(), glow()
		*raise += 2
		board.Draw(&view, time.Unix(1, 0))
		assert.Greater(t, board.danger(), danger)
		assert.Greater(t, glow(), light)
	}
	assert.InDelta(t, 1, board.danger(), 0)

	before := capture()
	board.Draw(&view, time.Unix(1, int64(370*time.Millisecond)))
	assert.Zero(t, differingPixels(before, capture(), 0))
	board.Conceal(true)
	assert.Zero(t, glow())
}
