package storage

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"minofall/engine"
	"minofall/storage/internal/format"
	"minofall/storage/internal/mirror"
	"minofall/storage/internal/safefile"
)

// survey is what a folder holds apart from its history. Taking one changes nothing.
type survey struct {
	prefs    mirror.Values
	settings Settings
	index    index
	saves    []savedGame

	prefsErr, settingsErr, indexErr, savesErr error
	damagedSaves                              []damagedFile
}

func (f folder) survey() *survey {
	var v survey
	var beside sync.WaitGroup // Preferences take about as long to decode as all the rest
	defer beside.Wait()
	beside.Go(func() { v.prefs, v.prefsErr = f.preferencesFile().Read() })
	v.settings, v.settingsErr = f.readSettings()
	v.index, v.indexErr = f.readIndex()
	v.saves, v.damagedSaves, v.savesErr = f.readSaves()
	return &v
}

// newer returns an error if a later release wrote any of it.
func (v *survey) newer() error {
	errs := []error{v.prefsErr, v.settingsErr, v.indexErr}
	for _, save := range v.damagedSaves {
		errs = append(errs, save.cause)
	}
	for _, err := range errs {
		if errors.Is(err, format.ErrNewer) || errors.Is(err, engine.ErrNewer) {
			return err
		}
	}
	return nil
}

// spares returns the games of which there is a copy outside the history.
func (v *survey) spares() []*Record { return slices.Concat(v.index.Games, recordsIn(v.prefs)) }

// Read returns the history and the unfinished games, newest first and with
// their ReplayPath, as the next Open would find them. It takes no lock and
// changes nothing, so it works while a Store has the folder open.
func Read(dir string) (games, unfinished []Record, err error) {
	if dir == "" {
		return nil, nil, errNoFolder
	}
	if dir, err = filepath.Abs(dir); err == nil {
		games, unfinished, err = folderAt(dir).readGames()
	}
	if err != nil {
		return nil, nil, fmt.Errorf("reading the scores: %w", err)
	}
	return games, unfinished, nil
}

func (f folder) readGames() (games, unfinished []Record, err error) {
	// The saves come first: a game that ends meanwhile is then seen twice rather than never.
	v := f.survey()
	h, historyErr := f.readHistory(0)
	strays, straysErr := f.strays(h, v.spares())
	if err := cmp.Or(v.newer(), h.newer, v.savesErr, historyErr, straysErr); err != nil {
		return nil, nil, err
	}
	for _, r := range strays {
		h.apply(addition(r))
	}
	var playing []*Record
	unshelved := map[GameID]bool{}
	for _, save := range v.saves {
		id := save.record.ID
		unshelved[id] = !safefile.Exists(f.replay(id))
		if save.record.Over {
			h.apply(addition(save.record))
		} else if !h.known[id] {
			playing = append(playing, save.record)
		}
	}
	games, unfinished = newestFirst(h.settle()), newestFirst(playing)
	for _, records := range [][]Record{games, unfinished} {
		for i, r := range records {
			records[i].ReplayPath = f.replay(r.ID)
			if unshelved[r.ID] {
				records[i].ReplayPath = f.save(r.ID)
			}
		}
	}
	return games, unfinished, nil
}
