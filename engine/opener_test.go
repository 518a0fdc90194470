package engine

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/sim"
)

func drillOf(t testing.TB, o Opener, seed Seed, mirrored bool) Setup {
	t.Helper()
	setup, err := o.Drill(seed, mirrored)
	require.NoError(t, err)
	return setup
}

// clearsOf plays a drill's answer by its buttons, and names each clear.
func clearsOf(t *testing.T, setup Setup) (clears []string) {
	inSession(t, setup, func(t *testing.T, s *Session) {
		s.Resume(0)
		taps, err := sim.ParseTaps(setup.Puzzle.Answer, 1000)
		require.NoError(t, err)
		for _, button := range taps {
			if s.Tap(button); button != HardDrop {
				continue
			}
			switch clear := snapshot(s).Player.LastLock.Clear; {
			case clear.Perfect:
				clears = []string{"perfect"}
			case clear.Lines > 0 && clear.Spin == FullSpin:
				clears = append(clears, fmt.Sprint("spin ", clear.Lines))
			case clear.Lines > 0:
				clears = append(clears, "plain")
			}
		}
		require.Equal(t, Completed, snapshot(s).Outcome, "%+v", setup)
	})
	return clears
}

func TestEachOpenerIsBuiltAndPaysOffForManyBags(t *testing.T) {
	payOffs := map[Opener][]string{
		TKI: {"spin 2"}, MKO: {"spin 2"}, PerfectClearOpener: {"perfect"}, DTCannon: {"spin 2", "spin 3"},
		Albatross: {"spin 2", "spin 3"}, Hachispin: {"spin 1", "spin 3"}, Gamushiro: {"spin 3"},
	}
	seeds := 100
	if testing.Short() {
		seeds = 10
	}
	require.Len(t, AllOpeners(), len(payOffs))
	for _, o := range AllOpeners() {
		t.Run(string(o), func(t *testing.T) {
			firstBags := map[Pieces]bool{}
			for seed := range Seed(seeds) {
				for _, mirrored := range []bool{false, true} {
					setup := drillOf(t, o, seed, mirrored)
					require.Equal(t, payOffs[o], clearsOf(t, setup), "seed %d", seed)
					assert.NotContains(t, setup.Puzzle.Answer, "flip")
					for bag := range slices.Chunk([]byte(setup.Position.Queue), 7) {
						assert.ElementsMatch(t, []byte("IOTSZJL"), bag)
					}
					firstBags[setup.Position.Queue[:7]] = true
				}
			}
			assert.Greater(t, len(firstBags), 3*seeds/2)
		})
	}
}

func TestAnOpenersMirrorIsItsMirrorImage(t *testing.T) {
	boards := func(setup Setup) (all []Position) {
		answer, err := setup.AnswerReplay()
		require.NoError(t, err)
		for _, step := range answer.PlayedLine(0, MaxQueue) {
			all = append(all, step.After.Position())
		}
		return all
	}
	for _, o := range AllOpeners() {
		for seed := range Seed(5) {
			plain, mirrored := drillOf(t, o, seed, false), drillOf(t, o, seed, true)
			assert.Equal(t, plain, drillOf(t, o, seed, false), "a seed always deals the same")
			assert.Equal(t, plain.Position.Mirrored(), mirrored.Position)
			images := boards(plain)
			for i, p := range images {
				images[i] = p.Mirrored()
			}
			assert.Equal(t, images, boards(mirrored), o)
		}
	}
}

func TestADrillTakesAnySoundWayToItsShape(t *testing.T) {
	setup := drillOf(t, TKI, 1, false)
	setup.Position.Queue = "ILZTOT" // the first T stands in for the S
	inSession(t, setup, func(t *testing.T, s *Session) {
		s.Resume(0)
		tapOut(t, s, "drop cw left*4 drop drop ccw right*3 drop right*4 drop ccw left*2 down*19 ccw drop")
		assert.Equal(t, Completed, snapshot(s).Outcome)
	})
}

func TestThePerfectClearOpenerMayKeepItsI(t *testing.T) {
	for seed := range Seed(10) {
		setup := drillOf(t, PerfectClearOpener, seed, false)
		setup.Position.Queue = "IJOLZTS" + setup.Position.Queue[7:]
		inSession(t, setup, func(t *testing.T, s *Session) {
			s.Resume(0)
			tapOut(t, s, "hold left*3 drop left*3 drop cw*2 left*3 drop right*3 drop ccw right*5 drop right*4 drop")
			require.Equal(t, setup.NextGoal.WithinPieces, snapshot(s).PiecesLeft, "the shape stands")
			_, err := s.Solve(t.Context())
			assert.NoError(t, err)
		})
	}
}

func TestADrillTakesNoOtherShape(t *testing.T) {
	for _, o := range AllOpeners() {
		for _, other := range AllOpeners() {
			setup := drillOf(t, other, 1, o == other)
			setup.Goal, setup.NextGoal = drillOf(t, o, 1, false).Goal, Goal{}
			_, err := setup.AnswerReplay()
			assert.ErrorIs(t, err, errNoAnswer, "%s for %s", other, o)
		}
	}
}

func TestOnlyAKnownOpenerHasADrill(t *testing.T) {
	for _, o := range []Opener{NoOpener, "fool's mate"} {
		_, err := o.Drill(1, false)
		assert.ErrorContains(t, err, "unknown opener")
	}
}

func TestReviewNamesEachOpener(t *testing.T) {
	for i, o := range AllOpeners() {
		answer, err := drillOf(t, o, 1, i%2 == 1).AnswerReplay()
		require.NoError(t, err)
		report, _ := reviewOf(t, answer)
		assert.Equal(t, o, report.Opener)
	}
}

func BenchmarkOpenerDrill(b *testing.B) {
	for _, o := range AllOpeners() {
		b.Run(string(o), func(b *testing.B) {
			var worst time.Duration
			for seed := Seed(0); b.Loop(); seed++ {
				start := time.Now()
				drillOf(b, o, seed, seed%2 == 1)
				worst = max(worst, time.Since(start))
			}
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
		})
	}
}
