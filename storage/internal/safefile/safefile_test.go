package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var errInjected = errors.New("the disk failed")

// faultyFS lists its calls, and fails the one at failAt, counting from 1.
type faultyFS struct {
	OS
	failAt int
	calls  []string
}

func (f *faultyFS) call(name string, do func() error) error {
	if f.calls = append(f.calls, name); len(f.calls) == f.failAt {
		return errInjected
	}
	return do()
}

func (f *faultyFS) OpenFile(path string, flag int, mode fs.FileMode) (file File, err error) {
	err = f.call("open", func() error {
		file, err = f.OS.OpenFile(path, flag, mode)
		return err
	})
	return faultyFile{file, f}, err
}

func (f *faultyFS) Chtimes(path string, accessed, modified time.Time) error {
	return f.call("date", func() error { return f.OS.Chtimes(path, accessed, modified) })
}

func (f *faultyFS) Rename(from, to string) error {
	return f.call("rename", func() error { return f.OS.Rename(from, to) })
}

type faultyFile struct {
	File
	system *faultyFS
}

// Write fails halfway, as on a full disk.
func (f faultyFile) Write(data []byte) (int, error) {
	if err := f.system.call("write", func() error { return nil }); err != nil {
		n, writeErr := f.File.Write(data[:len(data)/2])
		return n, errors.Join(err, writeErr)
	}
	return f.File.Write(data)
}

func (f faultyFile) Sync() error { return f.system.call("sync", f.File.Sync) }

func fileWith(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(path, []byte(text), privateFile))
	return path
}

func textOf(t *testing.T, path string) string {
	data, err := Read(path)
	require.NoError(t, err)
	return string(data)
}

func TestReplaceIsWholeOrNotAtAll(t *testing.T) {
	calls := []string{"open", "write", "sync", "date", "rename"}
	beforeRename := len(calls)
	if runtime.GOOS != "windows" {
		calls = append(calls, "open", "sync")
	}
	for failAt := 1; failAt <= len(calls); failAt++ {
		path, system := fileWith(t, "old"), &faultyFS{failAt: failAt}
		require.ErrorIs(t, NewDisk(system).Replace(path, []byte("new"), time.Now()), errInjected)
		assert.Equal(t, calls[:failAt], system.calls)
		want := "old"
		if failAt > beforeRename {
			want = "new"
		}
		assert.Equal(t, want, textOf(t, path))

		require.NoError(t, NewDisk(OS{}).Replace(path, []byte("newer"), time.Now()))
		assert.Equal(t, "newer", textOf(t, path))
		files, err := os.ReadDir(filepath.Dir(path))
		require.NoError(t, err)
		assert.Len(t, files, 1, "the next write clears the leftover")
	}
}

func TestReplaceMakesAPrivateFileWithTheDate(t *testing.T) {
	path, date := filepath.Join(t.TempDir(), "new", "file"), time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC)
	require.NoError(t, NewDisk(OS{}).Replace(path, nil, date))
	info, err := os.Stat(path)
	require.NoError(t, err)
	assert.Equal(t, date, info.ModTime().UTC())
	if runtime.GOOS != "windows" {
		assert.Equal(t, privateFile, info.Mode())
	}
}

func TestAppendLinesClosesALineThatWasCutShort(t *testing.T) {
	path := fileWith(t, "one\n")
	require.ErrorIs(t, NewDisk(&faultyFS{failAt: 2}).AppendLines(path, []byte("two\n")), errInjected)
	require.NoError(t, NewDisk(OS{}).AppendLines(path, []byte("two\n")))
	assert.Equal(t, "one\ntw\ntwo\n", textOf(t, path))
}

func TestSetAsideNeverOverwrites(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		for _, name := range []string{"damaged-20000101-000000-file", "damaged-20000101-000000-2-file"} {
			kept, err := NewDisk(OS{}).SetAside(fileWith(t, name), dir)
			require.NoError(t, err)
			assert.Equal(t, filepath.Join(dir, name), kept)
			assert.Equal(t, name, textOf(t, kept))
		}
	})
}

func TestReadRefusesAHugeFile(t *testing.T) {
	path := fileWith(t, "")
	require.NoError(t, os.Truncate(path, MaxReadBytes+1))
	_, err := Read(path)
	assert.ErrorContains(t, err, "over 16 MiB")
}

func TestALockHasOneHolder(t *testing.T) {
	path, disk := filepath.Join(t.TempDir(), "new", "lock"), NewDisk(OS{})
	first, second := disk.NewLock(path), disk.NewLock(path)
	require.NoError(t, first.Acquire())
	require.NoError(t, first.Acquire())
	require.ErrorIs(t, second.Acquire(), ErrLocked)
	require.NoError(t, first.Release())
	require.NoError(t, second.Acquire())
	require.NoError(t, second.Release())
}
