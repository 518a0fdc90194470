package storage

import (
	"cmp"
	"io/fs"
	"slices"
	"sync"

	"minofall/engine"
)

// history is everyone's games, finished and not. A change shows at once in
// memory, and the writer brings the files into line with it.
//
// Its methods are safe for concurrent use, but for those named …Locked, which need mu.
type history struct {
	folder folder
	// loading lets one goroutine at a time read the log. It is taken before mu.
	loading sync.Mutex

	// mu guards the fields below, and is never held while the disk is used.
	mu    sync.Mutex
	games gameList
	slots saveSlots
	// ended holds the games that ended in this run, and nil for those deleted in it.
	ended map[GameID]*Record
	// unmoved holds the replays of finished games until their files are among the replays.
	unmoved map[GameID]*engine.Replay
	filings []*filing
	// found is kept until the player is told.
	found foundGames
	// memoryOnly is set when no writer is to come.
	memoryOnly bool

	unsaved unsavedGames

	// Recovery sets these, which then belong to the writer's goroutine.
	renames []rename
	// merged is set if the player has yet to hear of a rename, or of saves that share a slot.
	merged bool
	// knownSharing and indexedSaves are the saves that merged.json and index.json list.
	knownSharing, indexedSaves []GameID
}

func newHistory(f folder) *history {
	return &history{
		folder: f, games: gameList{index: indexOf(nil)}, unsaved: unsavedGames{ids: map[GameID]bool{}},
		ended: map[GameID]*Record{}, unmoved: map[GameID]*engine.Replay{},
	}
}

func (h *history) locked(do func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	do()
}

func (h *history) index() (ix index) {
	h.locked(func() { ix = h.games.index })
	return ix
}

// finished returns the games in the order of play: all of them, once load has been called.
func (h *history) finished() (games []*Record) {
	h.locked(func() { games = h.games.known() })
	return games
}

// unfinished returns the games that can be continued, oldest first.
func (h *history) unfinished() (games []*Record) {
	h.locked(func() { games = h.slots.unfinished() })
	return games
}

func (h *history) replay(id GameID) (*engine.Replay, error) {
	var inMemory *engine.Replay
	var deleted bool
	var known []*Record
	h.locked(func() {
		known = h.games.known()
		record, ended := h.ended[id]
		inMemory, deleted = h.unmoved[id], ended && record == nil
		if save, ok := h.slots.find(id); ok {
			inMemory = save.replay
		}
	})
	switch {
	case deleted || !id.valid():
		return nil, fs.ErrNotExist
	case inMemory != nil:
		return inMemory, nil
	case h.folder.dir == "":
		return nil, fs.ErrNotExist
	}
	file, err := h.replayFile(id, known)
	if err != nil {
		return nil, err
	}
	game, err := readGame(h.folder.replay(file), file)
	return game.replay, err
}

// replayFile searches the folder only for a game that is not among those known.
func (h *history) replayFile(id GameID, known []*Record) (gameFile, error) {
	if i := slices.IndexFunc(known, hasID(id)); i >= 0 {
		return known[i].file(), nil
	}
	return h.folder.findReplay(id)
}

func (h *history) save(game savedGame) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// Only the index is searched: the whole list would hold up a frame.
	id := game.record.ID
	if _, ended := h.ended[id]; ended || slices.ContainsFunc(h.games.index.Games, hasID(id)) {
		return
	}
	if old, ok := h.slots.put(game); ok {
		h.finishLocked(savedGame{newRecord(old.record.ID, old.replay, game.record.Date).ownedAs(game.record), old.replay})
	}
	if h.memoryOnly {
		h.markUnsaved(backlog{saves: h.slots})
	}
}

func (h *history) finish(game savedGame) *Record {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.finishLocked(game)
}

func (h *history) finishLocked(game savedGame) *Record {
	id := game.record.ID
	game.record = game.record.ended()
	save, wasPlaying := h.slots.remove(id)
	if wasPlaying {
		game.record = game.record.ownedAs(save.record)
	}
	if earlier, ended := h.ended[id]; ended {
		return cmp.Or(earlier, game.record)
	}
	if earlier := h.games.find(id); earlier != nil {
		if wasPlaying { // another machine's game has come into the folder meanwhile
			h.queueLocked(&filing{id: id, game: game, dropSave: game.record.file()})
		}
		return earlier
	}
	// The lines of a practice game are mostly those of the game that it was taken from.
	if game.record.GivenUp && (game.record.Lines == 0 || game.record.Practice) {
		h.ended[id] = game.record
		h.queueLocked(&filing{id: id, dropSave: game.record.file()})
	} else {
		fi := h.archiveLocked(game)
		fi.save = save.file
		h.queueLocked(fi)
	}
	return game.record
}

// archiveLocked puts a game into the history in memory, and returns what does so in the files.
func (h *history) archiveLocked(game savedGame) *filing {
	line := addition(game.record)
	h.ended[game.record.ID] = game.record
	h.games.add(game.record)
	return &filing{id: game.record.ID, line: &line, game: game, dropSave: game.record.file()}
}

func (h *history) delete(id GameID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.slots.remove(id)
	h.ended[id] = nil
	h.games.remove(id)
	h.filings = slices.DeleteFunc(h.filings, func(fi *filing) bool { return fi.id == id })
	line := deletion(id)
	h.queueLocked(&filing{id: id, line: &line, dropAll: true})
}

// isDeleted reports whether the game was deleted in this run.
func (h *history) isDeleted(id GameID) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	record, ended := h.ended[id]
	return ended && record == nil
}

func (h *history) queueLocked(fi *filing) {
	if fi.game.replay != nil {
		h.unmoved[fi.id] = fi.game.replay
	}
	if h.memoryOnly {
		h.markUnsaved(backlog{filings: []*filing{fi}})
	} else {
		h.filings = append(h.filings, fi)
	}
}
