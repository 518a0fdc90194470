package engine

import (
	"context"
	"sync"
	"time"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Session plays a game against the wall clock. Its goroutine drives gravity and
// the other timers; inputs take effect before their call returns. It also runs the
// bot in any seat that the bot plays. Every method is safe for concurrent use. A
// Session starts paused, and must be closed.
type Session struct {
	// seating never changes, so it needs no lock.
	seating seating

	mu   sync.Mutex
	game *game

	// begun is false until the first start of a new game.
	begun, running bool
	// While running, game time was resumedAt at the instant epoch, which lies
	// in the future during the countdown.
	epoch     time.Time
	resumedAt micros
	held      [maxSeats]heldForStart
	// aliveAt and timeout are from the last KeepAlive.
	aliveAt time.Time
	timeout time.Duration
	// undone is the game of undoneFrom moves that Redo leads back to, while the
	// game still has the undoneTo moves that the last Undo or Redo left it with.
	undone               *Replay
	undoneFrom, undoneTo int
	bots                 []*botDriver
	// racer is nil unless the game is a race.
	racer *racer

	wake    chan struct{}
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// NewSession returns a paused Session for a new game.
func NewSession(setup Setup) (*Session, error) {
	spec, err := newGameSpec(setup, rules.Newest, rules.Newest)
	switch {
	case err != nil:
		return nil, err
	case setup.Race:
		return nil, errNoRecording
	}
	return startNewGame(spec), nil
}

func startNewGame(spec *gameSpec) *Session { return startSession(newGame(spec).playTo(inputLog{}, 0)) }

// ContinueSession returns a paused Session that plays on from the end of a replay.
// It simulates the game only if that is from a file and has not been verified or otherwise played through.
func ContinueSession(r *Replay) *Session {
	s := startSession(r.gameAt(r.log.Len(), r.until))
	s.update(func() { s.begun = true })
	return s
}

func startSession(g *game) *Session {
	ctx, stop := context.WithCancel(context.Background())
	s := &Session{
		seating: g.spec.seating(), game: g, bots: newBotDrivers(g.spec), racer: newRacer(g.spec),
		wake: make(chan struct{}, 1), stop: stop,
	}
	s.releaseAll() // a game that was cut off may have had buttons down
	s.workers.Go(func() { s.driveTimers(ctx) })
	for _, d := range s.bots {
		s.workers.Go(func() { s.think(ctx, d) })
	}
	return s
}

// Close pauses the game and stops the Session's goroutines. View and Replay still work.
func (s *Session) Close() {
	s.Pause()
	s.stop()
	s.workers.Wait()
}

// Resume starts the clock after a countdown. It does nothing unless the game is paused.
// Any but the first start of a new game marks a timed one as [Summary.Paused].
func (s *Session) Resume(countdown time.Duration) {
	s.update(func() {
		if s.running {
			return
		}
		if s.begun && s.game.spec.mode.timed() {
			s.record(s.seating.mainSeat(), field.Input{Verb: field.Pause})
		}
		s.begun, s.running, s.epoch, s.resumedAt = true, true, time.Now().Add(countdown), s.game.now
	})
}

// Pause stops the clock and releases every button.
func (s *Session) Pause() { s.update(s.pause) }

func (s *Session) pause() {
	s.releaseAll()
	s.running, s.held = false, [maxSeats]heldForStart{}
}

// View fills v with the game as it stands.
func (s *Session) View(v *View) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.game.fillView(v)
	v.CanUndo, v.CanRedo = s.canUndo(), s.canRedo()
	switch now, started := s.clock(); {
	case s.game.over(): // fillView has said that it ended
	case !s.running:
		v.Phase = Paused
	case !started:
		v.Phase, v.Countdown = CountingDown, Millis(time.Until(s.epoch).Milliseconds())
	default:
		// The game only moves at its deadlines, but the clock on the screen runs between them.
		ahead := millisUp(min(now, s.game.timeLimit()) - s.game.now)
		v.Time += ahead
		for seat := range Seat(maxSeats) {
			if b := v.Board(seat); b.LockIn > 0 {
				b.LockIn = max(b.LockIn-ahead, 1)
			}
		}
	}
	s.racer.fillView(v, s.game)
}

// Replay returns the game up to this moment. It copies no log, so it is cheap to call often.
func (s *Session) Replay() (r *Replay) {
	s.update(func() { r = s.game.replay() })
	return r
}

// update runs do on a game that is up to date, then has the timers looked at again.
func (s *Session) update(do func()) {
	s.mu.Lock()
	s.catchUp()
	do()
	s.mu.Unlock()
	select {
	case s.wake <- struct{}{}:
	default: // a wake-up is already waiting
	}
}

// clock returns game time by the wall clock, in whole milliseconds so that the
// game is never ahead of the next input.
func (s *Session) clock() (now micros, started bool) {
	elapsed := time.Since(s.epoch)
	if !s.running || elapsed < 0 {
		return s.game.now, false
	}
	if s.timedOut() {
		elapsed = s.lastAlive()
	}
	return max(s.resumedAt+microsOf(Millis(elapsed.Milliseconds())), s.game.now), true
}

// catchUp brings the game to the present.
func (s *Session) catchUp() {
	now, started := s.clock()
	if !started {
		return
	}
	for seat := range Seat(maxSeats) {
		if held := &s.held[seat]; *held != (heldForStart{}) {
			for _, in := range held.inputsAt(s.epoch, s.game.field(seat).DAS()) {
				s.record(seat, in)
			}
			*held = heldForStart{}
		}
	}
	advanceWithBots(s.game, s.bots, now)
	if s.timedOut() {
		s.pause()
	}
}

// driveTimers is the engine goroutine: it sleeps until the next timer is due.
func (s *Session) driveTimers(ctx context.Context) {
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.wake: // the game has changed, and perhaps its deadline
		case <-alarm.C: // the deadline has come
		}
		s.mu.Lock()
		s.catchUp()
		if due, ok := s.nextWake(); ok {
			alarm.Reset(time.Until(due))
		} else {
			alarm.Stop()
		}
		s.mu.Unlock()
	}
}

func (s *Session) nextWake() (due time.Time, ok bool) {
	if !s.running || s.game.over() {
		return time.Time{}, false
	}
	if s.held != [maxSeats]heldForStart{} {
		return s.epoch, true
	}
	deadline := s.game.deadline()
	for _, d := range s.bots {
		deadline = min(deadline, d.deadline(s.game))
	}
	return s.epoch.Add(time.Duration(millisUp(deadline-s.resumedAt)) * time.Millisecond), true
}
