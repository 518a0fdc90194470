package storage

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"slices"

	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

// maxLineBytes is a hundred times what a game takes. A longer line is damage.
const maxLineBytes = 64 << 10

// logEntry is one line of history.jsonl: a game, or the deletion of one.
type logEntry struct {
	format.Header
	Game    *Record `json:"game,omitempty"`
	Deleted GameID  `json:"deleted,omitempty"`
}

func addition(game *Record) logEntry { return logEntry{Header: format.NewHeader(), Game: game} }
func deletion(id GameID) logEntry    { return logEntry{Header: format.NewHeader(), Deleted: id} }

// gameLog is what a run of entries comes to.
type gameLog struct {
	// games is in the order of play.
	games []*Record
	// lines holds each game's first entry, which is the one that counts, even if it was deleted.
	lines map[GameID]*Record
	// deleted holds the games that were deleted, and that remaining leaves out.
	deleted map[GameID]bool
	// damaged and newer tell why lines were skipped.
	damaged bool
	newer   error
	checker recordChecker
}

func newGameLog() *gameLog {
	return &gameLog{lines: map[GameID]*Record{}, deleted: map[GameID]bool{}}
}

func (l *gameLog) has(id GameID) bool { return l.lines[id] != nil || l.deleted[id] }

// apply reports whether the entry is a game that is new to the history.
func (l *gameLog) apply(e logEntry) (added bool) {
	switch {
	case e.Game == nil:
		l.deleted[e.Deleted] = true
	case !l.has(e.Game.ID):
		l.lines[e.Game.ID] = e.Game
		l.games = append(l.games, e.Game)
		return true
	}
	return false
}

// remaining returns the games that were not deleted, oldest first.
func (l *gameLog) remaining() []*Record {
	l.games = slices.DeleteFunc(l.games, func(r *Record) bool { return l.deleted[r.ID] })
	slices.SortStableFunc(l.games, byDate) // a recovered game's line comes after later ones
	return l.games
}

// read applies every line that it can understand.
func (l *gameLog) read(from io.Reader) error {
	lines := bufio.NewReaderSize(from, maxLineBytes)
	for {
		line, err := lines.ReadSlice('\n')
		if len(bytes.TrimSpace(line)) > 0 {
			l.readLine(line)
		}
		// An overlong line comes in pieces, each of which is skipped as damage.
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return err
		}
	}
}

func (l *gameLog) readLine(line []byte) {
	e, err := format.Decode[logEntry](line)
	switch {
	case errors.Is(err, format.ErrNewer):
		l.newer = err
	case err == nil && (l.checker.admit(e.Game) || e.Game == nil && e.Deleted.valid()):
		l.apply(e)
	default:
		l.damaged = true
	}
}

// readLog reads history.jsonl from an offset on. With an error it returns what it got to.
func (f folder) readLog(offset int64) (*gameLog, error) {
	l := newGameLog()
	return l, safefile.IgnoreMissing(safefile.ReadWith(f.history(), func(file *os.File) error {
		if _, err := file.Seek(offset, io.SeekStart); err != nil {
			return err
		}
		return l.read(file)
	}))
}

func (f folder) appendToLog(entries ...logEntry) error {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, e := range entries {
		if err := encoder.Encode(e); err != nil {
			return err
		}
	}
	return f.disk.AppendLines(f.history(), lines.Bytes())
}

// orphanedGames returns the games that the log has lost, as far as the backups and
// the replays' own files tell of them. It does not add them.
func (f folder) orphanedGames(l *gameLog, backups []*Record) ([]*Record, error) {
	found := newGameLog()
	for _, r := range backups {
		if !l.has(r.ID) {
			found.apply(addition(r))
		}
	}
	files, err := listGames(f.replays())
	for _, file := range files {
		if id := file.game(); l.has(id) || found.has(id) {
			continue
		}
		// A replay that cannot be read restores nothing, and stays where it is.
		if game, err := readGame(f.replay(file), file); err == nil {
			found.apply(addition(game.record.ended()))
		}
	}
	return found.remaining(), err
}
