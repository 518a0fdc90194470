package storage

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"minofall/storage/internal/safefile"
)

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
	scan := f.scan()
	h, recovered := recoverHistory(f, scan)
	loaded := h.load()
	if err := cmp.Or(scan.newer(), recovered.newer, loaded.newer, scan.savesErr, recovered.err, loaded.err); err != nil {
		return nil, nil, err
	}
	finished := h.finished()
	slices.SortStableFunc(finished, byDate) // a recovered save may be older than the log's last game
	// A running Store may have finished one of the saves since the scan.
	playing := slices.DeleteFunc(h.unfinished(), func(r *Record) bool { return slices.ContainsFunc(finished, hasID(r.ID)) })
	return f.withReplayPaths(newestFirst(finished), scan.saves), f.withReplayPaths(newestFirst(playing), scan.saves), nil
}

// withReplayPaths points each record at its replay, or at its save if that has not moved there.
func (f folder) withReplayPaths(records []Record, saves []savedGame) []Record {
	unmoved := map[GameID]bool{}
	for _, save := range saves {
		unmoved[save.record.ID] = !safefile.Exists(f.replay(save.record.ID))
	}
	for i, r := range records {
		records[i].ReplayPath = f.replay(r.ID)
		if unmoved[r.ID] {
			records[i].ReplayPath = f.save(r.ID)
		}
	}
	return records
}
