package engine

// QuadShare returns the share of the lines that four-line clears made, from 0 to 1.
func (s Summary) QuadShare() float64 { return quadShare(s.Lines, s.Clears.Quads) }

// Burned returns the lines that were cleared fewer than four at a time.
func (s Summary) Burned() int { return burned(s.Lines, s.Clears.Quads) }

// QuadShare is [Summary.QuadShare] for the game so far.
func (b *Board) QuadShare() float64 { return quadShare(b.Lines, b.Quads) }

// Burned is [Summary.Burned] for the game so far.
func (b *Board) Burned() int { return burned(b.Lines, b.Quads) }

const quadLines = 4

func quadShare(lines, quads int) float64 {
	if lines == 0 {
		return 0
	}
	return float64(quadLines*quads) / float64(lines)
}

func burned(lines, quads int) int { return lines - quadLines*quads }
