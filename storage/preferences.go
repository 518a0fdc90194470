package storage

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"minofall/storage/internal/safefile"
)

// The keys in Fyne's Preferences.
const (
	keyFormat     = "format"
	keySettings   = "settings"
	keyHighScores = "high_scores"
	keyHistory    = "history"
)

// preferences is our part of preferences.json. Fyne stores nothing deeper than
// a list of strings, so the settings and each game are JSON inside a string.
type preferences struct {
	versioned
	Settings   string   `json:"settings"`
	HighScores []string `json:"high_scores"`
	History    []string `json:"history"`
}

func preferencesOf(settings Settings, d digest) (preferences, error) {
	var best []*Record
	for _, standing := range standings(d.Games, d.firstDayHeld()) {
		best = append(best, standing.table...)
	}
	latest := slices.Clone(recent(d.Games))
	slices.Reverse(latest)

	text, settingsErr := json.Marshal(settings)
	highScores, scoresErr := encodeEach(best)
	history, historyErr := encodeEach(latest)
	p := preferences{versioned{currentFormat}, string(text), highScores, history}
	return p, errors.Join(settingsErr, scoresErr, historyErr)
}

func (p preferences) equal(other preferences) bool {
	return p.Settings == other.Settings &&
		slices.Equal(p.HighScores, other.HighScores) && slices.Equal(p.History, other.History)
}

func encodeEach(records []*Record) ([]string, error) {
	texts := make([]string, len(records))
	for i, r := range records {
		text, err := json.Marshal(r)
		if err != nil {
			return nil, err
		}
		texts[i] = string(text)
	}
	return texts, nil
}

// records returns the games that can be read, some of them twice.
func (p preferences) records() []*Record {
	var records []*Record
	for _, text := range slices.Backward(slices.Concat(p.History, p.HighScores)) {
		var r *Record
		if json.Unmarshal([]byte(text), &r) == nil && r.valid() {
			records = append(records, r)
		}
	}
	return records
}

// errNotOurs is about a file that Fyne can load, but that has none of our data.
var errNotOurs = errors.New("it holds no settings or scores")

func (f folder) readPreferences() (preferences, error) {
	data, err := safefile.Read(f.preferences())
	if err != nil {
		return preferences{}, err
	}
	return decodePreferences(data)
}

// decodePreferences refuses all that Fyne would panic on, or would silently drop.
func decodePreferences(data []byte) (preferences, error) {
	var values map[string]any
	if err := json.Unmarshal(data, &values); err != nil {
		return preferences{}, err
	}
	format, _ := values[keyFormat].(float64) // anything else counts as no format
	if format > currentFormat {
		return preferences{}, fmt.Errorf("%w: it has format %v", errNewer, format)
	}
	p := preferences{versioned: versioned{currentFormat}}
	for key, value := range values {
		if !p.take(key, value) {
			return preferences{}, fmt.Errorf("the value of %.40q has the wrong shape", key)
		}
	}
	if format != currentFormat {
		return preferences{}, errNotOurs
	}
	return p, nil
}

// take reports whether a value is fit for its key. Fyne's file dialog keeps keys of its own here.
func (p *preferences) take(key string, value any) (ok bool) {
	switch key {
	case keySettings:
		p.Settings, ok = objectText(value)
	case keyHighScores:
		p.HighScores, ok = objectTexts(value)
	case keyHistory:
		p.History, ok = objectTexts(value)
	default:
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

// writePreferences is for before Fyne starts and after it stops. It keeps the keys of others.
func (f folder) writePreferences(p preferences) error {
	var values map[string]any
	if data, err := safefile.Read(f.preferences()); err != nil || json.Unmarshal(data, &values) != nil || values == nil {
		values = map[string]any{}
	}
	values[keyFormat], values[keySettings] = p.Format, p.Settings
	values[keyHighScores], values[keyHistory] = p.HighScores, p.History
	data, err := json.Marshal(values)
	if err != nil {
		return err
	}
	// A temporary file next to it would have Fyne's watcher write the old values again.
	return f.disk.ReplaceVia(f.data(), f.preferences(), append(data, '\n'), time.Now())
}
