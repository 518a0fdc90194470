package sound

import (
	"slices"

	"minofall/storage"
)

// A namedTune is a tune, and the setting that chooses it.
type namedTune struct {
	name  storage.Tune
	write func() tune
}

func tunes() []namedTune {
	return []namedTune{
		{storage.TuneDaybreak, daybreak},
		{storage.TunePaperBoats, paperBoats},
		{storage.TuneNightTrain, nightTrain},
	}
}

// pick returns the tune of a name, or else the one whose turn it is.
func pick(name storage.Tune, turn uint32) namedTune {
	all := tunes()
	if i := slices.IndexFunc(all, func(t namedTune) bool { return t.name == name }); i >= 0 {
		return all[i]
	}
	return all[turn%uint32(len(all))]
}

// NewTrack loads a tune for one game. storage.TuneAny gives each in turn.
func (p *Player) NewTrack(name storage.Tune) *Track {
	if p == nil {
		return nil
	}
	return newTrack(pick(name, p.turn.Add(1)).write())
}

// PlayMusic plays a track from where it last stopped, in place of any other, and faster
// if it is hurried. It may be called in every frame: it allocates only for a change of track.
func (p *Player) PlayMusic(track *Track, hurried bool) {
	if p == nil || !p.ready.Load() {
		return
	}
	p.mixer.music.hurried.Store(hurried)
	if now := p.mixer.music.wanted.Load(); now == nil || now.track != track {
		p.mixer.cueMusic(&cue{track: track})
	}
}

// PreviewMusic plays a few seconds of a tune. Asked again meanwhile, it plays on for as long again.
// The preview of storage.TuneAny is the tune of the next game.
func (p *Player) PreviewMusic(name storage.Tune) {
	if p == nil || !p.ready.Load() {
		return
	}
	chosen := pick(name, p.turn.Load()+1)
	next := &cue{preview: chosen.name}
	if now := p.mixer.music.wanted.Load(); now != nil && now.preview == next.preview {
		next.track = now.track
	} else {
		next.track = newTrack(chosen.write())
	}
	p.mixer.cueMusic(next)
}

// StopMusic fades the music out.
func (p *Player) StopMusic() {
	if p != nil {
		p.mixer.cueMusic(nil)
	}
}

// SetMusicVolume is SetVolume for the music. At 0 a track waits where it is.
func (p *Player) SetMusicVolume(percent int) {
	if p != nil {
		p.mixer.music.volume.Store(clampVolume(percent))
		p.mixer.signal()
	}
}
