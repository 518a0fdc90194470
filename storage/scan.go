package storage

import (
	"errors"
	"slices"
	"sync"

	"minofall/engine"
	"minofall/storage/internal/format"
	"minofall/storage/internal/mirror"
	"minofall/storage/internal/safefile"
)

// folderScan is what a folder holds apart from its log. Taking one changes nothing.
type folderScan struct {
	prefs    mirror.Values
	settings Settings
	roster   roster
	index    indexFile
	// saves is oldest first, and hasReplay tells which of them are among the replays too.
	saves     []savedGame
	hasReplay map[GameID]bool

	prefsErr, settingsErr, playersErr, indexErr, savesErr error
	damagedSaves                                          []damagedFile
}

// scan comes before the log is read. Another process writes a game's save, line and
// replay in that order, so a game that it ends meanwhile is seen twice rather than never.
func (f folder) scan() *folderScan {
	s := &folderScan{hasReplay: map[GameID]bool{}}
	var prefs sync.WaitGroup // Preferences take about as long to decode as all the rest
	defer prefs.Wait()
	prefs.Go(func() { s.prefs, s.prefsErr = f.preferencesFile().Read() })
	s.settings, s.settingsErr = f.readSettings()
	s.index, s.indexErr = f.readIndex()
	s.saves, s.damagedSaves, s.savesErr = f.readSaves()
	s.roster, s.playersErr = f.readPlayers() // after the saves, as it is written before them
	for _, save := range s.saves {
		s.hasReplay[save.record.ID] = safefile.Exists(f.replay(save.record.file()))
	}
	return s
}

// newer returns an error if a later release wrote any of it.
func (s *folderScan) newer() error {
	errs := []error{s.prefsErr, s.settingsErr, s.playersErr, s.indexErr}
	for _, save := range s.damagedSaves {
		errs = append(errs, save.cause)
	}
	for _, err := range errs {
		if errors.Is(err, format.ErrNewer) || errors.Is(err, engine.ErrNewer) {
			return err
		}
	}
	return nil
}

// backups returns the games of which there is a copy outside the log.
func (s *folderScan) backups() []*Record { return slices.Concat(s.index.Games, recordsIn(s.prefs)) }

// bestSettings returns those of settings.json, or else of Preferences, or else the defaults.
func (s *folderScan) bestSettings() Settings {
	if settings, ok := s.backupSettings(); ok && !isUsable(s.settingsErr) {
		return settings
	}
	return s.settings
}

// backupSettings returns those of Preferences, or else the defaults and false.
func (s *folderScan) backupSettings() (Settings, bool) {
	settings, err := decodeSettings([]byte(s.prefs.Settings))
	return settings, isUsable(err)
}

// bestRoster returns that of players.json, or else of Preferences, or else the first player alone.
func (s *folderScan) bestRoster() roster {
	if isUsable(s.playersErr) {
		return s.roster
	}
	if backup, err := decodePlayers([]byte(s.prefs.Players)); isUsable(err) {
		return backup
	}
	return s.roster
}
