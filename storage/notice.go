package storage

import (
	"fmt"
	"sync"
)

// NoticeKind is a kind of trouble that the player should hear of.
type NoticeKind uint8

// The kinds of notice.
const (
	// NoticeRestored says that a file was missing or damaged, and that its contents
	// came back from another copy. Path is where the damaged file is now, if there was one.
	NoticeRestored NoticeKind = iota + 1
	// NoticeWriteFailed says that changes are held in memory only. Path is the folder.
	NoticeWriteFailed
	// NoticeSecondInstance says that another process has the folder open.
	NoticeSecondInstance
	// NoticeNewerData says that a later release wrote the data, which is left untouched.
	NoticeNewerData
	// NoticeDamagedSave says that an unfinished game could not be read. Path is where it is now.
	NoticeDamagedSave
	// NoticeMerged says that the folder held games from two machines,
	// and that all of their play was kept. Path is the folder.
	NoticeMerged
	// NoticeBadSettings says that some of settings.json or players.json could not be taken as meant.
	// Err names each field or line, one to a line of its text. Path is where the file is kept as it was.
	NoticeBadSettings
)

// Notice is something that went wrong with the stored data. Err is the cause, if there is one.
type Notice struct {
	Kind NoticeKind
	Path string
	Err  error
}

// notifier holds notices until there is a listener, and reports each trouble once.
type notifier struct {
	// dir is the folder that the notices are about.
	dir string

	mu      sync.Mutex
	notify  func(Notice)
	waiting []Notice
	raised  map[NoticeKind]bool
}

func newNotifier(dir string) *notifier { return &notifier{dir: dir, raised: map[NoticeKind]bool{}} }

func (n *notifier) writeFailed(err error) {
	n.raise(Notice{Kind: NoticeWriteFailed, Path: n.dir, Err: err})
}

func (n *notifier) gamesFound(found foundGames) {
	if found.restored > 0 {
		n.raise(Notice{Kind: NoticeRestored, Err: fmt.Errorf("the history had lost %d of its games", found.restored)})
	}
	if found.merged {
		n.raise(Notice{Kind: NoticeMerged, Path: n.dir})
	}
}

func (n *notifier) raise(notice Notice) {
	n.mu.Lock()
	// Each damaged save is a different game, and so a different trouble.
	if !n.raised[notice.Kind] || notice.Kind == NoticeDamagedSave {
		n.raised[notice.Kind] = true
		n.waiting = append(n.waiting, notice)
	}
	n.mu.Unlock()
	n.deliver()
}

// resolve marks a trouble as over, so that it is reported again if it comes back.
func (n *notifier) resolve(kind NoticeKind) {
	n.mu.Lock()
	defer n.mu.Unlock()
	delete(n.raised, kind)
}

func (n *notifier) listen(notify func(Notice)) {
	n.mu.Lock()
	n.notify = notify
	n.mu.Unlock()
	n.deliver()
}

// deliver calls out with no lock held, so that the listener may use the Store.
func (n *notifier) deliver() {
	var due []Notice
	n.mu.Lock()
	notify := n.notify
	if notify != nil {
		due, n.waiting = n.waiting, nil
	}
	n.mu.Unlock()
	for _, notice := range due {
		notify(notice)
	}
}
