package cli

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"encoding/json"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage"
)

func decode[Value any](t *testing.T, text string) (v Value) {
	require.NoError(t, json.Unmarshal([]byte(text), &v), text)
	return v
}

func fileOf(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

func TestSim(t *testing.T) {
	const script = `{"queue":"IO","board":["XXX....XXX"],"moves":"drop"}` + "\n"
	piped := runWithInput(script, "sim")
	assert.Equal(t, result{stdout: piped.stdout}, piped)
	assert.Equal(t, 1, decode[engine.Summary](t, piped.stdout).Lines)
	assert.Equal(t, piped, runWithInput(script, "sim", "-"))
	assert.Equal(t, piped, succeed(t, "sim", fileOf(t, []byte(script))))

	refused := runWithInput("{\n"+script, "sim")
	assertFailed(t, refused, exitFailure, "1 of the lines")
	assert.True(t, strings.HasSuffix(refused.stdout, piped.stdout))
	assertFailed(t, runWithInput("", "sim", "--", "-none"), exitFailure, "minofall: -none: ")
}

func TestBotThenVerifyThenReplay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bot.minofall")
	printed := decode[botSummary](t, succeed(t, "bot", "--rules", "plain", "--seed", "7", "--pieces", "5", "--out", path).stdout)
	assert.Positive(t, printed.Think)
	assert.Equal(t, []any{engine.Demo, engine.Plain, engine.Seed(7), 5},
		[]any{printed.Mode, printed.Rules, printed.Seed, printed.Pieces})

	verified := succeed(t, "verify", path)
	assert.Equal(t, printed.Summary, decode[engine.Summary](t, verified.stdout))
	assert.Empty(t, verified.launches)
	for _, key := range []string{"mode", "rules", "score", "lines", "pieces", "ms", "sent", "over"} {
		assert.Contains(t, decode[map[string]json.RawMessage](t, verified.stdout), key)
	}

	launches := succeed(t, "replay", path).launches
	require.Len(t, launches, 1)
	assert.Equal(t, printed.Summary, launches[0].Replay.Summary())

	assert.Equal(t, printed.Summary, succeed(t, path).launches[0].Replay.Summary())
	assertFailed(t, runWithInput("", path, path), exitUsage, "unexpected argument")

	assertFailed(t, runWithInput("", "bot", "--pieces", "1", "--out", filepath.Join(path, "a")), exitFailure, path)
}

func TestBadReplays(t *testing.T) {
	whole, err := dropped(t, engine.Sprint, 3).MarshalBinary()
	require.NoError(t, err)
	forged := bytes.Replace(whole[:len(whole)-crc32.Size], []byte(`"pieces":3`), []byte(`"pieces":4`), 1)
	forged = binary.BigEndian.AppendUint32(forged, crc32.ChecksumIEEE(forged))
	for path, cause := range map[string]string{
		fileOf(t, nil):                    "empty",
		fileOf(t, whole[:len(whole)-1]):   "cut short",
		fileOf(t, []byte("a letter")):     engine.ErrNotReplay.Error(),
		fileOf(t, []byte("MINOFALL\x63")): engine.ErrNewer.Error(),
		fileOf(t, forged):                 engine.ErrMismatch.Error(),
		t.TempDir():                       "minofall: " + os.TempDir(),
		"no\nfile":                        "no file: ",
	} {
		for _, name := range []string{"verify", "replay"} {
			r := runWithInput("", name, path)
			assertFailed(t, r, exitFailure, cause)
			assert.Empty(t, r.stdout)
		}
	}
}

func TestOpenLeavesTheFileToTheWindow(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	assert.Equal(t, []Launch{{File: filepath.Join(dir, "gone.minofall")}}, succeed(t, "open", "gone.minofall").launches)
	assert.Equal(t, []Launch{{}}, succeed(t, "open").launches)
}

func TestAFileIsToldFromAMistypedCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("filename", []byte("a letter"), 0o600))
	require.NoError(t, os.WriteFile("sim", nil, 0o600))
	require.NoError(t, os.Mkdir("score", 0o700))
	assertFailed(t, runWithInput("", "filename"), exitFailure, engine.ErrNotReplay.Error())
	assertFailed(t, runWithInput("", "gone.minofall"), exitFailure, "gone.minofall: ")
	assertFailed(t, runWithInput("", "score"), exitUsage, `unknown command "score"`)
	assert.Empty(t, succeed(t, "sim").launches, "a command comes before a file of its name")
}

// dropped plays nothing but hard drops, until the game has that many pieces or is over.
func dropped(t *testing.T, mode engine.Mode, pieces int) *engine.Replay {
	session, err := engine.NewSession(engine.NewSetup(mode, engine.Modern))
	require.NoError(t, err)
	defer session.Close()
	session.Resume(0)
	for range pieces {
		session.Tap(engine.HardDrop)
	}
	return session.Replay()
}

func useHome(t *testing.T) (dir string) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "TMPDIR"} {
		t.Setenv(name, home)
	}
	dir, err := storage.Dir(testAppID)
	require.NoError(t, err)
	return dir
}

// storeGames leaves its Store open, as a running game would.
func storeGames(t *testing.T) {
	store := storage.Open(useHome(t))
	t.Cleanup(store.Close)
	store.Finish("older", dropped(t, engine.Marathon, 100))
	store.Finish("newer", dropped(t, engine.Ultra, 100))
	ann, err := store.AddPlayer("=Ann")
	require.NoError(t, err)
	require.NoError(t, store.SwitchPlayer(ann.ID))
	store.Save("going", dropped(t, engine.Sprint, 2))
	store.Flush()
}

func TestScores(t *testing.T) {
	storeGames(t)
	listed := decode[scoreList](t, succeed(t, "scores", "--json").stdout)
	require.Len(t, listed.Games, 2)
	require.Len(t, listed.Unfinished, 1)
	for i, r := range append(listed.Games, listed.Unfinished...) {
		assert.Equal(t, []storage.GameID{"newer", "older", "going"}[i], r.ID)
		assert.Equal(t, []string{"Player 1", "Player 1", "=Ann"}[i], r.Player)
		assert.Equal(t, r.Summary, decode[engine.Summary](t, succeed(t, "verify", r.ReplayPath).stdout))
	}

	rows, err := csv.NewReader(strings.NewReader(succeed(t, "scores", "--csv").stdout)).ReadAll()
	require.NoError(t, err)
	require.Len(t, rows, 3)
	assert.Equal(t, "ultra", rows[1][1])

	assert.Regexp(t, `^DATE +MODE .*\n.* sprint +modern +unfinished .*\n.* ultra +modern +topped-out .*\n.* marathon .*\n$`,
		succeed(t, "scores").stdout)
	assert.Equal(t, "61:02.003", clock(3_662_003))
}

func TestScoresBeforeTheFirstGame(t *testing.T) {
	dir := useHome(t)
	assert.Equal(t, `{"games":[],"unfinished":[]}`+"\n", succeed(t, "scores", "--json").stdout)
	assert.Equal(t, "No games yet.\n", succeed(t, "scores").stdout)
	assert.NoDirExists(t, filepath.Dir(dir))
}

func TestScoresOfANewerVersion(t *testing.T) {
	dir := useHome(t)
	require.NoError(t, os.MkdirAll(dir, 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "preferences.json"), []byte(`{"format":2}`), 0o600))
	assertFailed(t, runWithInput("", "scores"), exitFailure, "newer version")
}

func TestTheTableHasNoControlCharacters(t *testing.T) {
	var r storage.Record
	r.Mode, r.Rules, r.Outcome = "a\x1b[2J", "b\tc\u009b", "d\ne\a"
	var out bytes.Buffer
	require.NoError(t, Program{Stdout: &out}.printTable([]storage.Record{r}))
	assert.Regexp(t, `^\PC+\n\PC+ a \[2J +b c +d e \PC+\n$`, out.String())
}

func TestTheTableMarksAPausedGame(t *testing.T) {
	var out bytes.Buffer
	require.NoError(t, Program{Stdout: &out}.printTable([]storage.Record{{Summary: engine.Summary{Paused: true}, Player: "Ann"}, {Player: "Bo"}}))
	assert.Regexp(t, `PIECES/S  PLAYER\n.* 0.00 +Ann  paused\n.* 0.00 +Bo\n$`, out.String())
}
