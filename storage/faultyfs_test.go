package storage

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"minofall/storage/internal/safefile"
)

// fsCall is a kind of change to a file.
type fsCall string

const (
	anyCall     fsCall = ""
	callOpen    fsCall = "open"
	callWrite   fsCall = "write"
	callSync    fsCall = "sync"
	callChtimes fsCall = "chtimes"
	callRename  fsCall = "rename"
	callRemove  fsCall = "remove"
)

// fault fails the calls of one kind whose path has some text in it.
type fault struct {
	call fsCall
	path string
	// after is how many such calls work first.
	after int
	once  bool
	// fatal fails every call from then on, as the end of the process does.
	fatal bool
}

// faultyFS is the real file system, but that it fails as told, counts what it is
// asked to do, and only pretends to sync. A write that fails is cut short.
type faultyFS struct {
	safefile.OS

	mu     sync.Mutex
	faults []*fault
	dead   bool
	// synced is, for each file that has bytes which are not, how many are.
	synced       map[string]int64
	calls, bytes int
}

func newFaultyFS() *faultyFS { return &faultyFS{synced: map[string]int64{}} }

func (s *faultyFS) folder(dir string) folder { return folder{dir, safefile.NewDisk(s)} }

func startFaulty(t testing.TB, dir string) (*instance, *faultyFS) {
	system := newFaultyFS()
	app := attached(t, system.folder(dir).open(), folderAt(dir))
	app.Flush()
	return app, system
}

func (s *faultyFS) locked(do func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	do()
}

func (s *faultyFS) fail(f fault) { s.locked(func() { s.faults = append(s.faults, &f) }) }

func (s *faultyFS) mend() { s.locked(func() { s.faults = nil }) }

func (s *faultyFS) counts() (calls, bytes int) {
	s.locked(func() { calls, bytes = s.calls, s.bytes })
	return calls, bytes
}

// loseUnsynced is the rest of a power cut.
func (s *faultyFS) loseUnsynced(t testing.TB) {
	for path, size := range s.synced {
		require.NoError(t, safefile.IgnoreMissing(cmp.Or(os.Truncate(path, size), touch(path))))
	}
}

// touch dates a file by the test's clock, where the system has used the real one.
func touch(path string) error { return os.Chtimes(path, time.Now(), time.Now()) }

func (s *faultyFS) check(call fsCall, paths ...string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls++
	failed := s.dead
	s.faults = slices.DeleteFunc(s.faults, func(f *fault) (spent bool) {
		if f.call != anyCall && f.call != call || !strings.Contains(filepath.ToSlash(strings.Join(paths, " ")), f.path) {
			return false
		}
		if f.after--; f.after >= 0 {
			return false
		}
		failed, s.dead = true, s.dead || f.fatal
		return f.once
	})
	if failed {
		return &fs.PathError{Op: string(call), Path: paths[0], Err: syscall.EIO}
	}
	return nil
}

func (s *faultyFS) OpenFile(path string, flag int, mode fs.FileMode) (safefile.File, error) {
	if err := s.check(callOpen, path); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, flag, mode)
	if err != nil {
		return nil, err
	}
	if flag&os.O_TRUNC != 0 {
		s.locked(func() { delete(s.synced, path) })
	}
	return faultyFile{file, s}, nil
}

func (s *faultyFS) Chtimes(path string, accessed, modified time.Time) error {
	if err := s.check(callChtimes, path); err != nil {
		return err
	}
	return os.Chtimes(path, accessed, modified)
}

func (s *faultyFS) Rename(from, to string) error {
	if err := s.check(callRename, from, to); err != nil {
		return err
	}
	s.locked(func() {
		delete(s.synced, to)
		if size, ok := s.synced[from]; ok {
			s.synced[to] = size
			delete(s.synced, from)
		}
	})
	return os.Rename(from, to)
}

func (s *faultyFS) Remove(path string) error {
	if err := s.check(callRemove, path); err != nil {
		return err
	}
	return os.Remove(path)
}

type faultyFile struct {
	*os.File
	system *faultyFS
}

func (f faultyFile) Write(data []byte) (int, error) {
	info, err := f.Stat()
	if err != nil {
		return 0, err
	}
	failure := f.system.check(callWrite, f.Name())
	if failure != nil {
		data = data[:len(data)/2]
	}
	f.system.locked(func() {
		f.system.bytes += len(data)
		if _, ok := f.system.synced[f.Name()]; !ok {
			f.system.synced[f.Name()] = info.Size()
		}
	})
	if _, err := f.File.Write(data); err != nil {
		return 0, err
	}
	return len(data), cmp.Or(failure, touch(f.Name()))
}

func (f faultyFile) Sync() error {
	err := f.system.check(callSync, f.Name())
	if err == nil {
		f.system.locked(func() { delete(f.system.synced, f.Name()) })
	}
	return err
}
