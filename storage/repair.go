package storage

import (
	"errors"
	"fmt"
	"path/filepath"

	"minofall/storage/internal/mirror"
	"minofall/storage/internal/safefile"
)

// repairer mends the folder of a Store that has its lock, before the writer starts.
type repairer struct {
	*Store
	folder folder
	scan   *folderScan
}

// repair sets damaged files aside, restores Preferences before Fyne loads them,
// and decides what else the writer has to write afresh.
func (s repairer) repair() {
	f, scan := s.folder, s.scan
	settingsLost := scan.settingsErr != nil && (!safefile.IsMissing(scan.settingsErr) || scan.prefs.Settings != "")
	playersLost := scan.playersErr != nil && (!safefile.IsMissing(scan.playersErr) || scan.prefs.Players != "")
	gamesRecovered := s.history.takeChanged()
	hasData := gamesRecovered || scan.settingsErr == nil || settingsLost || playersLost || len(s.history.index().Games) > 0
	s.writer.mirrorDirty = hasData
	s.settings.dirty = hasData && scan.settingsErr != nil

	// With nothing to restore, Preferences that lack our data are those of a first start.
	firstStart := !hasData && (safefile.IsMissing(scan.prefsErr) || errors.Is(scan.prefsErr, mirror.ErrNotOurs))
	if scan.prefsErr != nil && !firstStart {
		if !s.setAside(NoticeRestored, damagedFile{f.preferences(), scan.prefsErr}) {
			s.readOnly = true // which keeps Fyne away from the file
			return
		}
		values, err := preferencesOf(s.settings.get(), s.players.get(), s.history.index())
		if err == nil {
			err = f.preferencesFile().Write(values)
		}
		if err != nil {
			s.notices.writeFailed(err)
		}
	}
	if settingsLost {
		s.setSettingsAside()
	}
	if playersLost {
		// A write would destroy a damaged file that is still there.
		s.players.dirty = s.setAside(settingsNotice(scan.playersErr), damagedFile{f.players(), scan.playersErr})
	}
	for _, save := range scan.damagedSaves {
		s.setAside(NoticeDamagedSave, save)
	}
	if scan.savesErr != nil {
		s.notices.writeFailed(scan.savesErr)
	}
}

func (s repairer) setSettingsAside() {
	f, scan := s.folder, s.scan
	if !s.setAside(settingsNotice(scan.settingsErr), damagedFile{f.settings(), scan.settingsErr}) {
		s.settings.dirty = false // a write would destroy the damaged file
		return
	}
	s.settings.stored, _ = scan.backupSettings() // until a clean file is written
	s.settings.compareLocked()
}

// setAside reports whether the file is out of the way, and tells the player either way.
func (s repairer) setAside(kind NoticeKind, file damagedFile) bool {
	notice, err := s.folder.setAside(kind, file)
	if err != nil {
		s.notices.writeFailed(err)
		return false
	}
	s.notices.raise(notice)
	return true
}

// setAside moves a file out of the way, if it is there, and returns what to tell the player.
func (f folder) setAside(kind NoticeKind, file damagedFile) (Notice, error) {
	kept, err := f.disk.SetAside(file.path, f.data())
	return Notice{Kind: kind, Path: kept, Err: fmt.Errorf("%s: %w", filepath.Base(file.path), file.cause)}, safefile.IgnoreMissing(err)
}
