package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

const (
	recordingsDir = "testdata/replays"
	recordingExt  = ".minofall"
)

var record = flag.Bool("record", false, "record a game for each new version of a rule set or mode")

// ending is what a recording must play to. It lies beside the recording as
// JSON, and holds the boards, which the replay's own header does not.
type ending struct {
	Summary Summary
	Boards  []boardEnding
}

type boardEnding struct {
	Score       int64
	Lines, Sent int
	Hold, Next  string
	// Rows run from the top down. A cell is its piece's letter and its tint's number.
	Rows []string
}

func endingOf(g *game) ending {
	e := ending{Summary: g.summary()}
	for _, seat := range g.seats {
		f := seat.field
		b := boardEnding{Score: f.Stats.Score, Lines: f.Stats.Lines, Sent: f.Stats.Sent, Hold: f.Held.Piece.String()}
		for _, deal := range f.Next {
			b.Next += deal.Piece.String()
		}
		for y := f.Well.StackHeight() - 1; y >= 0; y-- {
			var row strings.Builder
			for _, cell := range f.Grid[y][:f.Well.Width] {
				fmt.Fprintf(&row, "%s%d", cell.Piece, cell.Tint)
			}
			b.Rows = append(b.Rows, row.String())
		}
		e.Boards = append(e.Boards, b)
	}
	return e
}

func recordingName(p *gameSpec) string {
	if p.setup.Race {
		return fmt.Sprintf("race-%s-%d-%s-%d", p.mode.id, p.mode.version, p.rules.ID, p.rules.Version)
	}
	return fmt.Sprintf("%s-%d-%s-%d", p.mode.id, p.mode.version, p.rules.ID, p.rules.Version)
}

func recording(tb testing.TB, name string) *Replay {
	tb.Helper()
	file, err := os.ReadFile(filepath.Join(recordingsDir, name+recordingExt))
	require.NoError(tb, err)
	r, err := ReadReplay(bytes.NewReader(file))
	require.NoError(tb, err, name)
	return r
}

func recordings(tb testing.TB) map[string]*Replay {
	tb.Helper()
	files, err := os.ReadDir(recordingsDir)
	require.NoError(tb, err)
	all := map[string]*Replay{}
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), recordingExt); ok {
			all[name] = recording(tb, name)
		}
	}
	return all
}

// TestRecordedReplays holds every release to the games of those before it. If
// it fails, the engine is wrong: a recording is never made again.
func TestRecordedReplays(t *testing.T) {
	if *record {
		recordMissing(t)
	}
	type version struct {
		id     string
		number int
	}
	recorded := map[version]bool{}
	for name, r := range recordings(t) {
		recorded[version{r.spec.rules.ID, r.spec.rules.Version}] = true
		recorded[version{string(r.spec.mode.id), r.spec.mode.version}] = true
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(filepath.Join(recordingsDir, name+".json"))
			require.NoError(t, err)
			var want ending
			require.NoError(t, json.Unmarshal(data, &want))
			got := endingOf(r.simulate())
			clearFigures(&got.Summary, r.unrecorded)
			assert.Equal(t, want, got)
			assert.NoError(t, r.Verify())
			assert.Equal(t, contentOf(r), contentOf(reread(t, r)), "it survives being written in the newest format")
		})
	}
	for _, set := range rules.All() {
		assert.Contains(t, recorded, version{set.ID, set.Version}, "add a recording with -record")
	}
	for _, spec := range modeSpecs() {
		assert.Contains(t, recorded, version{string(spec.id), spec.version}, "add a recording with -record")
	}
}

func gameToRecord(t *testing.T, setup Setup) *game {
	if !slices.Contains(setup.Controllers(), Person) { // the bot makes the spins and back-to-backs that a typist does not
		r, _, err := PlayBot(t.Context(), setup, 300)
		require.NoError(t, err)
		return r.simulate()
	}
	if setup.Race {
		against := recording(t, "sprint-1-modern-1")
		return raceOf(t, against, against.log, 7)
	}
	if setup.Mode == Duel { // it also holds a change of handling with a cut
		g := typeGame(t, setup, 100)
		at := microsOf(millisUp(g.now))
		g.apply(logEntry{at: at, seat: SecondSeat, Input: field.Input{Verb: field.SetHandling, Handling: &Handling{Cut: 40}}})
		g.apply(logEntry{at: at, seat: SecondSeat, Input: field.Input{Verb: field.Press, Button: Left}})
		dropUntilOver(g, at+rules.Millisecond, SecondSeat)
		return g
	}
	g := typeGame(t, setup, 500)
	for g.spec.mode.ranking == ByTime && g.outcome != Completed { // only a finish shows the goal
		setup.Seed++
		g = typeGame(t, setup, 500)
	}
	if g.spec.mode.editable {
		require.NoError(t, g.edit(Position{Board: slotBoard, Queue: "TIO", Hold: "Z"}))
	}
	if g.spec.mode.relaxed { // so that the board gets full
		dropUntilOver(g, g.now, FirstSeat)
	}
	return g
}

// recordMissing records a Marathon under each rule set and a game of
// each mode, at their newest versions, unless that file exists.
func recordMissing(t *testing.T) {
	var setups []Setup
	for _, ruleSet := range AllRules() {
		setups = append(setups, seeded(Marathon, ruleSet))
	}
	for _, spec := range modeSpecs() {
		setup := seeded(spec.id, Modern)
		if spec.choices.Size {
			setup.Width, setup.Height, setup.Level, setup.SeedChosen = 7, 33, 4, true
		}
		if spec.choices.Custom {
			setup.Goal = Goal{Kind: GoalLines, Amount: 30}
			setup.Custom = CustomRules{Chosen[Gravity](300_000), Chosen[Millis](350), Chosen(2), Chosen(false), 5000}
		}
		if spec.goal.kind == puzzleGoal {
			setup.Position = Position{Board: slotBoard, Queue: "OI", Hold: "T", Combo: 1, BackToBack: 2, Garbage: 3}
			setup.Goal, setup.NextGoal = Goal{Kind: GoalFloor}, Goal{Kind: GoalSent, Amount: 50, WithinPieces: 20}
		}
		if spec.choices.Players {
			setup = duelSetup()
			setup.Handling.Cut = 17
		}
		setups = append(setups, setup)
	}
	race := seeded(Sprint, Modern)
	race.Race = true
	setups = append(setups, race)
	for _, setup := range setups {
		path := filepath.Join(recordingsDir, recordingName(gameOf(t, setup).spec))
		if _, err := os.Stat(path + recordingExt); !errors.Is(err, fs.ErrNotExist) {
			require.NoError(t, err)
			continue
		}
		g := gameToRecord(t, setup)
		require.Positive(t, g.summary().Lines)
		result, err := json.MarshalIndent(endingOf(g), "", "\t")
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(path+".json", append(result, '\n'), 0o644))
		require.NoError(t, os.WriteFile(path+recordingExt, fileOf(t, g.replay()), 0o644))
	}
}
