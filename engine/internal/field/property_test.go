package field

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/rules"
)

// step is a wait and then an input.
type step struct {
	wait rules.Micros
	Input
}

// randomHandling favours the zeros, which take their own paths through the code.
func randomHandling(r *rand.Rand) Handling {
	upTo := func(most Millis) Millis { return Millis(r.IntN(2)) * Millis(r.Int64N(int64(most)+1)) }
	return Handling{DAS: upTo(500), ARR: upTo(200), SDF: int(upTo(40)), Guard: upTo(300)}
}

func randomSteps(r *rand.Rand) []step {
	verbs := []Verb{Press, Press, Press, Release, Release, Release, Tap, Tap, Tap, Tap, Charge, Ease, ReleaseAll, SetHandling}
	steps := make([]step, 400)
	for i := range steps {
		handling := randomHandling(r)
		steps[i] = step{
			wait:  rules.Micros(r.IntN(1<<r.IntN(11))) * rules.Millisecond,
			Input: Input{Verb: verbs[r.IntN(len(verbs))], Button: Button(r.IntN(int(ButtonCount))), Handling: &handling},
		}
	}
	return steps
}

// forRandomGames runs check on seeded games of every rule set, on its own board
// and on odd ones. Random keys clear lines on the narrow boards.
func forRandomGames(t *testing.T, check func(t *testing.T, config *Config, steps []step)) {
	for _, set := range rules.All() {
		for _, size := range [][2]int{{set.Width, set.Height}, {4, 10}, {4, 40}, {5, 33}, {7, 11}, {19, 10}, {20, 40}} {
			t.Run(fmt.Sprintf("%s/%d %dx%d", set.ID, set.Version, size[0], size[1]), func(t *testing.T) {
				for seed := range uint64(8) {
					r := rand.New(rand.NewPCG(seed, uint64(size[0]*size[1])))
					config := &Config{
						Rules: set, Width: size[0], Height: size[1], Seed: seed, Handling: randomHandling(r),
						Level: set.Levels.Starts()[r.IntN(len(set.Levels.Starts()))], LevelRises: true,
					}
					require.NoError(t, config.Check())
					check(t, config, randomSteps(r))
				}
			})
		}
	}
}

func playSteps(config *Config, steps []step, after func(*Field)) *Field {
	f := New(config)
	for _, s := range steps {
		f.Advance(f.Now + s.wait)
		f.Apply(s.Input)
		after(f)
		if f.Status != Playing {
			break
		}
	}
	return f
}

func TestAdvancingInSlicesEqualsAdvancingOnce(t *testing.T) {
	forRandomGames(t, func(t *testing.T, config *Config, steps []step) {
		r := rand.New(rand.NewPCG(config.Seed, 0))
		once, sliced := New(config), New(config)
		for _, s := range steps {
			to := once.Now + s.wait
			once.Advance(to)
			for at := sliced.Now; at < to; {
				// Some slices end exactly on a deadline, and the rest anywhere.
				at = min(at+1+rules.Micros(r.Int64N(int64(s.wait))), to, sliced.Deadline())
				sliced.Advance(at)
			}
			once.Apply(s.Input)
			sliced.Apply(s.Input)
		}
		require.Equal(t, once, sliced)
	})
}

func TestCellsAreConserved(t *testing.T) {
	lines := 0
	forRandomGames(t, func(t *testing.T, config *Config, steps []step) {
		lines += playSteps(config, steps, func(f *Field) {
			cells := 0
			for _, row := range f.Well.Rows {
				cells += bits.OnesCount32(uint32(row))
			}
			placed := 4*f.Stats.Pieces - f.Stats.Lines*config.Width
			if config.Rules.Rim == rules.LosesCellsAbove {
				require.LessOrEqual(t, cells, placed)
				require.LessOrEqual(t, f.Well.StackHeight(), config.Height)
				return
			}
			require.Equal(t, placed, cells)
		}).Stats.Lines
	})
	assert.Greater(t, lines, 200, "the games must clear lines to show anything")
}

func TestNoPieceOverlapsTheStack(t *testing.T) {
	forRandomGames(t, func(t *testing.T, config *Config, steps []step) {
		playSteps(config, steps, func(f *Field) {
			if !f.InPlay() {
				return
			}
			for _, at := range f.Rules.Cells(f.Falling.Pose) {
				if f.Well.Blocked(at.X, at.Y) || f.Grid[at.Y][at.X] != (rules.Cell{}) {
					require.Failf(t, "overlap", "seed %d, %+v", config.Seed, f.Falling.Pose)
				}
			}
		})
	})
}

func TestTheGridAgreesWithTheBitboard(t *testing.T) {
	forRandomGames(t, func(t *testing.T, config *Config, steps []step) {
		f := playSteps(config, steps, func(*Field) {})
		var rows [rules.MaxRows]rules.Row
		for y := range f.Grid {
			for x, cell := range f.Grid[y] {
				if cell.Piece != rules.None {
					rows[y] |= 1 << x
				}
			}
		}
		require.Equal(t, f.Well.Rows, rows)
	})
}

func TestTheSameSeedAndInputsGiveTheSameGame(t *testing.T) {
	forRandomGames(t, func(t *testing.T, config *Config, steps []step) {
		first := playSteps(config, steps, func(*Field) {})
		second := playSteps(config, steps, func(f *Field) {
			spare := *f // playing on a copy must not disturb the original
			spare.Apply(Input{Verb: Tap, Button: HardDrop})
		})
		require.Equal(t, first, second)
	})
}

func TestEaseNeverLocks(t *testing.T) {
	forRandomGames(t, func(t *testing.T, config *Config, steps []step) {
		playSteps(config, steps, func(f *Field) {
			eased := *f
			eased.Apply(Input{Verb: ReleaseAll}) // a held shift may lock it, by sliding onto a ledge
			for range eased.Well.Ceiling() {
				eased.ease()
			}
			require.Equal(t, f.Stats.Pieces, eased.Stats.Pieces)
		})
	})
}
