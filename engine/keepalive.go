package engine

import "time"

// KeepAlive pauses the game if that much play passes before the next call, so that
// a game which nobody can see does not run on. If the whole process was frozen, the
// game pauses as it stood at the last call. A timeout of 0 turns this off, as it is at first.
func (s *Session) KeepAlive(timeout time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.timedOut() {
		s.catchUp()
	}
	s.aliveAt, s.timeout = time.Now(), timeout
}

// lastAlive is how far past the epoch the last KeepAlive came. A countdown is no play.
func (s *Session) lastAlive() time.Duration { return max(s.aliveAt.Sub(s.epoch), 0) }

func (s *Session) timedOut() bool {
	return s.running && s.timeout > 0 && time.Since(s.epoch) >= s.lastAlive()+s.timeout
}
