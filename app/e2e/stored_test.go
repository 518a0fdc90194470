//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage"
)

// stored returns a path in the folder of the desktop build's scores and settings.
func (m *machine) stored(names ...string) string {
	return filepath.Join(m.home, ".config", "fyne", "io.minofall.Minofall", filepath.Join(names...))
}

// scoreList is what scores --json prints, newest first.
type scoreList struct{ Games, Unfinished []storage.Record }

func (m *machine) scores() (list scoreList) {
	m.t.Helper()
	require.NoError(m.t, json.Unmarshal(m.run(m.build.path(), "scores", "--json"), &list))
	return list
}

// find returns a game, whether or not it has ended.
func (l scoreList) find(id storage.GameID) (storage.Record, bool) {
	for _, game := range slices.Concat(l.Games, l.Unfinished) {
		if game.ID == id {
			return game, true
		}
	}
	return storage.Record{}, false
}

// verify requires a game's replay to play to the result in its record.
func (m *machine) verify(game storage.Record) {
	m.t.Helper()
	var played engine.Summary
	require.NoError(m.t, json.Unmarshal(m.run(m.build.path(), "verify", game.ReplayPath), &played))
	require.Equal(m.t, game.Summary, played)
}

// save is an unfinished game as it stands on the disk.
type save struct {
	storage.Record
	replay *engine.Replay
	board  engine.Board
}

// latestSave reports false if there is no unfinished game, or if it is being replaced just now.
func (m *machine) latestSave() (save, bool) {
	m.t.Helper()
	unfinished := m.scores().Unfinished
	if len(unfinished) == 0 {
		return save{}, false
	}
	s := save{Record: unfinished[0]}
	data, err := os.ReadFile(s.ReplayPath)
	if errors.Is(err, fs.ErrNotExist) {
		return save{}, false
	}
	require.NoError(m.t, err)
	s.replay, err = engine.ReadReplay(bytes.NewReader(data))
	require.NoError(m.t, err)
	s.board = s.boardAt(s.Time)
	now := s.replay.Summary()
	return s, now.Time == s.Time && now.Keys == s.Keys
}

func (s save) boardAt(at engine.Millis) engine.Board {
	var view engine.View
	playback := engine.NewPlayback(s.replay)
	playback.SeekTo(at)
	playback.View(&view)
	return view.Player
}

// clockAt returns the game's time at a later moment, if it has run on without a pause.
func (s save) clockAt(moment time.Time) engine.Millis {
	return s.Time + engine.Millis(moment.Sub(s.Date).Milliseconds())
}

// afterButtons returns the board that taps should lead to, by an engine of the test's own.
func afterButtons(t *testing.T, setup engine.Setup, buttons ...engine.Button) engine.Board {
	session, err := engine.NewSession(setup)
	require.NoError(t, err)
	defer session.Close()
	session.Resume(0)
	for _, button := range buttons {
		session.Tap(button)
	}
	var view engine.View
	session.View(&view)
	return view.Player
}

// columns returns the leftmost and the rightmost column of a piece.
func columns(piece engine.Figure) (left, right int) {
	left = engine.MaxWidth
	for _, p := range piece.Points {
		left, right = min(left, p.X), max(right, p.X)
	}
	return left, right
}

func leftColumn(piece engine.Figure) int {
	left, _ := columns(piece)
	return left
}

// settingsFile is the safe copy of the settings.
type settingsFile struct {
	Format   int              `json:"format"`
	Settings storage.Settings `json:"settings"`
}

// settings returns the zero Settings until some are stored.
func (m *machine) settings() storage.Settings {
	m.t.Helper()
	var file settingsFile
	if data, err := os.ReadFile(m.stored("data", "settings.json")); !errors.Is(err, fs.ErrNotExist) {
		require.NoError(m.t, err)
		require.NoError(m.t, json.Unmarshal(data, &file))
	}
	return file.Settings
}

// chooseSettings stores settings as an earlier run of the game would have.
func (m *machine) chooseSettings(change func(*storage.Settings)) {
	m.t.Helper()
	file := settingsFile{Format: 1, Settings: storage.DefaultSettings()}
	change(&file.Settings)
	safeCopy, err := json.Marshal(file)
	require.NoError(m.t, err)
	m.write(m.stored("data", "settings.json"), safeCopy)
	m.write(m.stored("preferences.json"), []byte(`{"format":1}`))
}

// keptAside returns the damaged files that the game has put away.
func (m *machine) keptAside() []string {
	m.t.Helper()
	paths, err := filepath.Glob(m.stored("data", "damaged-*"))
	require.NoError(m.t, err)
	return paths
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
