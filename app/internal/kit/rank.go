package kit

import (
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/look"
)

// RankDisc is a place in a table: on gold, silver or bronze for the first three, and then a plain number.
type RankDisc struct {
	// Root is at least as large as asked for, and grows to fit where it is placed.
	Root *fyne.Container
	disc disc
}

// NewRankDisc returns the disc of a rank, which counts from 1.
func NewRankDisc(rank int, side float32) RankDisc {
	d := newDisc(side)
	r := RankDisc{d.root, d}
	r.SetRank(rank)
	return r
}

// SetRank is for a row that a list uses again. A rank of 0 shows nothing.
func (r RankDisc) SetRank(rank int) {
	medals := [...]uint32{0xf5cd3d, 0xc3c9d8, 0xd58f52}
	switch {
	case rank < 1:
		r.disc.show("", color.Transparent, color.Transparent)
	case rank <= len(medals):
		r.disc.show(strconv.Itoa(rank), rgb(medals[rank-1]), discInk())
	default:
		r.disc.show(strconv.Itoa(rank), color.Transparent, theme.Color(look.ColorNameMuted))
	}
}
