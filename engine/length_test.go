package engine

import (
	"iter"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// saveInterval is how often the store saves a game in play.
const saveInterval Millis = 400

func zenToRepeat(tb testing.TB) *Replay { return typeGame(tb, seeded(Zen, Modern), 100).replay() }

// savesOf plays a game's inputs over and over for a length of time, and yields the game at each save.
func savesOf(repeated *Replay, length time.Duration) iter.Seq[*game] {
	return func(yield func(*game) bool) {
		g, due := newGame(repeated.spec), saveInterval
		for start := micros(0); ; start += repeated.until {
			for e := range repeated.log.From(0) {
				for e.at += start; microsOf(due) < e.at; due += saveInterval {
					if g.advance(microsOf(due)); !yield(g) || due >= Millis(length.Milliseconds()) {
						return
					}
				}
				g.apply(e)
			}
		}
	}
}

func longGame(repeated *Replay, length time.Duration) (last *game) {
	for last = range savesOf(repeated, length) {
	}
	return last
}

func bytesWrittenASecond(tb testing.TB, repeated *Replay, length time.Duration) float64 {
	var file saveFile
	var r *Replay
	for g := range savesOf(repeated, length) {
		r = g.replay()
		file.save(tb, r)
	}
	require.False(tb, readBack(tb, file.data).PlayedSince(r), "the file holds the game")
	return float64(file.written) / length.Seconds()
}

func TestBytesWrittenFollowThePlay(t *testing.T) {
	repeated := zenToRepeat(t)
	assert.Less(t, bytesWrittenASecond(t, repeated, 10*time.Minute), 1.5*bytesWrittenASecond(t, repeated, time.Minute))
}

// stepThrough undoes and redoes the last pieces in turn, which span more than one checkpoint.
func stepThrough(s *Session, step int) {
	const depth = 120
	if step/depth%2 == 0 {
		s.Undo()
	} else {
		s.Redo()
	}
}

func heapAfterCollecting() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

// BenchmarkLength runs each job in games from 3 minutes to 30 hours. Its
// x-3min is the cost against that in the shortest game.
func BenchmarkLength(b *testing.B) {
	repeated := zenToRepeat(b)
	timeOf := func(b *testing.B) float64 { return float64(b.Elapsed()) / float64(b.N) }
	session := func(b *testing.B, length time.Duration) *Session {
		s := ContinueSession(longGame(repeated, length).replay())
		b.Cleanup(s.Close)
		return s
	}
	for _, job := range []struct {
		name string
		cost func(*testing.B, time.Duration) float64
	}{
		{"written", func(b *testing.B, length time.Duration) (rate float64) {
			for b.Loop() {
				rate = bytesWrittenASecond(b, repeated, length)
			}
			b.ReportMetric(rate, "B/s-played")
			b.ReportMetric(timeOf(b)/float64(length.Milliseconds()/int64(saveInterval)), "ns/save")
			return rate
		}},
		{"memory", func(b *testing.B, length time.Duration) (held float64) {
			for b.Loop() {
				before := heapAfterCollecting()
				g := longGame(repeated, length)
				held = float64(heapAfterCollecting() - before)
				b.ReportMetric(float64(g.inputs), "inputs")
			}
			b.ReportMetric(held/1e6, "MB")
			return held / length.Seconds()
		}},
		{"undo", func(b *testing.B, length time.Duration) float64 {
			s := session(b, length)
			for i := 0; b.Loop(); i++ {
				stepThrough(s, i)
			}
			return timeOf(b)
		}},
		{"undo-and-save", func(b *testing.B, length time.Duration) float64 {
			s, file := session(b, length), saveFile{}
			file.save(b, s.Replay())
			for i := 0; b.Loop(); i++ {
				stepThrough(s, i)
				file.save(b, s.Replay())
			}
			return timeOf(b)
		}},
		{"seek", func(b *testing.B, length time.Duration) float64 {
			p, random := NewPlayback(longGame(repeated, length).replay()), rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				p.SeekTo(Millis(random.Int64N(int64(p.Length()))))
			}
			return timeOf(b)
		}},
		{"step-back", func(b *testing.B, length time.Duration) float64 {
			p := NewPlayback(longGame(repeated, length).replay())
			for b.Loop() {
				if p.Position() == 0 {
					p.SeekTo(p.Length())
				}
				p.StepBack()
			}
			return timeOf(b)
		}},
		{"finesse", func(b *testing.B, length time.Duration) float64 {
			r := longGame(repeated, length).replay()
			for b.Loop() {
				r.Finesse()
			}
			return timeOf(b) / length.Seconds()
		}},
	} {
		var shortest float64
		for _, length := range []time.Duration{3 * time.Minute, 30 * time.Minute, 3 * time.Hour, 30 * time.Hour} {
			b.Run(job.name+"/"+length.String(), func(b *testing.B) {
				cost := job.cost(b, length)
				if length == 3*time.Minute {
					shortest = cost
				}
				if shortest > 0 {
					b.ReportMetric(cost/shortest, "x-3min")
				}
			})
		}
	}
}
