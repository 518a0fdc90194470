package storage

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"minofall/storage/internal/safefile"
)

// Read returns everyone's history and unfinished games, newest first and with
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
	players := recoverPlayers(f, scan, h)
	loaded := h.load()
	if err := cmp.Or(scan.newer(), recovered.newer, loaded.newer, scan.savesErr, recovered.err, loaded.err); err != nil {
		return nil, nil, err
	}
	finished := h.finished()
	// A running Store may have finished one of the saves since the scan.
	playing := slices.DeleteFunc(h.unfinished(), func(r *Record) bool { return slices.ContainsFunc(finished, hasID(r.ID)) })
	saves := savePaths(f, scan, h.renames)
	return f.withReplayPaths(players.newestFirst(finished), saves), f.withReplayPaths(players.newestFirst(playing), saves), nil
}

// savePaths returns the file of each game that has a save, by the ID that the next Open would give it.
func savePaths(f folder, scan *folderScan, renames []rename) map[GameID]string {
	paths := map[GameID]string{}
	for _, save := range scan.saves {
		paths[save.record.ID] = f.save(save.record.file())
	}
	for _, r := range renames {
		paths[r.to] = cmp.Or(paths[r.to], f.save(r.from))
		delete(paths, r.from.game())
	}
	return paths
}

// withReplayPaths points each record at its replay, or at its save if that has not moved there.
func (f folder) withReplayPaths(records []Record, saves map[GameID]string) []Record {
	for i, r := range records {
		records[i].ReplayPath = f.replay(r.file())
		if save, ok := saves[r.ID]; ok && !safefile.Exists(f.replay(r.file())) {
			records[i].ReplayPath = save
		}
	}
	return records
}
