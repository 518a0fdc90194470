package field

import (
	"math/bits"

	"minofall/engine/internal/rules"
)

// stream separates the uses of one seed, so that garbage never changes the pieces.
type stream uint64

const (
	pieceStream stream = iota + 1
	colourStream
	garbageStream
)

// random is SplitMix64. The game owns its generator because a replay must
// deal the same pieces in every release of Go and on every processor.
type random struct{ state uint64 }

func newRandom(seed uint64, use stream) random {
	mixer := random{state: seed ^ uint64(use)<<56}
	return random{state: mixer.next()}
}

func (r *random) next() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// intN returns a number from 0 to n-1.
func (r *random) intN(n int) int {
	high, _ := bits.Mul64(r.next(), uint64(n))
	return int(high)
}

// Deal is a piece as it waits in the previews or the hold.
type Deal struct {
	Piece  rules.Piece
	Facing rules.Facing
	Tint   rules.Tint
}

// dealer is the supply of pieces. If it ends with the scripted ones, it then deals the zero Deal.
type dealer struct {
	rules           *rules.Set
	scripted        []rules.Piece
	ends            bool
	pieces, colours random
	bag             [rules.PieceCount]rules.Piece
	inBag           int
	last            rules.Piece
}

func newDealer(config *Config) dealer {
	return dealer{
		rules:   config.Rules,
		ends:    config.QueueEnds,
		pieces:  newRandom(config.Seed, pieceStream),
		colours: newRandom(config.Seed, colourStream),
	}
}

func (d *dealer) deal() Deal {
	var deal Deal
	if len(d.scripted) > 0 {
		deal.Piece, d.scripted = d.scripted[0], d.scripted[1:]
	} else if !d.ends {
		deal.Piece, deal.Facing = d.draw()
		d.last = deal.Piece
	}
	return d.tinted(deal)
}

func (d *dealer) tinted(deal Deal) Deal {
	switch colours := d.rules.Colours; {
	case deal.Piece == rules.None: // it takes no colour
	case colours.Random:
		deal.Tint = rules.Cyan + rules.Tint(d.colours.intN(rules.PieceCount))
	case colours.Falling != rules.NoTint:
		deal.Tint = colours.Falling
	default:
		deal.Tint = rules.CellOf(deal.Piece).Tint
	}
	return deal
}

func (d *dealer) draw() (rules.Piece, rules.Facing) {
	switch d.rules.Randomizer {
	case rules.Bags:
		return d.drawFromBag(), 0
	case rules.Redraw:
		if piece := d.anyPiece(); piece != d.last {
			return piece, 0
		}
	case rules.RedrawOfEight:
		if piece := rules.I + rules.Piece(d.pieces.intN(rules.PieceCount+1)); piece <= rules.L && piece != d.last {
			return piece, 0
		}
	case rules.AnyPieceTurned:
		piece := d.anyPiece()
		return piece, rules.Facing(d.pieces.intN(d.rules.Facings(piece)))
	case rules.AnyOrientation:
		for { // every orientation has the same chance to survive this
			piece, facing := d.anyPiece(), d.pieces.intN(4)
			if facing < d.rules.Facings(piece) {
				return piece, rules.Facing(facing)
			}
		}
	}
	return d.anyPiece(), 0
}

func (d *dealer) anyPiece() rules.Piece {
	return rules.I + rules.Piece(d.pieces.intN(rules.PieceCount))
}

func (d *dealer) drawFromBag() rules.Piece {
	if d.inBag == 0 {
		d.bag = [...]rules.Piece{rules.I, rules.O, rules.T, rules.S, rules.Z, rules.J, rules.L}
		d.inBag = len(d.bag)
	}
	pick := d.pieces.intN(d.inBag)
	piece := d.bag[pick]
	d.inBag--
	d.bag[pick] = d.bag[d.inBag]
	return piece
}
