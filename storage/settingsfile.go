package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"time"

	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

var errNoSettings = errors.New(`it holds no "settings" object`)

// settingsFile is settings.json.
type settingsFile struct {
	format.Header
	Settings Settings `json:"settings"`
}

// isUsable reports whether the settings that came with an error, if any, hold what the player chose.
func isUsable(err error) bool {
	var m *mistakes
	return err == nil || errors.As(err, &m) && !m.unread
}

// settingsNotice tells a person's mistake from damage.
func settingsNotice(err error) NoticeKind {
	if errors.As(err, new(*mistakes)) {
		return NoticeBadSettings
	}
	return NoticeRestored
}

func (f folder) readSettings() (Settings, error) {
	data, err := safefile.Read(f.settings())
	if err != nil {
		return DefaultSettings(), err
	}
	return decodeSettingsFile(data)
}

func (f folder) writeSettings(s Settings) error {
	data, err := json.MarshalIndent(settingsFile{format.NewHeader(), s}, "", "  ")
	if err != nil {
		return err
	}
	return f.disk.Replace(f.settings(), append(data, '\n'), time.Now())
}

// decodeSettingsFile returns valid settings, whatever the error.
func decodeSettingsFile(data []byte) (Settings, error) {
	if !bytes.ContainsRune(data, '{') {
		return DefaultSettings(), errNoSettings // as when a crash has emptied the file
	}
	var found mistakes
	parts, headerErr := found.document(data, "settings")
	if found.unread {
		return DefaultSettings(), &found
	}
	settings := found.settings(parts["settings"])
	switch {
	case errors.Is(headerErr, format.ErrNewer):
		return settings, headerErr // whatever this release knows is still worth showing
	case !isObject(parts["settings"]):
		return settings, errNoSettings
	}
	return settings, found.err()
}

// decodeSettings is decodeSettingsFile for the bare object that Preferences hold.
func decodeSettings(data []byte) (Settings, error) {
	if !isObject(data) {
		return DefaultSettings(), errNoSettings
	}
	var found mistakes
	settings := found.settings(data)
	return settings, found.err()
}

func isObject(value format.Typed) bool {
	_, ok := value.Members()
	return ok
}
