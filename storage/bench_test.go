package storage

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func forEachSize(b *testing.B, bench func(b *testing.B, dir string)) {
	for _, games := range []int{0, 10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) { bench(b, populate(b, b.TempDir(), fakeRecords(games, time.Now()))) })
	}
}

// askAll asks for what the home screen shows.
func askAll(s *Store) {
	for _, mode := range engine.AllModes() {
		c := engine.NewSetup(mode, engine.Modern).Category()
		s.Top(c)
		s.Last(c)
	}
	s.Matches(1)
	s.LocalStreak(time.Now())
	s.Unfinished()
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// measureStart reports the time to open, use and close a Store, and the memory that it holds.
func measureStart(b *testing.B, use func(*Store)) {
	forEachSize(b, func(b *testing.B, dir string) {
		var s *Store
		before := liveBytes()
		for b.Loop() {
			s = Open(dir)
			use(s)
			s.Close()
		}
		b.ReportMetric((liveBytes()-before)/1024, "KiB-held")
		runtime.KeepAlive(s)
	})
}

func BenchmarkOpen(b *testing.B) { measureStart(b, askAll) }

func BenchmarkHistory(b *testing.B) { measureStart(b, func(s *Store) { s.History() }) }

// BenchmarkCall is what the UI thread pays. The Store is closed, so that no writing is counted.
func BenchmarkCall(b *testing.B) {
	going, over := withALine(b), finished(b, engine.Marathon, 1)
	for _, call := range []struct {
		name string
		do   func(*Store)
	}{
		{"Save", func(s *Store) { s.Save("a", going) }},
		{"Finish", func(s *Store) { s.Finish(NewGameID(), over) }},
		{"FinishAndDelete", func(s *Store) { s.Delete(s.Finish(NewGameID(), over).ID) }},
	} {
		b.Run(call.name, func(b *testing.B) {
			forEachSize(b, func(b *testing.B, dir string) {
				s := Open(dir)
				s.History()
				s.Close()
				require.True(b, s.history.games.loaded)
				for b.Loop() {
					call.do(s)
				}
			})
		})
	}
}

// BenchmarkBytesWritten saves a Zen game after each piece, and finishes it. It
// reports the bytes that reach any file for each piece, and their ratio at ten times the length.
func BenchmarkBytesWritten(b *testing.B) {
	bytesPerPiece := func(pieces int) float64 {
		system := newFaultyFS()
		s := system.folder(b.TempDir()).open()
		session := zenSession(b)
		for range pieces {
			playPiece(session)
			s.Save("zen", session.Replay())
			s.Flush()
		}
		s.Finish("zen", session.Replay())
		s.Close()
		_, bytes := system.counts()
		return float64(bytes) / float64(pieces)
	}
	const pieces = 1000
	for b.Loop() {
		short, long := bytesPerPiece(pieces), bytesPerPiece(10*pieces)
		b.ReportMetric(short, "B/piece-1x")
		b.ReportMetric(long, "B/piece-10x")
		b.ReportMetric(long/short, "ratio")
	}
}

// BenchmarkIdleZen saves a running game that nobody plays, as often as the play screen does.
func BenchmarkIdleZen(b *testing.B) {
	system := newFaultyFS()
	s := system.folder(b.TempDir()).open()
	defer s.Close()
	session := zenSession(b)
	playPiece(session)
	s.Save("zen", session.Replay())
	s.Flush()
	_, before := system.counts()
	for b.Loop() {
		s.Save("zen", session.Replay())
		time.Sleep(400 * time.Millisecond)
	}
	_, after := system.counts()
	b.ReportMetric(float64(after-before)/b.Elapsed().Seconds(), "B/s")
}
