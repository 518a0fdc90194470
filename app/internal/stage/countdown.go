package stage

import (
	"time"

	"minofall/engine"
)

const (
	countdownBeat = 400 * time.Millisecond
	// CountdownTime is the wait before play starts or resumes.
	CountdownTime = 3 * countdownBeat
)

// countdownNumber returns 3, 2 or 1 during the countdown, and otherwise 0.
func countdownNumber(v *engine.View) int {
	if v.Phase != engine.CountingDown {
		return 0
	}
	return min(int(int64(v.Countdown)/countdownBeat.Milliseconds())+1, int(CountdownTime/countdownBeat))
}
