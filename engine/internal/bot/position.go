package bot

import (
	"slices"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// position is the part of a game that placements change.
type position struct {
	stack stack
	chain rules.Chain
	held  field.Deal
	// next is the index in the snapshot's queue of the piece in play.
	next int
	// Garbage that has risen in the search is counted but not drawn, as its
	// holes cannot be seen: it only brings the top of the board nearer.
	waiting, risen int
	rubble         int
	linesLeft      int
	status         field.Status
}

// snapshot is all that the search is told of a game: what its player can see.
type snapshot struct {
	*pieceTable
	start position
	// queue holds the piece in play and the previews, followed by zero Deals.
	queue          []field.Deal
	visible        int
	instantGravity bool
	digging        bool
}

// queuePadding lets the held piece be placed after the last, and a hold look one further.
const queuePadding = 3

// instantFall is the time a row below which a piece lands before it can be steered.
const instantFall = 20 * rules.Millisecond

func newSnapshot(k *pieceTable, f *field.Field) snapshot {
	v := snapshot{
		pieceTable: k, digging: f.Config.Rubble > 0,
		instantGravity: !f.Config.Relaxed && f.Rules.Timing.LockDelay > 0 && f.Rules.Levels.Fall(f.Stats.Level) < instantFall,
		start: position{
			stack: stackOf(&f.Well), chain: f.Chain, held: f.Held,
			waiting: f.Waiting(), rubble: f.RubbleShown(), linesLeft: f.LinesLeft(),
		},
	}
	v.setQueue(field.Deal{Piece: f.Falling.Pose.Piece}, f.Next[:f.Rules.Previews])
	return v
}

func (v *snapshot) setQueue(inPlay field.Deal, next []field.Deal) {
	if end := slices.Index(next, field.Deal{}); end >= 0 { // a queue may run out
		next = next[:end]
	}
	v.visible = 1 + len(next)
	v.queue = make([]field.Deal, v.visible+queuePadding)
	v.queue[0] = inPlay
	copy(v.queue[1:], next)
}

// knownPieces returns how many pieces can be placed before an unseen one must be.
func (v *snapshot) knownPieces() int {
	if v.start.held.Piece != rules.None {
		return v.visible + 1
	}
	return v.visible
}

// move is a placement, and whether the hold is used first.
type move struct {
	placement
	hold bool
}

// dealt returns the piece that a move would place. It is None if the previews do not reach it.
func (v *snapshot) dealt(p *position, hold bool) field.Deal {
	switch {
	case !hold:
		return v.queue[p.next]
	case p.held.Piece != rules.None:
		return p.held
	}
	return v.queue[p.next+1]
}

// spawnPoint returns where a piece's corner appears; ok is false if the stack is in the way.
func (v *snapshot) spawnPoint(p *position, deal field.Deal) (at rules.Point, ok bool) {
	at = v.spawns[deal.Piece][deal.Facing]
	at.Y -= p.risen
	return at, p.stack.fits(&v.orientations[deal.Piece][deal.Facing], at.X, at.Y)
}

// placements appends the placements of a piece that is about to appear.
func (v *snapshot) placements(out []placement, fl *floodFill, p *position, deal field.Deal) []placement {
	from, ok := v.spawnPoint(p, deal)
	if !ok {
		return out
	}
	if from.Y+p.risen >= v.height && p.stack.fits(&v.orientations[deal.Piece][deal.Facing], from.X, from.Y-1) {
		from.Y-- // a piece that appears above the rim falls a row at once
	}
	fl.fill(v, &p.stack, deal, from)
	if deal.Piece == rules.T && v.rules.Scoring.Spins {
		return fl.collectSpins(out, &p.stack)
	}
	return fl.collect(out, &p.stack, deal.Piece)
}

// moves appends the moves of a position whose piece is about to appear, with the hold and without.
func (v *snapshot) moves(out []move, fl *floodFill, p *position) []move {
	for _, hold := range [...]bool{false, true} {
		deal := v.dealt(p, hold)
		if deal.Piece == rules.None || hold && (!v.rules.Hold || p.held.Piece == v.queue[p.next].Piece) {
			continue
		}
		var buffer [64]placement
		for _, at := range v.placements(buffer[:0], fl, p, deal) {
			out = append(out, move{at, hold})
		}
	}
	return out
}

// result is what a move achieved.
type result struct {
	rules.Clear
	sent, dug int
}

// play makes a move, as field.Field does when a piece locks.
func (v *snapshot) play(p *position, m move) result {
	if m.hold {
		outgoing := field.Deal{Piece: v.queue[p.next].Piece}
		if p.held.Piece == rules.None {
			p.next++
		}
		p.held = outgoing
	}
	p.next++

	f := &v.orientations[m.piece][m.facing]
	rows := p.stack.place(f, int(m.x), int(m.y), v.keptRows())
	if rows == 0 {
		p.chain.Clears = 0
		v.endWithoutClear(p, f, int(m.y))
		return result{Clear: rules.Clear{Spin: m.spin}}
	}
	scoring := &v.rules.Scoring
	r := result{
		Clear: scoring.Classify(&p.chain, rows.count(), m.spin, p.risen == 0 && p.stack.height() == 0),
		dug:   (rows & below(p.rubble)).count(),
	}
	r.sent = scoring.Attack(r.Clear)
	p.waiting = max(p.waiting-r.sent, 0)
	p.rubble -= r.dug
	if v.digging {
		p.linesLeft -= r.dug
	} else {
		p.linesLeft -= r.Lines
	}
	if v.start.linesLeft > 0 && p.linesLeft <= 0 {
		p.status = field.Finished
	} else {
		v.checkSpawn(p)
	}
	return r
}

// keptRows returns the rows that keep the cells that lock in them.
func (v *snapshot) keptRows() column { return below(v.rules.Rim.KeptRows(v.height)) }

func (v *snapshot) endWithoutClear(p *position, f *orientation, y int) {
	if y += p.risen; v.rules.Rim.LocksOut(y, y+f.height-1, v.height) {
		p.status = field.ToppedOut
	}
	rising := min(p.waiting, field.MaxRising)
	p.waiting, p.risen = p.waiting-rising, p.risen+rising
	v.checkSpawn(p)
}

// checkSpawn ends the game if the next piece has no room. An unseen one is taken for the widest.
func (v *snapshot) checkSpawn(p *position) {
	deal := v.queue[p.next]
	if deal.Piece == rules.None {
		deal.Piece = rules.I
	}
	if _, ok := v.spawnPoint(p, deal); !ok {
		p.status = field.ToppedOut
	}
}

// comingTs counts the T pieces in the hold and the rest of the queue.
func (v *snapshot) comingTs(p *position) int {
	count := 0
	if p.held.Piece == rules.T {
		count++
	}
	for i := p.next; i < v.visible; i++ {
		if v.queue[i].Piece == rules.T {
			count++
		}
	}
	return count
}

// hash is equal for positions that differ only in the order of the moves that led to them.
func (p *position) hash() uint64 {
	hash := mix(0, uint64(p.held.Piece)|uint64(p.next)<<8|uint64(p.chain.Clears)<<24|
		uint64(min(p.chain.Difficult, 1))<<39|uint64(p.risen)<<40)
	for _, c := range p.stack.columns[:p.stack.width] {
		hash = mix(hash, uint64(c))
	}
	return hash
}
