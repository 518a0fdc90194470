package widgets

import "minofall/engine"

// Celebrate throws sparks from the last clear that was drawn, and nudges the well.
// The intensity is from 0 to 1. A perfect clear also gets a burst of every colour.
func (b *Board) Celebrate(intensity float64) {
	sparks := burst{kind: rowSparks, intensity: clamp01(intensity), from: b.cleared}
	if b.view.LastClear.Perfect {
		sparks.intensity /= 2 // two full bursts would cost more than they add
		b.startBurst(&b.started.confetti, burst{kind: starburst, intensity: 0.8})
	}
	b.startBurst(&b.started.sparks, sparks)
}

// CelebrateWin shoots confetti up from the corners of the well.
func (b *Board) CelebrateWin() {
	b.startBurst(&b.started.confetti, burst{kind: fountain, intensity: 1})
}

func (b *Board) startBurst(slot *burst, next burst) {
	if !b.style.Effects || b.concealed {
		return
	}
	next.start, next.seed = b.now, uint64(b.view.Pieces)
	*slot = next
	if b.renderer != nil {
		b.renderer.update(false)
	}
}

// clearedRows is the cells that a clear took away, and the piece that did it.
type clearedRows struct {
	count  int
	y      [4]int
	tints  [4][engine.MaxWidth]engine.Tint
	figure engine.Figure
}

// clearedRowsOf reads the colours from the stack as it was before. Its gaps are where the piece went.
func clearedRowsOf(before *engine.Grid, after *engine.Board) clearedRows {
	lock := &after.LastClear
	rows := clearedRows{figure: lock.Figure}
	for y := range before {
		if !lock.Rows.Has(y) || rows.count == len(rows.y) {
			continue
		}
		for x, cell := range before[y][:after.Width] {
			if cell.Piece == engine.NoPiece {
				cell = lock.Figure.Cell
			}
			rows.tints[rows.count][x] = cell.Tint
		}
		rows.y[rows.count] = y
		rows.count++
	}
	return rows
}
