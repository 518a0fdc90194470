package sound

import (
	"math"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/storage"
)

// unplugged is a Player whose stream only the test reads.
func unplugged() *Player {
	p := &Player{mixer: newMixer()}
	p.ready.Store(true)
	return p
}

func (t *Track) length() int { return int(float64(t.steps) * t.tune.stepLength()) }

func TestEachTuneSoundsAsWrittenAndLoopsWithoutAClick(t *testing.T) {
	forEachTune(t, func(t *testing.T, tn tune) {
		p, track := unplugged(), newTrack(tn)
		p.PlayMusic(track, false)
		wave := pull(t, p.mixer, track.length()+4000*ms)

		_, melody, _ := lines(t, tn)
		for _, e := range melody {
			// The last few are heard again, as the tune starts over.
			for at := int(tn.timeOf(e.start)*tn.stepLength()) + 30*ms; at+130*ms < len(wave); at += track.length() {
				require.Equal(t, e.pitch, strongestPitch(wave[at:at+130*ms], 64, 88), "step %d, at %d ms", e.start, at/ms)
			}
		}
		assert.Less(t, loudestClick(wave), quietClick)
		assert.Less(t, peak(wave), peak(render(t, 100, Quad)))
		assert.Less(t, rms(wave), rms(render(t, 100, Single)), "under the least of the clears")
		assert.InDelta(t, 0.057, rms(wave), 0.006, "as loud as the others")
		t.Logf("%.1f s, peak %.3f, RMS %.3f, click %.6f", float64(track.length())/sampleRate, peak(wave), rms(wave), loudestClick(wave))
	})
}

func TestNoTuneRunsOutOfTonesOrClipsUnderTheLoudestEffects(t *testing.T) {
	forEachTune(t, func(t *testing.T, tn tune) {
		p, track := unplugged(), newTrack(tn)
		p.PlayMusic(track, true)
		for i := range track.length() / (50 * ms) {
			if i%80 == 0 {
				for _, e := range []Effect{HardDrop, Spin, Quad, PerfectClear, Win} {
					p.Play(e)
				}
			}
			require.Less(t, peak(pull(t, p.mixer, 50*ms)), 0.98)
			require.Less(t, len(track.synth.tones), maxTones-4)
		}
	})
}

func TestEachInstrumentIsInTuneAtBothSpeeds(t *testing.T) {
	for i := range kick {
		for _, speed := range []float64{1, hurriedSpeed} {
			p, track := unplugged(), newTrack(oneSection("A", part{i, "A4 - - -"}))
			track.speed = speed
			p.PlayMusic(track, speed > 1)
			wave := pull(t, p.mixer, 700*ms)
			for _, cents := range []float64{-3, 3} {
				assert.Greater(t, strength(wave, 440), strength(wave, 440*math.Exp2(cents/1200)), "instrument %d", i)
			}
		}
	}
}

func TestHurryingQuickensLittleByLittle(t *testing.T) {
	p, track := unplugged(), newTrack(oneSection("C", part{kick, "x x x x"}))
	// gaps are the milliseconds from each beat to the next.
	gaps := func(hurried bool) (gaps []int) {
		p.PlayMusic(track, hurried)
		wave, last := pull(t, p.mixer, 3000*ms), 0
		for i := 5 * ms; i < len(wave); i++ {
			if wave[i] > 0.02 && peak(wave[i-5*ms:i-2*ms]) < 0.01 && i-last > 100*ms {
				gaps, last = append(gaps, (i-last)/ms), i
			}
		}
		return gaps[1:]
	}
	for _, c := range []struct {
		hurried  bool
		from, to int
	}{{false, 250, 250}, {true, 240, 200}, {false, 210, 250}} {
		heard := gaps(c.hurried)
		assert.InDelta(t, c.from, heard[0], 10)
		assert.InDelta(t, c.to, heard[len(heard)-1], 3)
		for i := range len(heard) - 1 {
			assert.InDelta(t, heard[i], heard[i+1], 14)
		}
	}
}

func TestAPauseIsSilentAndTheTuneGoesOnFromThere(t *testing.T) {
	p, whole := unplugged(), unplugged()
	track := p.NewTrack(storage.TuneDaybreak)
	whole.PlayMusic(whole.NewTrack(storage.TuneDaybreak), false)
	unbroken := pull(t, whole.mixer, 3000*ms)

	p.PlayMusic(track, false)
	pull(t, p.mixer, 1100*ms)
	p.StopMusic()
	pause := pull(t, p.mixer, 1000*ms)
	assert.Positive(t, peak(pause[fadeOut/2:fadeOut]))
	assert.Zero(t, peak(pause[fadeOut+chunk:]))

	p.PreviewMusic(storage.TuneNightTrain) // a visit to Settings does not lose the place
	pull(t, p.mixer, 300*ms)
	p.StopMusic()
	pull(t, p.mixer, 300*ms)

	p.PlayMusic(track, false)
	resumed := pull(t, p.mixer, 500*ms)[2*fadeIn:]
	at := slices.Index(unbroken, resumed[0])
	require.InDelta(t, 1100*ms+fadeOut+2*fadeIn, at, chunk)
	assert.True(t, slices.Equal(unbroken[at:at+len(resumed)], resumed))
}

func TestNoChangeClicks(t *testing.T) {
	p := unplugged()
	first, second := p.NewTrack(storage.TuneNightTrain), p.NewTrack(storage.TunePaperBoats)
	changes := []func(){
		func() { p.PlayMusic(first, false) },
		func() { p.PlayMusic(first, true) },
		p.StopMusic,
		func() { p.PlayMusic(first, false) },
		func() { p.SetMusicVolume(0) },
		func() { p.SetMusicVolume(100) },
		func() { p.PlayMusic(second, true) },
		func() { p.PreviewMusic(storage.TuneDaybreak) },
		func() { p.SetMusicVolume(40) },
		func() { p.PreviewMusic(storage.TuneDaybreak) },
		func() { p.SetMusicVolume(100) },
	}
	var wave []float32
	for _, apart := range []int{chunk, 30 * ms, 410 * ms} {
		for _, change := range changes {
			change()
			wave = append(wave, pull(t, p.mixer, apart)...)
		}
	}
	assert.Greater(t, peak(wave), 0.1)
	assert.Less(t, loudestClick(wave), quietClick)
}

func TestMusicAndEffectsHaveTheirOwnVolumes(t *testing.T) {
	heard := func(effects, music int) []float32 {
		p := unplugged()
		p.SetVolume(effects)
		p.SetMusicVolume(music)
		p.PlayMusic(p.NewTrack(storage.TuneDaybreak), false)
		p.Play(Quad)
		return pull(t, p.mixer, 500*ms)
	}
	assert.True(t, slices.Equal(render(t, 100, Quad)[:500*ms], heard(100, 0)))
	assert.InEpsilon(t, peak(heard(0, 100))/4, peak(heard(0, 50)), 1e-5)
	assert.Zero(t, peak(heard(0, 0)))
}

func TestTheDeviceSleepsWhenTheMusicIsNotHeard(t *testing.T) {
	for name, end := range map[string]func(*Player){
		"stopped":        (*Player).StopMusic,
		"turned down":    func(p *Player) { p.SetMusicVolume(0) },
		"phone put away": (*Player).Stop,
		"a preview ends": func(p *Player) {
			p.PreviewMusic(storage.TuneAny)
			pull(t, p.mixer, previewLength+chunk)
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			var d fakeDevice
			p := openOn(&d)
			p.PlayMusic(p.NewTrack(storage.TuneAny), false)
			pull(t, p.mixer, 3*linger)
			synctest.Wait()
			assert.False(t, d.suspended.Load(), name)

			end(p)
			pull(t, p.mixer, fadeOut+linger+3*chunk)
			synctest.Wait()
			assert.True(t, d.suspended.Load(), name)
			assert.NoError(t, p.Close())
		})
	}
}

func TestDraggingTheVolumePlaysThePreviewOn(t *testing.T) {
	p, whole := unplugged(), unplugged()
	whole.PlayMusic(whole.NewTrack(storage.TunePaperBoats), false)
	for range 3 {
		p.PreviewMusic(storage.TunePaperBoats)
		assert.True(t, slices.Equal(pull(t, whole.mixer, 3000*ms), pull(t, p.mixer, 3000*ms)))
	}
}

func TestAnyTuneGivesEachInTurn(t *testing.T) {
	p := unplugged()
	var tempos []float64
	for range tunes() {
		p.PreviewMusic(storage.TuneAny)
		tempos = append(tempos, p.NewTrack(storage.TuneAny).tune.tempo)
		assert.Equal(t, tempos[len(tempos)-1], p.mixer.music.wanted.Load().track.tune.tempo, "the preview is of the next game's")
	}
	assert.ElementsMatch(t, []float64{daybreak().tempo, paperBoats().tempo, nightTrain().tempo}, tempos)
}

func TestMusicAllocatesNothingOnceItPlays(t *testing.T) {
	p := unplugged()
	track, buffer := p.NewTrack(storage.TuneNightTrain), make([]byte, chunk*bytesPerFrame)
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 1000 {
			p.PlayMusic(track, true)
			if _, err := p.mixer.Read(buffer); err != nil {
				t.Fatal(err)
			}
		}
	}))
}

func BenchmarkMusic(b *testing.B) {
	for _, named := range tunes() {
		b.Run(string(named.name), func(b *testing.B) {
			p, buffer := unplugged(), make([]byte, chunk*bytesPerFrame)
			p.PlayMusic(p.NewTrack(named.name), true)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := p.mixer.Read(buffer); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(100*b.Elapsed().Seconds()/(float64(b.N)*chunk/sampleRate), "%-of-a-core")
		})
	}
}

func BenchmarkLoadATune(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		newTrack(nightTrain())
	}
}
