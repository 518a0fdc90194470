package field

import "minofall/engine/internal/rules"

// Falling is the piece in play. Its Pose.Piece is None when there is none.
type Falling struct {
	Pose     rules.Pose
	Tint     rules.Tint
	LastMove rules.LastMove

	resting, hasRested bool
	resets             int
	lowestRow          int
	// steppedAt is when the fall timer last restarted.
	steppedAt, lockAt rules.Micros
	// waitsUntil holds back the first step of a game's first piece.
	waitsUntil rules.Micros
	// unpaid is the points of the latest soft drop, where those wait for the lock.
	unpaid int64
}

// InPlay reports whether a piece is falling.
func (f *Field) InPlay() bool { return f.Falling.Pose.Piece != rules.None }

// LockDeadline returns when the resting piece locks, or Never.
func (f *Field) LockDeadline() rules.Micros { return f.Falling.lockAt }

func (f *Field) takeNext() Deal {
	next := f.Next[0]
	copy(f.Next[:], f.Next[1:])
	f.Next[len(f.Next)-1] = f.dealer.deal()
	if f.chosen = max(f.chosen-1, 0); next.Piece != rules.None {
		f.Stats.Dealt.add(next.Piece)
	} else { // the queue has ended, and the held piece is the last
		next, f.Held = f.Held, Deal{}
	}
	return next
}

func (f *Field) spawn(deal Deal) {
	f.Falling, f.spawnAt, f.waiting = Falling{lockAt: Never}, Never, Deal{}
	if deal.Piece == rules.None {
		f.Status = OutOfPieces
		return
	}
	pose, fits := f.Rules.Spawn(&f.Well, deal.Piece, deal.Facing)
	if !fits && f.Config.FullBoard == Waits {
		f.waiting = deal
		return
	}
	if !fits {
		if !f.survivesFullBoard() {
			return
		}
		pose, _ = f.Rules.Spawn(&f.Well, deal.Piece, deal.Facing) // the well is empty now
	}
	f.Stats.Spawns++
	f.Falling = Falling{Tint: deal.Tint, lowestRow: rules.MaxRows, steppedAt: f.Now, lockAt: Never}
	f.buttons.softDropping, f.buttons.softDropAt = false, Never
	if carry := f.Rules.Timing.SoftDropCarry; carry > 0 && f.buttons.down[SoftDrop] {
		f.buttons.softDropAt = f.Now + carry
	}
	f.moveTo(pose, rules.Slid, false)
	f.startCut()
}

func (f *Field) hold() {
	if !f.Rules.Hold || f.HoldUsed || !f.InPlay() || f.Held.Piece == rules.None && f.Next[0].Piece == rules.None {
		return
	}
	incoming := f.Held
	if incoming.Piece == rules.None {
		incoming = f.takeNext()
	}
	f.Held, f.HoldUsed = Deal{Piece: f.Falling.Pose.Piece, Tint: f.Falling.Tint}, true
	f.Stats.Holds++
	f.spawn(incoming)
}

func (f *Field) shift(direction int) bool {
	to := f.Falling.Pose.Moved(direction, 0)
	if !f.InPlay() || !f.Rules.Fits(&f.Well, to) {
		return false
	}
	f.Stats.Shifts++
	f.moveTo(to, rules.Slid, f.spendReset())
	return true
}

func (f *Field) rotate(turn rules.Turn) {
	if !f.InPlay() {
		return
	}
	if to, how, ok := f.Rules.Rotate(&f.Well, f.Falling.Pose, turn); ok {
		f.Stats.Turns++
		f.moveTo(to, how, f.spendReset())
	}
}

// spendReset reports whether a shift or rotation restarts the lock timer.
func (f *Field) spendReset() bool {
	if !f.Falling.hasRested || f.Falling.resets == 0 {
		return false
	}
	f.Falling.resets--
	return true
}

func (f *Field) stepDown(points int64) bool {
	if !f.InPlay() || f.Falling.resting {
		return false
	}
	if f.Rules.Scoring.SoftDropAtLock {
		f.Falling.unpaid += points
	} else {
		f.Stats.Score += points
	}
	f.Falling.steppedAt, f.Falling.waitsUntil = f.Now, 0
	f.moveTo(f.Falling.Pose.Moved(0, -1), rules.Slid, false)
	return true
}

// moveTo puts the piece at a pose that fits, and applies the lock-delay rules.
func (f *Field) moveTo(pose rules.Pose, how rules.LastMove, restartsLock bool) {
	piece := &f.Falling
	wasResting := piece.resting
	piece.Pose, piece.LastMove, piece.resting = pose, how, f.Rules.Resting(&f.Well, pose)
	f.buttons.unblock(f.Now, f.retry())
	if wasResting && !piece.resting && !f.Rules.Timing.SteadyFall {
		piece.steppedAt = f.Now
	}
	if !f.hasTimedLock() {
		return
	}
	if row := f.bottomRow(pose); row < piece.lowestRow {
		piece.lowestRow, piece.resets, restartsLock = row, f.Rules.Timing.LockResets, true
	}
	switch {
	case !piece.resting:
		piece.lockAt = Never
	case restartsLock || !wasResting && piece.resets > 0:
		piece.lockAt, piece.hasRested = f.Now+f.Rules.Timing.LockDelay, true
	case !wasResting:
		f.lock(byTimer)
	}
}

func (f *Field) bottomRow(pose rules.Pose) int { return int(pose.Y) + f.Rules.Shape(pose).Bottom }

func (f *Field) hasTimedLock() bool { return f.Rules.Timing.LockDelay > 0 && !f.Config.Relaxed }

func (f *Field) fallDeadline() rules.Micros {
	if !f.InPlay() || f.Falling.resting && f.Rules.Timing.LockDelay > 0 {
		return Never
	}
	interval := f.Rules.Levels.Fall(f.Stats.Level)
	switch {
	case !f.buttons.softDropping:
		if f.Config.Relaxed || f.Config.NoGravity {
			return Never
		}
	case f.Rules.Timing.SoftDrop > 0:
		interval = min(interval, f.Rules.Timing.SoftDrop)
	case f.Handling.SDF > 0:
		interval /= rules.Micros(f.Handling.SDF)
	}
	// A level or handling that has just sped up cannot make a step due in the past.
	return max(f.Falling.steppedAt+interval, f.Falling.waitsUntil, f.Now)
}

// fall is one step of gravity or soft drop.
func (f *Field) fall(cause lockCause) {
	var points int64
	if f.buttons.softDropping {
		points = f.Rules.Scoring.SoftDropRow
	}
	if !f.stepDown(points) && f.InPlay() && f.Rules.Timing.LockDelay == 0 {
		f.lock(cause)
	}
}

func (f *Field) ease() {
	if !f.InPlay() || f.Falling.resting || !f.maySoftDrop() {
		return
	}
	lower := f.Falling.Pose.Moved(0, -1)
	wouldLock := f.hasTimedLock() && f.Falling.resets == 0 &&
		f.bottomRow(lower) >= f.Falling.lowestRow && f.Rules.Resting(&f.Well, lower)
	if !wouldLock {
		f.Stats.SoftDrops++
		f.stepDown(f.Rules.Scoring.SoftDropRow)
	}
}

func (f *Field) hardDrop() {
	if !f.Rules.HardDrop || !f.InPlay() || f.Now < f.guardUntil {
		return
	}
	landing := f.Rules.Landing(&f.Well, f.Falling.Pose)
	rows := int(f.Falling.Pose.Y - landing.Y)
	if rows > 0 {
		f.Falling.Pose, f.Falling.LastMove = landing, rules.Slid
	}
	f.Stats.Score += int64(rows) * f.Rules.Scoring.HardDropRow
	f.lock(byPlayer)
	f.LastLock.Dropped = rows
}
