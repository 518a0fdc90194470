package play

import (
	"minofall/app/internal/sound"
	"minofall/engine"
	"minofall/storage"
)

// calmAfter is how long the music stays quick once the danger has passed,
// so that a stack which hovers at the line does not make the tempo waver.
const calmAfter engine.Millis = 3000

// musicPlayer is the part of a sound.Player that plays music.
type musicPlayer interface {
	NewTrack(storage.Tune) *sound.Track
	PlayMusic(track *sound.Track, hurried bool)
	StopMusic()
}

// music is one game's tune.
type music struct {
	player musicPlayer
	// track was loaded for the choice of tune, which is empty until one is needed.
	track *sound.Track
	tune  storage.Tune
	// hurriedUntil is in the game's time, which stands still in a pause.
	hurriedUntil engine.Millis
}

// follow plays the music while the pieces fall.
func (m *music) follow(settings storage.Settings, view *engine.View, inDanger bool) {
	audible := !settings.Muted && settings.MusicVolume > 0
	if audible && isRunning(view.Phase) {
		m.load(settings.Tune) // in the countdown, where it delays no key
	}
	if audible && view.Phase == engine.Running {
		m.play(view.Time, inDanger)
	} else {
		m.stop()
	}
}

func (m *music) load(tune storage.Tune) {
	if tune != m.tune {
		m.track, m.tune = m.player.NewTrack(tune), tune
	}
}

func (m *music) play(now engine.Millis, inDanger bool) {
	// An undo takes the time back, and must not leave the calm further off than calmAfter.
	if inDanger || m.hurriedUntil > now+calmAfter {
		m.hurriedUntil = now + calmAfter
	}
	m.player.PlayMusic(m.track, now < m.hurriedUntil)
}

func (m *music) stop() { m.player.StopMusic() }
