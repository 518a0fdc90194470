package mirror

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"time"

	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

// The keys in Fyne's Preferences.
const (
	keyFormat     = "format"
	keySettings   = "settings"
	keyPlayers    = "players"
	keyHighScores = "high_scores"
	keyHistory    = "history"
)

// ErrNotOurs is about a file that Fyne can load, but that has none of our data.
var ErrNotOurs = errors.New("it holds no settings or scores")

// Values is our part of the Preferences. Fyne stores nothing deeper than a
// list of strings, so the settings, the players and each game are a JSON object in a string.
type Values struct {
	Settings string
	// Players is empty until there is more than one, or a name.
	Players             string
	HighScores, History []string
}

func (v Values) equal(other Values) bool {
	return v.Settings == other.Settings && v.Players == other.Players &&
		slices.Equal(v.HighScores, other.HighScores) && slices.Equal(v.History, other.History)
}

// File is Fyne's preferences.json.
type File struct {
	Disk safefile.Disk
	Path string
	// TempDir is where a new file is prepared. A temporary file next to Path
	// would have Fyne's watcher write the old values again.
	TempDir string
}

// Read refuses all that Fyne would panic on, or would silently drop.
func (f File) Read() (Values, error) {
	data, err := safefile.Read(f.Path)
	if err != nil {
		return Values{}, err
	}
	return Decode(data)
}

// Write is for before Fyne starts and after it stops. It keeps the keys of others.
func (f File) Write(v Values) error {
	var stored map[string]any
	if data, err := safefile.Read(f.Path); err != nil || json.Unmarshal(data, &stored) != nil || stored == nil {
		stored = map[string]any{}
	}
	stored[keyFormat], stored[keySettings] = format.Current, v.Settings
	stored[keyHighScores], stored[keyHistory] = v.HighScores, v.History
	if delete(stored, keyPlayers); v.Players != "" {
		stored[keyPlayers] = v.Players
	}
	data, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	return f.Disk.ReplaceVia(f.TempDir, f.Path, append(data, '\n'), time.Now())
}

// lastWritten returns when the file changed, or zero while it is missing or empty.
func (f File) lastWritten() time.Time {
	info, err := os.Stat(f.Path)
	if err != nil || info.Size() == 0 {
		return time.Time{}
	}
	return info.ModTime()
}

// Decode is File.Read for a file's bytes.
func Decode(data []byte) (Values, error) {
	var stored map[string]any
	if err := json.Unmarshal(data, &stored); err != nil {
		return Values{}, err
	}
	version, _ := stored[keyFormat].(float64) // anything else counts as no format
	if version > format.Current {
		return Values{}, fmt.Errorf("%w: it has format %v", format.ErrNewer, version)
	}
	var v Values
	for key, value := range stored {
		if !v.set(key, value) {
			return Values{}, fmt.Errorf("the value of %.40q has the wrong shape", key)
		}
	}
	if version != format.Current {
		return Values{}, ErrNotOurs
	}
	return v, nil
}

// set reports whether a value is fit for its key.
func (v *Values) set(key string, value any) (ok bool) {
	switch key {
	case keySettings:
		v.Settings, ok = objectText(value)
	case keyPlayers:
		v.Players, ok = objectText(value)
		ok = ok || value == ""
	case keyHighScores:
		v.HighScores, ok = objectTexts(value)
	case keyHistory:
		v.History, ok = objectTexts(value)
	default: // Fyne's file dialog keeps keys of its own here, and Fyne panics on a list of mixed types
		list, _ := value.([]any)
		ok = !slices.ContainsFunc(list, func(item any) bool { return reflect.TypeOf(item) != reflect.TypeOf(list[0]) })
	}
	return ok
}

func objectText(value any) (string, bool) {
	text, _ := value.(string)
	return text, strings.HasPrefix(text, "{") && json.Valid([]byte(text))
}

func objectTexts(value any) ([]string, bool) {
	list, ok := value.([]any)
	texts := make([]string, len(list))
	for i := 0; ok && i < len(list); i++ {
		texts[i], ok = objectText(list[i])
	}
	return texts, ok
}
