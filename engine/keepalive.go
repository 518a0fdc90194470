package engine

import (
	"math"
	"time"
)

// KeepAlive pauses the game if that much play passes before the next call, so that
// a game which nobody can see does not run on. No more play passes even if the
// whole process is frozen. A timeout of 0 turns this off, as it is at first.
func (s *Session) KeepAlive(timeout time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.timedOut() {
		s.catchUp()
	}
	s.aliveAt, s.timeout = time.Now(), timeout
}

// playLimit is how far past the epoch the clock may run. A countdown does not use it up.
func (s *Session) playLimit() time.Duration {
	if s.timeout == 0 {
		return math.MaxInt64
	}
	return max(s.aliveAt.Sub(s.epoch), 0) + s.timeout
}

func (s *Session) timedOut() bool { return s.running && time.Since(s.epoch) >= s.playLimit() }
