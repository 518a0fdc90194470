package coach

import "minofall/engine/internal/opener"

// openerPieces is how many pieces into a game an opener's shape must stand.
const openerPieces = 14

// opener names the opener whose shape stood before any line was cleared.
func (g *game) opener() opener.Name {
	for _, p := range g.pieces[:min(len(g.pieces), openerPieces)] {
		after := p.before
		if after.place(p.move); p.clear.Lines > 0 {
			break
		}
		if name := opener.Standing(&after.well); name != opener.None {
			return name
		}
	}
	return opener.None
}
