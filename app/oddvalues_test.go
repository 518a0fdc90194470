package app

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/storage"
)

// oddValues are well-formed JSON that the game would never have stored where they are put.
func oddValues() []string {
	return []string{
		`-1`, `0`, `6`, `9223372036854775807`, `true`, `null`, `""`, `"demo"`,
		`"%d {{.}} =1+1\n"`, `"0001-01-01T00:00:00Z"`, `[-1,9007199254740993]`, `{"6":-1}`,
	}
}

// fieldsOf lists the path of every value in a JSON object.
func fieldsOf(document json.RawMessage) (paths []string) {
	var object map[string]json.RawMessage
	if json.Unmarshal(document, &object) != nil || len(object) == 0 {
		return []string{""}
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		for _, rest := range fieldsOf(object[name]) {
			paths = append(paths, "/"+name+rest)
		}
	}
	return paths
}

// with returns the document with a value at a path, which it adds if need be.
func with(tb testing.TB, document json.RawMessage, path, value string) json.RawMessage {
	if path == "" {
		return json.RawMessage(value)
	}
	object := map[string]json.RawMessage{}
	if document != nil {
		require.NoError(tb, json.Unmarshal(document, &object))
	}
	name, _, _ := strings.Cut(path[1:], "/")
	object[name] = with(tb, object[name], path[1+len(name):], value)
	changed, err := json.Marshal(object)
	require.NoError(tb, err)
	return changed
}

// oddFolder writes a folder in which, over all rounds, every field has had every odd value.
type oddFolder struct {
	testing.TB
	dir   string
	round int
}

func (f oddFolder) valueFor(path string) string {
	values := oddValues()
	return values[(f.round+rand.New(rand.NewPCG(uint64(crc32.ChecksumIEEE([]byte(path))), 1)).IntN(len(values)))%len(values)]
}

func (f oddFolder) read(name string) []byte {
	data, err := os.ReadFile(filepath.Join(f.dir, "data", name))
	require.NoError(f, err)
	return data
}

func (f oddFolder) write(name string, data []byte) {
	require.NoError(f, os.WriteFile(filepath.Join(f.dir, "data", name), data, 0o600))
}

// spoilWhole puts an odd value in each field under a path, all at once.
func (f oddFolder) spoilWhole(name string, under ...string) {
	document := f.read(name)
	for _, path := range fieldsOf(document) {
		if slices.ContainsFunc(under, func(prefix string) bool { return strings.HasPrefix(path, prefix) }) {
			document = with(f, document, path, f.valueFor(path))
		}
	}
	f.write(name, document)
}

// spoilRecord puts an odd value in one field of a game, chosen by its place in a list.
func (f oddFolder) spoilRecord(record json.RawMessage, place int) json.RawMessage {
	paths := fieldsOf(record)
	path := paths[(place*len(oddValues())+f.round)%len(paths)]
	return with(f, record, path, f.valueFor(path))
}

// spoilIndexedGames spoils one, as an index with any impossible game is made again.
func (f oddFolder) spoilIndexedGames() {
	var index struct{ Games []json.RawMessage }
	document := f.read("index.json")
	require.NoError(f, json.Unmarshal(document, &index))
	place := f.round / 2 % len(index.Games)
	index.Games[place] = f.spoilRecord(index.Games[place], place)
	games, err := json.Marshal(index.Games)
	require.NoError(f, err)
	f.write("index.json", with(f, document, "/games", string(games)))
}

// spoilPreferences fills them with odd copies of a game that the history lacks, so that each is restored or skipped.
func (f oddFolder) spoilPreferences() {
	var line struct{ Game json.RawMessage }
	require.NoError(f, json.NewDecoder(bytes.NewReader(f.read("history.jsonl"))).Decode(&line))
	var games []string
	for place := range 4 {
		games = append(games, string(f.spoilRecord(with(f, line.Game, "/id", fmt.Sprintf(`"odd-backup-%d"`, place)), place)))
	}
	document, err := json.Marshal(struct {
		Format   int      `json:"format"`
		Settings string   `json:"settings"`
		Best     []string `json:"high_scores"`
		History  []string `json:"history"`
	}{1, f.valueFor("settings"), games[:2], games[2:]})
	require.NoError(f, err)
	f.write("../preferences.json", document)
}

// spoilHistory adds a line for each field, as one odd value may have a whole line skipped.
func (f oddFolder) spoilHistory() {
	history := f.read("history.jsonl")
	lines := strings.Split(strings.TrimSpace(string(history)), "\n")
	paths := []string{"/game/endless", "/game/practice", "/game/seed_chosen", "/game/touch", "/game/paused", "/game/given_up", "/game/splits"}
	for _, line := range lines {
		paths = append(paths, fieldsOf([]byte(line))...)
	}
	for i, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		if strings.HasPrefix(path, "/game/") { // any other would make the folder that of a newer version
			line := with(f, []byte(lines[(i+f.round)%len(lines)]), "/game/id", fmt.Sprintf(`"odd-%d"`, i))
			history = append(append(history, with(f, line, path, f.valueFor(path))...), '\n')
		}
	}
	f.write("history.jsonl", history)
}

// spoilSaves adds a save for each figure and choice in a header, laid out as docs/replays.md says.
func (f oddFolder) spoilSaves(game *engine.Replay) {
	file, err := game.MarshalBinary()
	require.NoError(f, err)
	const opening = len("MINOFALL\x02")
	body := file[opening+8 : len(file)-4]
	length, start := binary.Uvarint(body)
	header, inputs := body[start:][:length], body[start:][length:]
	summed := func(data []byte) []byte { return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)) }
	for i, path := range fieldsOf(header) {
		if strings.HasPrefix(path, "/result/") || strings.HasPrefix(path, "/setup/") && path != "/setup/mode" && path != "/setup/rules" {
			odd := with(f, header, path, f.valueFor(path))
			body := slices.Concat(binary.AppendUvarint(nil, uint64(len(odd))), odd, inputs)
			part := summed(binary.BigEndian.AppendUint32(slices.Clone(file[:opening]), uint32(len(body))))
			f.write(fmt.Sprintf("saves/odd-save-%d.minofall", i), summed(append(part, body...)))
		}
	}
}

// fill plays a few sound games, and returns the last.
func (f oddFolder) fill() (last *engine.Replay) {
	store := apptest.Desktop().OpenStore(f, f.dir)
	defer store.Close()
	for _, setup := range []engine.Setup{
		apptest.Seeded(engine.Sprint), apptest.Seeded(engine.Versus), engine.NewSetup(engine.Daily, engine.Modern), engine.NewSetup(engine.Marathon, engine.Retro),
	} {
		last = apptest.Play(f, setup, func(s *engine.Session) {
			if setup.Rules == engine.Retro {
				time.Sleep(time.Hour) // it has no hard drop
			}
		})
		store.Finish(storage.NewGameID(), last)
	}
	return last
}

// atEverySize lays the screen out for a phone, either way up, and for a desktop.
func (r *rig) atEverySize() {
	for _, size := range []fyne.Size{{Width: 1280, Height: 800}, {Width: 640, Height: 360}, {Width: 360, Height: 640}} {
		r.Window.Resize(size)
		r.shell.Tick()
		assert.NotRegexp(r.TB, `(^|[^\pL\d])-\d|NaN|Inf|%!`, r.Text(), "on %s", r.shell.Showing())
	}
}

func TestNoStoredValueBreaksAScreen(t *testing.T) {
	for round := range oddValues() {
		folder := oddFolder{t, t.TempDir(), round}
		var game *engine.Replay
		synctest.Test(t, func(t *testing.T) { game = oddFolder{t, folder.dir, round}.fill() })
		// The index comes first, as odd lines in the history would have it made again.
		folder.spoilWhole("index.json", "/matches", "/days")
		runIn(t, folder.dir, apptest.Desktop(), (*rig).openTables)
		if parts := []string{"/daily_starts", "/saves", "/covers"}; round%2 == 0 {
			folder.spoilWhole("index.json", parts[round/2%len(parts)])
		} else {
			folder.spoilIndexedGames()
		}
		runIn(t, folder.dir, apptest.Desktop(), (*rig).openTables)

		folder.write("merged.json", with(t, []byte(`{"format":1}`), "/sharing", folder.valueFor("/sharing")))
		folder.spoilPreferences()
		folder.spoilWhole("settings.json", "/settings/")
		folder.spoilSaves(game.PracticeAfter(3))
		folder.spoilHistory()
		runIn(t, folder.dir, apptest.Desktop(), func(r *rig) {
			require.False(t, r.store.ReadOnly(), "round %d", round)
			r.openEveryScreen()
			require.GreaterOrEqual(t, len(r.store.History()), 4, "the sound games are still there")
		})
	}
}

func (r *rig) showAtEverySize(open func()) {
	r.shell.Unwind()
	open()
	r.Wait(apptest.Frame)
	r.shell.Dialogs.CloseAll()
	r.atEverySize()
}

func (r *rig) openTables() {
	r.showAtEverySize(r.router.ShowHome)
	r.showAtEverySize(r.router.ShowScores)
	for _, mode := range []string{"Sprint", "Daily", "Versus", "Marathon"} {
		r.Choose(mode)
		r.atEverySize()
	}
}

func (r *rig) openEveryScreen() {
	show := r.showAtEverySize
	show(r.router.ShowHelp)
	show(r.router.ShowSettings)
	for _, tab := range []string{"Look", "Handling", "Keys", "Touch"} {
		r.Tap(tab)
		r.atEverySize()
	}
	r.openTables()
	r.Tap("History")
	list := apptest.FindAll[*kit.List](r.Driver)[0]
	for row := 0; row < list.Length(); row += 6 {
		list.ScrollTo(row)
		r.atEverySize()
	}
	r.Tap("Progress")
	for _, mode := range []string{"Sprint", "Marathon"} {
		r.Choose(mode)
		r.atEverySize()
		r.Window.Canvas().Capture() // a chart is worked out as it is painted
	}
	for _, game := range r.store.History() {
		// The coach reads only the replay, which is sound, and would take most of this test's time.
		r.store.Reviews.Set(game.ID, storage.Review{CoachVersion: engine.CoachVersion})
		show(func() { r.router.ShowGame(game, nil) })
	}
	for _, game := range r.store.Unfinished() {
		show(func() { r.router.ContinueGame(game.ID) })
	}
	if saved, err := r.store.Replay(r.store.History()[0].ID); err == nil {
		show(func() { r.router.ShowReplay(saved) })
	}
	for _, mode := range engine.AllModes() {
		show(func() {
			r.router.ShowHome()
			r.profile.Remember(func(m *storage.Memory) { m.Mode = mode })
			r.router.ShowHome() // with that mode's options
		})
	}
}
