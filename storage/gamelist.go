package storage

import "slices"

// gameList is the finished games as far as they are in memory: always their
// index, and all of them once the log has been read. It never uses the disk.
type gameList struct {
	index index
	// all is every game in the order of play, if loaded.
	all    []*Record
	loaded bool
	// journal is this run's entries for the log, written or not.
	journal []logEntry

	// indexDirty is set while index.json is behind.
	indexDirty bool
	// incomplete is set if the index may lack games, and so must not be written.
	incomplete bool
	// inDoubt is set while only the whole log can put the index right.
	inDoubt bool
	// changed is set by each entry, until the writer has seen it.
	changed bool
}

// known returns the games that are in memory. A later change leaves the slice as it is.
func (g *gameList) known() []*Record {
	if g.loaded {
		return g.all
	}
	return g.index.Games
}

// find returns nil if the game is not in memory.
func (g *gameList) find(id GameID) *Record {
	known := g.known()
	if i := slices.IndexFunc(known, hasID(id)); i >= 0 {
		return known[i]
	}
	return nil
}

func (g *gameList) add(game *Record) {
	g.addToJournal(addition(game))
	g.index = g.index.with(game)
	if g.loaded {
		g.all = append(g.all, game)
	}
}

func (g *gameList) remove(id GameID) {
	g.addToJournal(deletion(id))
	g.doubtIndex() // it may lack the game that takes this one's place in a table
	known := g.known()
	if i := slices.IndexFunc(known, hasID(id)); i >= 0 {
		remaining := slices.Concat(known[:i], known[i+1:]) // a copy, since History may be reading the list
		g.index = g.index.without(known[i], remaining)
		if g.loaded {
			g.all = remaining
		}
	}
}

func (g *gameList) doubtIndex() { g.inDoubt = !g.loaded }

func (g *gameList) addToJournal(entries ...logEntry) {
	g.journal = append(g.journal, entries...)
	g.indexDirty, g.changed = true, true
}

// fill makes the list afresh from the whole log, this run's journal and the
// orphaned games. It returns an entry for each of those that the log needs.
func (g *gameList) fill(log *gameLog, orphans []*Record) (lost []logEntry) {
	for _, e := range g.journal {
		log.apply(e)
	}
	for _, r := range orphans {
		if e := addition(r); log.apply(e) {
			lost = append(lost, e)
		}
	}
	g.setAll(log.remaining())
	return lost
}

func (g *gameList) setAll(games []*Record) {
	g.all, g.loaded, g.inDoubt = games, true, false
	g.index, g.indexDirty = indexOf(games), true
}

// sortByDate is for when a recovered game is older than the log's last. The list must not be shared yet.
func (g *gameList) sortByDate() {
	if g.loaded && !slices.IsSortedFunc(g.all, byDate) {
		slices.SortStableFunc(g.all, byDate)
		g.setAll(g.all)
	}
}

// unload keeps the index only.
func (g *gameList) unload() { g.all, g.loaded = nil, false }
