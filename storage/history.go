package storage

import (
	"cmp"
	"io/fs"
	"slices"
	"sync"

	"minofall/engine"
	"minofall/storage/internal/safefile"
)

// history is the player's games, finished and not. A change shows at once in
// memory, and queues the steps that will bring the files into line with it.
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
	steps   []diskStep
	// restored counts the games put back into the log, until the player is told.
	restored int
}

// diskStep is one change to the files. Steps run in order, each until it succeeds.
type diskStep func() error

func newHistory(f folder) *history {
	return &history{
		folder: f, games: gameList{index: indexOf(nil)},
		slots: saveSlots{}, ended: map[GameID]*Record{}, unmoved: map[GameID]*engine.Replay{},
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
	h.locked(func() {
		record, ended := h.ended[id]
		inMemory, deleted = h.unmoved[id], ended && record == nil
		if save := h.slots.find(id); save != nil {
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
	game, err := readGame(h.folder.replay(id), id)
	return game.replay, err
}

func (h *history) save(game savedGame) {
	h.mu.Lock()
	defer h.mu.Unlock()
	// Only the index is searched: the whole list would hold up a frame.
	id := game.record.ID
	if _, ended := h.ended[id]; !ended && !slices.ContainsFunc(h.games.index.Games, hasID(id)) {
		h.putInSlotLocked(&autosave{savedGame: game})
	}
}

// putInSlotLocked gives up any other game that was in the slot.
func (h *history) putInSlotLocked(save *autosave) {
	if old := h.slots.put(save); old != nil {
		h.finishLocked(savedGame{newRecord(old.record.ID, old.replay, save.record.Date), old.replay})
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
	h.slots.remove(id)
	if earlier, ended := h.ended[id]; ended {
		return cmp.Or(earlier, game.record)
	}
	if earlier := h.games.find(id); earlier != nil {
		return earlier
	}
	h.ended[id] = game.record
	// The lines of a practice game are mostly those of the game that it was taken from.
	if game.record.GivenUp && (game.record.Lines == 0 || game.record.Practice) {
		h.queueLocked(func() error { return h.folder.removeSave(id) })
	} else {
		h.archiveLocked(game)
	}
	return game.record
}

// archiveLocked puts a game into the history in three steps: its last save, its
// line, and the save's move among the replays. recoverSaves can tell from the
// files which of them a crash left undone.
func (h *history) archiveLocked(game savedGame) {
	h.games.add(game.record)
	h.queueLocked(func() error { return h.folder.writeSave(game) })
	h.queueLocked(func() error {
		if safefile.Exists(h.folder.replay(game.record.ID)) {
			// It was finished long ago, and the index now counts it twice.
			return h.load().err
		}
		return h.folder.appendToLog(addition(game.record))
	})
	h.moveToReplaysLocked(game)
}

func (h *history) moveToReplaysLocked(game savedGame) {
	id := game.record.ID
	h.unmoved[id] = game.replay
	h.queueLocked(func() error {
		if err := h.folder.moveToReplays(id); err != nil {
			return err
		}
		h.locked(func() { delete(h.unmoved, id) })
		return nil
	})
}

func (h *history) delete(id GameID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.slots.remove(id)
	h.ended[id] = nil
	h.games.remove(id)
	h.queueLocked(func() error { return h.folder.appendToLog(deletion(id)) })
	h.queueLocked(func() error { return cmp.Or(h.folder.removeSave(id), h.folder.removeReplay(id)) })
	// Only the whole log can tell which game takes its place in a table.
	h.queueLocked(func() error { return h.load().err })
}

func (h *history) queueLocked(step diskStep) { h.steps = append(h.steps, step) }
