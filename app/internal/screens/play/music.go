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

// followMusic plays the music while the pieces fall.
func (s *Screen) followMusic() {
	settings := s.Profile.Settings()
	audible := !settings.Muted && settings.MusicVolume > 0
	if audible && isRunning(s.view.Phase) {
		s.music.load(settings.Tune) // in the countdown, where it delays no key
	}
	if audible && s.view.Phase == engine.Running {
		s.music.play(s.view.Time, s.stage.InDanger())
	} else {
		s.music.stop()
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
