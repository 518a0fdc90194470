package bot

import "minofall/engine/internal/rules"

// pieceCounts holds a number for each kind of piece.
type pieceCounts [rules.L + 1]int

// mayEmpty is false only if no play from a position clears exactly so many rows and leaves nothing.
// Clears move cells up and down but never sideways, so it reasons about whole columns alone.
func (v *snapshot) mayEmpty(p *position, rows int) bool {
	s := &p.stack
	// A painted board may have an empty row under its cells, which need not be filled.
	solid := s.usedRows() == below(s.height())
	// lean is the cells to fill in the even columns, less those in the odd ones.
	var empty, lean, uprights int
	for x, walled := 0, true; x < s.width; x++ {
		gaps := rows - s.columns[x].count()
		empty, lean = empty+gaps, gaps-lean
		wall := x == s.width-1 || solid && s.columns[x]|s.columns[x+1] == below(rows)
		if wall && empty%pieceCells != 0 {
			return false // no piece can lie across this wall
		}
		if wall && walled {
			uprights += gaps / pieceCells
		}
		walled = wall
	}
	return v.piecesSuit(p, empty/pieceCells, max(lean, -lean), uprights)
}

// piecesSuit reports whether the next so many pieces could even out a lean, with that many I pieces among them.
func (v *snapshot) piecesSuit(p *position, pieces, lean, uprights int) bool {
	var counts pieceCounts
	wanted := pieces
	if v.rules.Hold {
		wanted++ // any one of them may stay in the hold
	}
	if p.held.Piece != rules.None {
		counts[p.held.Piece]++
		wanted--
	}
	for i := p.next; i < p.next+wanted; i++ {
		counts[v.queue[min(i, v.visible)].Piece]++
	}
	if !v.rules.Hold {
		return counts.suit(lean, uprights)
	}
	for spare := range counts {
		if counts[spare] == 0 {
			continue
		}
		counts[spare]--
		if counts.suit(lean, uprights) {
			return true
		}
		counts[spare]++
	}
	return false
}

// suit is piecesSuit for one set of pieces. A J or L always leans by 2, a T by 2 or 0, an I by 4 or 0, and the rest never.
func (c *pieceCounts) suit(lean, uprights int) bool {
	hooks := c[rules.J] + c[rules.L]
	return c[rules.None] == 0 && c[rules.I] >= uprights &&
		lean <= 2*(hooks+c[rules.T])+4*c[rules.I] &&
		(c[rules.T] > 0 || (lean/2+hooks)%2 == 0)
}
