package storage

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"minofall/engine"
	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

// Beyond these, a value can only be damage.
const (
	minWindowSide = 100
	maxWindowSide = 16_384
	maxKeyLength  = 64
)

// settingsFile is settings.json.
type settingsFile struct {
	format.Header
	Settings json.RawMessage `json:"settings"`
}

func (f folder) readSettings() (Settings, error) {
	data, err := safefile.Read(f.settings())
	if err != nil {
		return DefaultSettings(), err
	}
	file, err := format.Decode[settingsFile](data)
	// Of a newer file, whatever this release knows is still worth showing.
	settings, shapeErr := decodeSettings(file.Settings)
	return settings, cmp.Or(err, shapeErr)
}

func (f folder) writeSettings(s Settings) error {
	settings, err := json.Marshal(s)
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(settingsFile{format.NewHeader(), settings}, "", "  ")
	if err != nil {
		return err
	}
	return f.disk.Replace(f.settings(), append(data, '\n'), time.Now())
}

// decodeSettings reads a JSON object over the defaults. A bad value costs only itself.
func decodeSettings(data []byte) (Settings, error) {
	var object map[string]json.RawMessage
	if err := json.Unmarshal(data, &object); err != nil || object == nil {
		return DefaultSettings(), errors.New("the settings are not a JSON object")
	}
	// Keys are taken apart, since a bad entry in a map would decode as "no keys".
	stored := struct {
		Settings
		Keys map[Action]json.RawMessage `json:"keys"`
	}{Settings: DefaultSettings()}
	var wrongType *json.UnmarshalTypeError // Unmarshal skips such a value, and carries on
	if err := json.Unmarshal(data, &stored); err != nil && !errors.As(err, &wrongType) {
		return DefaultSettings(), err
	}
	for action, value := range stored.Keys {
		var keys *[2]Key
		if json.Unmarshal(value, &keys) == nil && keys != nil {
			stored.Settings.Keys[action] = *keys
		}
	}
	return stored.repaired(), nil
}

func (s Settings) clone() Settings {
	s.Keys = maps.Clone(s.Keys)
	return s
}

// repaired returns a clone in which each value that is out of range or unknown is at its default.
func (s Settings) repaired() Settings {
	defaults, limits := DefaultSettings(), engine.MaxHandling()
	keepWithin(&s.Handling.DAS, 0, limits.DAS, defaults.Handling.DAS)
	keepWithin(&s.Handling.ARR, 0, limits.ARR, defaults.Handling.ARR)
	keepWithin(&s.Handling.SDF, 0, limits.SDF, defaults.Handling.SDF)
	keepWithin(&s.Handling.Guard, 0, limits.Guard, defaults.Handling.Guard)
	keepWithin(&s.Previews, 0, engine.MaxPreviews, defaults.Previews)
	keepWithin(&s.Volume, 0, MaxVolume, defaults.Volume)
	keepWithin(&s.DragStep, MinDragStep, MaxDragStep, defaults.DragStep)
	keepAmong(&s.Theme, []Theme{ThemeDark, ThemeLight, ThemeSystem}, defaults.Theme)
	keepAmong(&s.Language, languages(), defaults.Language)
	keepAmong(&s.Touch, []TouchStyle{TouchGestures, TouchButtons}, defaults.Touch)
	for action := range defaults.Keys {
		if keys, ok := s.Keys[action]; ok && max(len(keys[0]), len(keys[1])) <= maxKeyLength {
			defaults.Keys[action] = keys
		}
	}
	s.Keys, s.Memory = defaults.Keys, s.Memory.repaired(defaults.Memory)
	return s
}

func (m Memory) repaired(defaults Memory) Memory {
	keepWithin(&m.WindowWidth, minWindowSide, maxWindowSide, defaults.WindowWidth)
	keepWithin(&m.WindowHeight, minWindowSide, maxWindowSide, defaults.WindowHeight)
	keepAmong(&m.Mode, engine.AllModes(), defaults.Mode)
	keepAmong(&m.Rules, engine.AllRules(), defaults.Rules)
	traits := m.Rules.Traits()
	keepWithin(&m.Level, traits.LowestLevel, traits.HighestLevel, traits.LowestLevel)
	keepWithin(&m.Rival, 1, engine.RivalLevels, defaults.Rival)
	keepWithin(&m.CustomWidth, engine.MinWidth, engine.MaxWidth, defaults.CustomWidth)
	keepWithin(&m.CustomHeight, engine.MinHeight, engine.MaxHeight, defaults.CustomHeight)
	return m
}

func keepWithin[T cmp.Ordered](value *T, low, high, otherwise T) {
	if *value < low || *value > high {
		*value = otherwise
	}
}

func keepAmong[T comparable](value *T, known []T, otherwise T) {
	if !slices.Contains(known, *value) {
		*value = otherwise
	}
}
