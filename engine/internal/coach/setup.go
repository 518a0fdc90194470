package coach

import (
	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

const (
	// longestSetUp is the most pieces from a placement to its pay-off: a four-wide to the top of the board.
	longestSetUp = 42
	// longestRoof is the most pieces, and mostPayOffs the most pay-offs, that a set-up keeps cells covered for.
	longestRoof = 15
	mostPayOffs = 2
	// longCombo is the clears in a row from which singles earn as much as four-line clears.
	longCombo = 5
	// smallRoof is the most cells that a piece covers for a combo, or for a tuck within longestTuck pieces.
	smallRoof   = 3
	longestTuck = 8
	// mostMended is the most cells under one roof that a set-up leaves for pieces other than
	// its pay-off to fill. A placement that leaves more was rescued, not planned.
	mostMended = 2
	// perfectClearLines is the most lines of cheap clears on the way to a perfect
	// clear, and perfectClearPieces the most pieces to one from under a roof.
	perfectClearLines  = 5
	perfectClearPieces = 10
	// rougher is how many more steps a surface may have after a pay-off than before a piece that took no part in it.
	rougher = 4
)

// payOff is a kind of clear that a set-up is built for.
type payOff uint8

const (
	noPayOff payOff = iota
	quadPayOff
	comboPayOff
	spinPayOff
	perfectPayOff
)

// setUp follows a line of play from one placement, to see whether that was part
// of something that paid. It was if the line comes to a pay-off without wasting
// a line on the way, and the cells that it covered have been used or opened.
// A setUp is a plain value, so a copy can follow another line.
type setUp struct {
	board
	// own is what is left of the placements in question, and holes the cells that they still cover.
	own, holes cells
	// covered is the most cells that one of them covered, and bumps the roughness before the first.
	covered, bumps int
	// roofs counts those of them that covered any. used counts the holes that a pay-off filled, and mended the others that were filled.
	roofs, used, mended int
	// tookPart is set once one of their cells has been cleared, or a T has spun past one.
	tookPart bool
	// mustTakePart is set for a placement that passed up a pay-off which was ready.
	mustTakePart bool

	pieces, payOffs, sincePayOff int
	// wasted counts the lines of cheap clears, and combo those of them in the present run of clears.
	wasted, combo int
	earned        int64
	// paid is the pay-off that settled it, once one has.
	paid payOff
	// tucked is set once later pieces have been slid into all of the holes.
	tucked bool
}

func newSetUp(before board) setUp { return setUp{board: before, bumps: bumpsOf(&before.well)} }

// place adds a placement that is in question.
func (s *setUp) place(move bot.Move) {
	own := cellsOf(s.rules, move.Pose)
	s.own.add(&own)
	s.advance(move, true)
}

// follow adds a later placement.
func (s *setUp) follow(move bot.Move) { s.advance(move, false) }

func (s *setUp) advance(move bot.Move, inQuestion bool) {
	e := s.board.place(move)
	s.pieces++
	s.earned += s.rules.Scoring.Award(e.Clear, 1, 1)
	kind := s.classify(e.Clear)
	filled := cellsOf(s.rules, move.Pose)
	if filled.keep(&s.holes); kind == noPayOff {
		s.mended += filled.count()
	} else {
		s.used += filled.count()
	}
	s.notePart(move, &e)
	s.own.clearRows(e.rows)
	s.holes.clearRows(e.rows)
	if inQuestion && e.covered.count() > 0 {
		s.holes.add(&e.covered)
		s.covered, s.roofs = max(s.covered, s.aboveGarbage(e.covered)), s.roofs+1
	}
	remaining := holesOf(&s.well)
	if s.holes.keep(&remaining); s.holes.count() == 0 && s.earned == 0 && s.pieces <= longestTuck {
		s.tucked = s.covered > 0 && s.covered <= smallRoof && !s.mustTakePart
	}

	if s.sincePayOff++; kind != noPayOff {
		s.sincePayOff = 0
	}
	if kind != noPayOff && s.paid == noPayOff && s.settledBy(kind) {
		s.paid = kind
	}
	if kind != noPayOff && kind != comboPayOff {
		s.payOffs++
	}
}

// aboveGarbage counts cells, but not the gaps in garbage, which comes in under a set-up whatever its plan.
func (s *setUp) aboveGarbage(c cells) int {
	clear(c[:s.garbage])
	return c.count()
}

// classify names a clear's kind of pay-off, and counts the lines that were wasted.
func (s *setUp) classify(c rules.Clear) payOff {
	if c.Lines == 0 {
		s.combo = 0
	} else if isCheap(c) {
		s.wasted, s.combo = s.wasted+c.Lines, s.combo+c.Lines
	}
	switch {
	case c.Perfect:
		return perfectPayOff
	case c.Combo+1 >= longCombo:
		s.wasted, s.combo = s.wasted-s.combo, 0
		return comboPayOff
	case isSpin(c):
		return spinPayOff
	case c.Lines >= 4:
		return quadPayOff
	}
	return noPayOff
}

// notePart is told of a placement before the rows that it cleared have gone from own and holes.
func (s *setUp) notePart(move bot.Move, e *effect) {
	var around cells
	if x, y := int(move.Pose.X), int(move.Pose.Y); isSpin(e.Clear) {
		for row := y; row <= min(y+3, len(around)-1); row++ {
			around[row] = 0b11111 << x >> 2
		}
	}
	for y, row := range s.own {
		s.tookPart = s.tookPart || row != 0 && e.rows.Has(y) || row&around[y] != 0
	}
	// A T that ends upright was kicked down from under a roof, which outlasts the clear.
	if move.Pose.Facing%2 == 1 {
		s.holes.remove(&around)
	}
}

func (s *setUp) settledBy(kind payOff) bool {
	switch {
	case s.mended > mostMended*s.roofs:
		return false
	case kind == perfectPayOff:
		return s.wasted <= perfectClearLines && (s.roofs == 0 || s.payOffs == 0 && s.pieces <= perfectClearPieces)
	case s.wasted > 0:
		return false
	case kind == comboPayOff:
		ownClear := s.chain.Clears >= s.pieces
		return ownClear || s.covered <= smallRoof && (s.tookPart || s.holes.count() == 0)
	case s.mustTakePart && (!s.tookPart || s.payOffs > 0):
		return false
	case s.tookPart:
		left := s.aboveGarbage(s.holes)
		return left == 0 || kind == spinPayOff && left == 1
	}
	return s.holes.count() == 0 && bumpsOf(&s.well) <= s.bumps+rougher
}

// open reports whether it has not paid yet, and still may.
func (s *setUp) open() bool {
	longest := longestSetUp
	if s.holes.count() > 0 {
		if s.payOffs >= mostPayOffs {
			return false
		}
		if s.covered > smallRoof {
			longest = longestRoof
		}
	}
	return s.paid == noPayOff && s.pieces < longest && s.wasted-s.combo <= perfectClearLines
}

// raise puts rows of garbage under the stack.
func (s *setUp) raise(rows []rules.Row) {
	s.own.raise(len(rows))
	s.holes.raise(len(rows))
	(*cells)(&s.well.Rows).raise(len(rows))
	s.garbage += copy(s.well.Rows[:], rows)
}

// withTs returns what it would earn, if T pieces alone would make it pay by more than a four-line clear; else 0.
func (s setUp) withTs(mover *bot.Mover) int64 {
	for s.open() {
		spin, lines := s.bestSpin(mover)
		if lines == 0 {
			break
		}
		s.follow(spin)
	}
	if s.paid > quadPayOff {
		return s.earned
	}
	return 0
}

// after is withTs at its best, anywhere along a line of play.
func (s setUp) after(mover *bot.Mover, line ...bot.Move) (earned int64) {
	for _, move := range line {
		if !s.open() || !s.rests(move.Pose) {
			break
		}
		s.follow(move)
		earned = max(earned, s.withTs(mover))
	}
	return earned
}

// tucks reports whether a move is the tuck that it is waiting for.
func (s setUp) tucks(move bot.Move) bool {
	s.follow(move)
	return s.tucked
}
