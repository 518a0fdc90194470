package result

import "time"

// quietTime is how long the game's keys must rest before the result takes them.
const quietTime = time.Second

// mashGuard keeps presses that were meant for the game from dismissing its
// result. The zero value blocks nothing.
type mashGuard struct {
	until time.Time
	// renews has each blocked press start the wait again. A key can be mashed for
	// long; a finger that keeps tapping one button means it.
	renews bool
}

func newMashGuard(renews bool) mashGuard { return mashGuard{time.Now().Add(quietTime), renews} }

func (g *mashGuard) isUp() bool { return time.Now().Before(g.until) }

// blocks notes a press, and reports whether it came too soon.
func (g *mashGuard) blocks() bool {
	tooSoon := g.isUp()
	if tooSoon && g.renews {
		g.until = time.Now().Add(quietTime)
	}
	return tooSoon
}
