package storage

import (
	"bufio"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

var killRounds = flag.Int("kills", 8, "how many times TestKilledWhileSaving kills its process")

const childFolder = "MINOFALL_TEST_CHILD_FOLDER"

// saveUntilKilled prints each game, and the width set with it, once Flush has returned.
func saveUntilKilled(t *testing.T, dir string) {
	app := start(t, dir)
	going, over := hardDropped(t, setupOf(engine.Versus, 1), 2), finished(t, engine.Versus, 1)
	for {
		id, settings := NewGameID(), app.Settings()
		settings.Memory.WindowWidth++
		app.Save(id, going)
		app.Flush()
		app.SetSettings(settings)
		app.Finish(id, over)
		app.Flush()
		fmt.Println(id, settings.Memory.WindowWidth)
	}
}

func TestKilledWhileSaving(t *testing.T) {
	if dir := os.Getenv(childFolder); dir != "" {
		saveUntilKilled(t, dir)
	}
	dir, random := t.TempDir(), rand.New(rand.NewPCG(3, 4))
	var flushed []GameID
	var width int
	for range *killRounds {
		child := exec.Command(os.Args[0], "-test.run=^TestKilledWhileSaving$")
		child.Env = append(os.Environ(), childFolder+"="+dir)
		out, err := child.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, child.Start())
		lines := bufio.NewScanner(out)
		for first := true; lines.Scan(); first = false {
			var id GameID
			_, err := fmt.Sscan(lines.Text(), &id, &width)
			assert.NoError(t, err, lines.Text())
			flushed = append(flushed, id)
			if first {
				time.Sleep(time.Duration(random.Int64N(int64(40 * time.Millisecond))))
				require.NoError(t, child.Process.Kill())
			}
		}
		require.Error(t, child.Wait())

		s := Open(dir)
		s.Attach(nil, func(n Notice) { assert.Equal(t, NoticeRestored, n.Kind, n.Err) })
		_, losses := s.Matches(1)
		history := s.History()
		require.Len(t, history, losses)
		require.Empty(t, absent(flushed, history))
		require.GreaterOrEqual(t, s.Settings().Memory.WindowWidth, width)
		for _, r := range append(s.Unfinished(), history[:min(len(history), recentLength)]...) {
			replay, err := s.Replay(r.ID)
			require.NoError(t, err)
			require.Equal(t, r.Summary, replay.Summary())
		}
		s.Close()
	}
	require.GreaterOrEqual(t, len(flushed), *killRounds)
	t.Logf("%d games over %d kills", len(flushed), *killRounds)
}

func absent(wanted []GameID, history []Record) (lost []GameID) {
	present := map[GameID]bool{}
	for _, r := range history {
		present[r.ID] = true
	}
	for _, id := range wanted {
		if !present[id] {
			lost = append(lost, id)
		}
	}
	return lost
}
