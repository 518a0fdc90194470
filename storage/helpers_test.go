package storage

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage/internal/mirror"
)

const privateFile, privateFolder fs.FileMode = 0o600, 0o700

// run is a subtest on a fake clock.
func run(t *testing.T, name string, test func(*testing.T)) {
	t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
}

func setupOf(mode engine.Mode, seed engine.Seed) engine.Setup {
	setup := engine.NewSetup(mode, engine.Modern)
	setup.Seed = seed
	return setup
}

// hardDropped plays a game of nothing but hard drops, until it has that many pieces or is over.
func hardDropped(t testing.TB, setup engine.Setup, pieces int) *engine.Replay {
	session, err := engine.NewSession(setup)
	require.NoError(t, err)
	return hardDroppedIn(session, pieces)
}

// hardDroppedIn is hardDropped for a session, which it closes.
func hardDroppedIn(session *engine.Session, pieces int) *engine.Replay {
	defer session.Close()
	session.Resume(0)
	for {
		if r := session.Replay(); r.Summary().Over || r.Summary().Pieces >= pieces {
			return r
		}
		session.Tap(engine.HardDrop)
	}
}

func finished(t testing.TB, mode engine.Mode, seed engine.Seed) *engine.Replay {
	return hardDropped(t, setupOf(mode, seed), 1000)
}

// withALine is an unfinished Custom game whose first piece, an I, filled a narrow board.
func withALine(t testing.TB) *engine.Replay {
	for seed := engine.Seed(0); ; seed++ {
		setup := setupOf(engine.Custom, seed)
		setup.Width = 4
		if r := hardDropped(t, setup, 1); r.Summary().Lines > 0 {
			return r
		}
	}
}

// fakeRecords returns plausible records of every category, over three years up to a time.
func fakeRecords(count int, until time.Time) []*Record {
	const span = 3 * 365 * 24 * time.Hour
	random, modes, rules := rand.New(rand.NewPCG(1, 2)), engine.AllModes(), engine.AllRules()
	records := make([]*Record, count)
	for i := range records {
		r := &Record{
			ID:     GameID(fmt.Sprintf("game-%06d", i)),
			Player: firstPlayerName,
			Date:   until.Add(-span / time.Duration(count) * time.Duration(count-i)).UTC().Truncate(time.Second),
		}
		r.Setup = engine.NewSetup(modes[random.IntN(len(modes))], rules[random.IntN(len(rules))])
		r.Seed, r.SeedChosen = engine.Seed(random.Uint64()), r.Mode != engine.Daily && random.IntN(20) == 0
		r.Over, r.Outcome = true, []engine.Outcome{engine.Completed, engine.ToppedOut}[random.IntN(2)]
		r.Lines = 1 + random.IntN(60+90*i/count)
		r.Score, r.Pieces, r.FinalLevel = int64(r.Lines*(100+random.IntN(400))), r.Lines*5/2+9, 1+r.Lines/10
		r.Time = engine.Millis(r.Pieces * (400 + random.IntN(600)))
		switch r.Mode {
		case engine.Daily:
			r.Seed = engine.DailySeed(r.Date)
		case engine.Versus:
			r.Rival = 1 + random.IntN(engine.RivalLevels)
			r.Outcome = []engine.Outcome{engine.Won, engine.Lost, engine.Drawn}[random.IntN(3)]
		}
		records[i] = r
	}
	return records
}

// populate makes a folder that has these games, though not their replays.
func populate(t testing.TB, dir string, games []*Record) string {
	f, d := folderAt(dir), indexOf(games)
	entries := make([]logEntry, len(games))
	for i, r := range games {
		entries[i] = addition(r)
	}
	require.NoError(t, f.appendToLog(entries...))
	require.NoError(t, f.writeIndex(d, []GameID{}))
	require.NoError(t, f.writeSettings(DefaultSettings()))
	p, err := preferencesOf(DefaultSettings(), newRoster(), d)
	require.NoError(t, err)
	require.NoError(t, f.preferencesFile().Write(p))
	return dir
}

// instance is a Store as the app uses it.
type instance struct {
	*Store
	folder folder
	prefs  *filePreferences

	mu       sync.Mutex
	received []Notice
}

func start(t testing.TB, dir string) *instance { return attached(t, Open(dir), folderAt(dir)) }

func attached(t testing.TB, s *Store, f folder) *instance {
	app := &instance{Store: s, folder: f, prefs: &filePreferences{t: t, path: f.preferences()}}
	t.Cleanup(app.Close)
	if data, err := os.ReadFile(app.prefs.path); err == nil && !app.ReadOnly() {
		require.NoError(t, json.Unmarshal(data, &app.prefs.values))
	}
	app.attach(mirror.App{Preferences: app.prefs, Do: func(do func()) { do() }}, func(n Notice) {
		app.mu.Lock()
		defer app.mu.Unlock()
		app.received = append(app.received, n)
	})
	return app
}

func (app *instance) notices() []Notice {
	app.mu.Lock()
	defer app.mu.Unlock()
	return app.received
}

func (app *instance) kinds() (kinds []NoticeKind) {
	for _, n := range app.notices() {
		kinds = append(kinds, n.Kind)
	}
	return kinds
}

// storedPreferences is the shape of preferences.json.
type storedPreferences struct {
	Format     int      `json:"format"`
	Settings   string   `json:"settings"`
	Players    string   `json:"players,omitempty"`
	HighScores []string `json:"high_scores"`
	History    []string `json:"history"`
}

// filePreferences writes its file at each change, as Fyne does, and notes when.
type filePreferences struct {
	fyne.Preferences
	t    testing.TB
	path string

	mu     sync.Mutex
	values storedPreferences
	writes []time.Time
}

func (p *filePreferences) Int(string) int           { return p.values.Format }
func (p *filePreferences) String(key string) string { return *p.text(key) }
func (p *filePreferences) StringList(key string) []string {
	return *p.list(key)
}
func (p *filePreferences) SetInt(_ string, v int)  { p.set(func() { p.values.Format = v }) }
func (p *filePreferences) SetString(key, v string) { p.set(func() { *p.text(key) = v }) }
func (p *filePreferences) SetStringList(key string, v []string) {
	p.set(func() { *p.list(key) = v })
}

func (p *filePreferences) text(key string) *string {
	return map[string]*string{"settings": &p.values.Settings, "players": &p.values.Players}[key]
}

func (p *filePreferences) list(key string) *[]string {
	return map[string]*[]string{"high_scores": &p.values.HighScores, "history": &p.values.History}[key]
}

func (p *filePreferences) set(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	p.writes = append(p.writes, time.Now())
	values := p.values
	values.HighScores = append([]string{}, values.HighScores...)
	values.History = append([]string{}, values.History...)
	data, err := json.Marshal(values)
	if err == nil {
		err = os.WriteFile(p.path, data, privateFile)
	}
	if err != nil {
		p.t.Error(err)
	}
}

func (p *filePreferences) writeTimes() []time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.writes
}

// playedFolder returns a closed folder with a changed setting, the games "first" and
// "second", and the unfinished "going".
func playedFolder(t *testing.T) folder {
	app := start(t, t.TempDir())
	app.SetSettings(loudSettings())
	for i, id := range []GameID{"first", "second"} {
		app.Finish(id, finished(t, engine.Marathon, engine.Seed(i)))
		time.Sleep(time.Second)
	}
	app.Save("going", hardDropped(t, setupOf(engine.Sprint, 1), 2))
	app.Close()
	require.Empty(t, app.notices())
	return app.folder
}

func requirePlayed(t *testing.T, s *Store) {
	t.Helper()
	require.Equal(t, loudSettings(), s.Settings())
	require.ElementsMatch(t, []GameID{"second", "first"}, ids(s.Top(marathon())))
	require.Equal(t, []GameID{"going"}, ids(s.Unfinished()))
	require.Equal(t, []GameID{"second", "first"}, ids(s.History()))
}

func loudSettings() Settings {
	s := DefaultSettings()
	s.Volume = MaxVolume
	return s
}

func marathon() engine.Category { return engine.Category{Mode: engine.Marathon, Rules: engine.Modern} }

func ids(records []Record) (all []GameID) {
	for _, r := range records {
		all = append(all, r.ID)
	}
	return all
}

func read(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func write[Text string | []byte](t testing.TB, path string, data Text) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), privateFolder))
	require.NoError(t, os.WriteFile(path, []byte(data), privateFile))
}

// contents returns the time and the bytes of every file under a folder.
func contents(t testing.TB, f folder) map[string]string {
	files := map[string]string{}
	require.NoError(t, filepath.WalkDir(f.dir, func(path string, d fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := d.Info()
		if files[path] = "folder"; err == nil && !d.IsDir() {
			files[path] = info.ModTime().String() + string(read(t, path))
		}
		return err
	}))
	return files
}
