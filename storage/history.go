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

// entry is one line of history.jsonl: a game, or the deletion of one.
type entry struct {
	format.Header
	Game    *Record `json:"game,omitempty"`
	Deleted GameID  `json:"deleted,omitempty"`
}

func addition(game *Record) entry { return entry{Header: format.NewHeader(), Game: game} }
func deletion(id GameID) entry    { return entry{Header: format.NewHeader(), Deleted: id} }

// history is what a run of entries comes to.
type history struct {
	// games is in the order of play.
	games []*Record
	// known holds every game that was added or deleted. Only a game's first entry counts.
	known map[GameID]bool
	// deleted holds the games that were deleted, and that settle takes out.
	deleted map[GameID]bool
	// damaged and newer tell why lines were skipped.
	damaged bool
	newer   error
}

func newHistory() *history {
	return &history{known: map[GameID]bool{}, deleted: map[GameID]bool{}}
}

// apply reports whether the entry is a game that is new to the history.
func (h *history) apply(e entry) (added bool) {
	switch {
	case e.Game == nil:
		h.known[e.Deleted], h.deleted[e.Deleted] = true, true
	case !h.known[e.Game.ID]:
		h.known[e.Game.ID] = true
		h.games = append(h.games, e.Game)
		return true
	}
	return false
}

// settle returns the games that remain, oldest first.
func (h *history) settle() []*Record {
	h.games = slices.DeleteFunc(h.games, func(r *Record) bool { return h.deleted[r.ID] })
	slices.SortStableFunc(h.games, byDate) // a recovered game's line comes after later ones
	return h.games
}

// read applies every line that it can understand.
func (h *history) read(from io.Reader) error {
	lines := bufio.NewReaderSize(from, maxLineBytes)
	for {
		line, err := lines.ReadSlice('\n')
		if len(bytes.TrimSpace(line)) > 0 {
			h.readLine(line)
		}
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, bufio.ErrBufferFull):
			return err
		}
	}
}

func (h *history) readLine(line []byte) {
	e, err := format.Decode[entry](line)
	switch {
	case errors.Is(err, format.ErrNewer):
		h.newer = err
	case err == nil && (e.Game.valid() || e.Game == nil && e.Deleted.valid()):
		h.apply(e)
	default:
		h.damaged = true
	}
}

// readHistory reads history.jsonl from an offset on. With an error it returns what it got to.
func (f folder) readHistory(offset int64) (*history, error) {
	h := newHistory()
	return h, safefile.IgnoreMissing(safefile.ReadWith(f.history(), func(file *os.File) error {
		if _, err := file.Seek(offset, io.SeekStart); err != nil {
			return err
		}
		return h.read(file)
	}))
}

func (f folder) appendHistory(entries ...entry) error {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, e := range entries {
		if err := encoder.Encode(e); err != nil {
			return err
		}
	}
	return f.disk.AppendLines(f.history(), lines.Bytes())
}

// strays returns the games that h has lost, as far as spare records and the
// replays' own files tell of them. It does not add them.
func (f folder) strays(h *history, spares []*Record) ([]*Record, error) {
	found := newHistory()
	for _, r := range spares {
		if !h.known[r.ID] {
			found.apply(addition(r))
		}
	}
	ids, err := listGames(f.replays())
	for _, id := range ids {
		if h.known[id] || found.known[id] {
			continue
		}
		// A replay that cannot be read restores nothing, and stays where it is.
		if game, err := readGame(f.replay(id), id); err == nil {
			found.apply(addition(game.record.ended()))
		}
	}
	return found.settle(), err
}
