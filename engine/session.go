package engine

import (
	"context"
	"sync"
	"time"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Session plays a game against the wall clock. Its goroutine drives gravity and
// the other timers; inputs take effect before their call returns. In Versus and
// Demo it also runs the bot. Every method is safe for concurrent use. A Session
// starts paused, and must be closed.
type Session struct {
	mu   sync.Mutex
	game *game

	running bool
	// While running, game time was resumedAt at the instant epoch, which lies
	// in the future during the countdown.
	epoch     time.Time
	resumedAt micros
	// charging is the direction held during the countdown, if any.
	charging *charge
	// undone is the longest game that Redo can return to, while the game still
	// has the undoneTo pieces that the last Undo or Redo left it with.
	undone   *game
	undoneTo int
	// autopilot is the bot in Versus and Demo, and otherwise nil.
	autopilot *autopilot

	wake    chan struct{}
	stop    context.CancelFunc
	workers sync.WaitGroup
}

type charge struct {
	button Button
	since  time.Time
	// both is set while the other direction, pressed earlier, is down too.
	both bool
}

// NewSession returns a paused Session for a new game.
func NewSession(setup Setup) (*Session, error) {
	p, err := newPlan(setup, rules.Newest, rules.Newest)
	if err != nil {
		return nil, err
	}
	return startSession(simulate(p, nil, 0)), nil
}

// ContinueSession returns a paused Session that plays on from the end of a replay.
func ContinueSession(r *Replay) *Session { return startSession(r.simulate()) }

func startSession(g *game) *Session {
	ctx, stop := context.WithCancel(context.Background())
	s := &Session{game: g, autopilot: newAutopilot(g.plan), wake: make(chan struct{}, 1), stop: stop}
	s.letGo() // a game that was cut off may have had buttons down
	s.workers.Go(func() { s.driveTimers(ctx) })
	if s.autopilot != nil {
		s.workers.Go(func() { s.think(ctx) })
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
func (s *Session) Resume(countdown time.Duration) {
	s.change(func() {
		if !s.running {
			s.running, s.epoch, s.resumedAt = true, time.Now().Add(countdown), s.game.now
		}
	})
}

// Pause stops the clock and lets go of every button.
func (s *Session) Pause() {
	s.change(func() {
		s.letGo()
		s.running, s.charging = false, nil
	})
}

// View fills v with the game as it stands.
func (s *Session) View(v *View) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.game.fillView(v)
	v.CanUndo, v.CanRedo = s.canUndo(), s.canRedo()
	switch now, started := s.clock(); {
	case s.game.over():
	case !s.running:
		v.Phase = Paused
	case !started:
		v.Phase, v.Countdown = CountingDown, Millis(time.Until(s.epoch).Milliseconds())
	default:
		// The game only moves at its deadlines, but the clock on the screen runs between them.
		ahead := millisUp(min(now, s.game.timeLimit()) - s.game.now)
		v.Time += ahead
		if v.Player.LockIn > 0 {
			v.Player.LockIn = max(v.Player.LockIn-ahead, 1)
		}
	}
}

// Replay returns the game up to this moment. It copies no log, so it is cheap to call often.
func (s *Session) Replay() (r *Replay) {
	s.change(func() { r = s.game.replay() })
	return r
}

// change runs do on a game that is up to date, then has the timers looked at again.
func (s *Session) change(do func()) {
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
	return s.resumedAt + microsOf(Millis(elapsed.Milliseconds())), true
}

// catchUp brings the game to the present.
func (s *Session) catchUp() {
	now, started := s.clock()
	if !started {
		return
	}
	if held := s.charging; held != nil {
		s.charging = nil
		verb := field.Press
		if micros(s.epoch.Sub(held.since).Microseconds()) >= s.game.player().DAS() {
			verb = field.Charge
		}
		s.record(field.Input{Verb: verb, Button: held.button})
	}
	if s.autopilot != nil {
		s.autopilot.fly(s.game, now)
	} else {
		s.game.advance(now)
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
		case <-s.wake:
		case <-alarm.C:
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
	if s.charging != nil {
		return s.epoch, true
	}
	deadline := s.game.deadline()
	if s.autopilot != nil {
		deadline = min(deadline, s.autopilot.deadline(s.game))
	}
	return s.epoch.Add(time.Duration(millisUp(deadline-s.resumedAt)) * time.Millisecond), true
}
