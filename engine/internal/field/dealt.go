package field

import "minofall/engine/internal/rules"

// Dealt counts the pieces that have left the previews for play. A piece that
// comes back from the hold is not counted again.
type Dealt struct {
	I int `json:"i"`
	O int `json:"o"`
	T int `json:"t"`
	S int `json:"s"`
	Z int `json:"z"`
	J int `json:"j"`
	L int `json:"l"`
	// Drought is the number of pieces since the last I, or since the start.
	Drought        int `json:"drought"`
	LongestDrought int `json:"longest_drought"`
}

// Count returns how many of a piece were dealt; 0 for what is not one of the seven.
func (d Dealt) Count(p rules.Piece) int {
	if p < rules.I || p > rules.L {
		return 0
	}
	return *d.counter(p)
}

func (d *Dealt) counter(p rules.Piece) *int {
	return [rules.PieceCount]*int{&d.I, &d.O, &d.T, &d.S, &d.Z, &d.J, &d.L}[p-rules.I]
}

func (d *Dealt) add(p rules.Piece) {
	*d.counter(p)++
	d.Drought++
	if p == rules.I {
		d.Drought = 0
	}
	d.LongestDrought = max(d.LongestDrought, d.Drought)
}
