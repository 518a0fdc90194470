package widgets

import (
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// gridOf reads rows of letters, the top one first.
func gridOf(rows ...string) (grid engine.Grid) {
	for i, row := range rows {
		for x, letter := range row {
			piece := strings.IndexRune(".IOTSZJLX", letter)
			grid[len(rows)-1-i][x] = engine.Cell{Piece: engine.Piece(piece), Tint: engine.Tint(piece)}
		}
	}
	return grid
}

// lettered draws the pieces found in rows, naming them from a in the order that they are read.
func lettered(rows []string) []string {
	var pieces stackPieces
	grid, seen := gridOf(rows...), []pieceNumber{0}
	pieces.find(&grid)
	drawn := make([]string, len(rows))
	for i, row := range rows {
		for _, owner := range pieces.owner[len(rows)-1-i][:len(row)] {
			if !slices.Contains(seen, owner) {
				seen = append(seen, owner)
			}
			drawn[i] += string(".abcdefgh"[slices.Index(seen, owner)])
		}
	}
	return drawn
}

func TestAlikePiecesThatTouchAreParted(t *testing.T) {
	for name, c := range map[string]struct{ stack, want string }{
		"two squares":             {"OOOO OOOO", "aabb aabb"},
		"bars both ways":          {"I.... I.... I.... IIIII", "a.... a.... a.... abbbb"},
		"interlocked":             {"LLLL LLLL", "aaab abbb"},
		"spooned":                 {".SSSS SSSS.", ".aabb aabb."},
		"a piece and its remains": {"TTT. .TT.", "aaa. .ab."},
		"remains alone":           {"JJJ", "aaa"},
		"rubble, by the row":      {"XX.XX XXXX.", "aa.bb cccc."},
		"different pieces":        {"SZ", "ab"},
	} {
		assert.Equal(t, strings.Fields(c.want), lettered(strings.Fields(c.stack)), name)
	}
}

// The shapes are written out in this package, so they are checked against the game's.
func TestEveryPieceThatIsDealtIsKnownInEveryFacing(t *testing.T) {
	setup := engine.NewSetup(engine.Zen, engine.Modern)
	setup.Seed = 1
	session, err := engine.NewSession(setup)
	require.NoError(t, err)
	defer session.Close()
	session.Resume(0)
	var view engine.View
	seen := map[engine.Piece]bool{}
	for range 7 {
		for range 4 {
			session.Tap(engine.TurnClockwise)
			session.View(&view)
			falling := view.Player.Falling
			cells := tetromino(falling.Points)
			slices.SortFunc(cells[:], floorUp)
			first := cells[0]
			for i, at := range cells {
				cells[i] = engine.Point{X: at.X - first.X, Y: at.Y - first.Y}
			}
			assert.Contains(t, turnsOf(falling.Piece), cells, falling.Piece)
			seen[falling.Piece] = true
		}
		session.Tap(engine.HardDrop)
	}
	assert.Len(t, seen, 7)
}

func TestAHeapOfOnePieceIsCutAndLosesNoCell(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var pieces stackPieces
	for piece := engine.PieceI; piece <= engine.PieceL; piece++ {
		var grid engine.Grid
		for y := range grid {
			for x := range grid[y] {
				if random.IntN(8) > 0 {
					grid[y][x].Piece = piece
				}
			}
		}
		pieces.find(&grid)
		sizes := map[pieceNumber]int{}
		for y := range grid {
			for x, cell := range grid[y] {
				require.Equal(t, cell.Piece == engine.NoPiece, pieces.owner[y][x] == 0)
				sizes[pieces.owner[y][x]]++
			}
		}
		assert.Greater(t, len(sizes), gridRows*engine.MaxWidth/10, piece)
	}
}

func TestAJoinedPieceHasNoSeamAndANotchedInnerCorner(t *testing.T) {
	view := engine.Board{Width: 4, Height: 4, StackHeight: 2, Stack: gridOf("J.OO", "JJOO")}
	board := NewBoard(&view, Style{Skin: SkinJoined})
	show(t, board, 400, 600)
	stack, cell := board.renderer.paintStack(), board.renderer.metrics.cell
	opaque := func(area image.Rectangle) bool { return stack.SubImage(area).(*image.RGBA).Opaque() }
	inset := cell / 6
	assert.True(t, opaque(image.Rect(2*cell, 0, 4*cell, 2*cell).Inset(inset)), "the square")
	assert.True(t, opaque(image.Rect(0, 0, cell, 2*cell).Inset(inset)), "one arm")
	assert.True(t, opaque(image.Rect(0, cell, 2*cell, 2*cell).Inset(inset)), "the other")
	assert.Zero(t, stack.RGBAAt(cell-1, cell).A, "the gap runs round the inner corner")
	assert.Zero(t, stack.RGBAAt(2*cell, cell+cell/2).A, "and between two pieces")
}
