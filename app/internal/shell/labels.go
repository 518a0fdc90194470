package shell

import "time"

// handOverTime is how long keys must have rested before a running game names a pad's buttons, and the
// other way round. Two who play together, one on each, would else have it built again at every press.
const handOverTime = 2 * time.Second

// labels keeps the screen naming the keys or a pad's buttons, whichever was pressed last.
type labels struct {
	shell *Shell
	// builtForPad is what the screen names now, and usedAt when that was last pressed.
	builtForPad bool
	usedAt      time.Time
}

// notePress comes before the press is acted on, so that building the screen again undoes nothing that it did.
func (l *labels) notePress(onPad bool) {
	l.shell.config.Keymap.OnPad = onPad
	if l.follow(); l.builtForPad == onPad {
		l.usedAt = time.Now()
	}
}

// tick catches up once a dialog has closed or play has stopped.
func (l *labels) tick() {
	if !l.shell.keys.InPlay() {
		l.follow()
	}
}

// follow leaves alone what is in play without running, such as a game's ending, and a duel, whose seats name their own.
func (l *labels) follow() {
	s := l.shell
	if l.builtForPad == s.config.Keymap.OnPad || s.hasOverlay() {
		return
	}
	if !s.keys.InPlay() || s.running && s.config.Keymap.Seats == nil && time.Since(l.usedAt) >= handOverTime {
		s.Refresh()
	}
}
