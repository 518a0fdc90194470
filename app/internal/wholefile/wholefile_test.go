//go:build unix

package wholefile

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// contents returns all that the working folder holds, with a link as an arrow to its target.
func contents(t *testing.T) map[string]string {
	t.Helper()
	found := map[string]string{}
	require.NoError(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if entry.Type() == fs.ModeSymlink {
			target, err := os.Readlink(path)
			found[path] = "-> " + target
			return err
		}
		data, err := os.ReadFile(path)
		found[path] = string(data)
		return err
	}))
	return found
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("old", []byte("old"), 0o600))
	// A limit on the size of files fails a write part of the way through, as a full disk does.
	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 4, Max: usual.Max}))
	oldErr, newErr := Write("old", []byte("too long")), Write("new", []byte("too long"))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	assert.EqualError(t, oldErr, "write old: file too large")
	assert.EqualError(t, newErr, "write new: file too large")
	assert.EqualError(t, Write("no/folder", nil), "write no/folder: no such file or directory")
	assert.EqualError(t, Write(".", nil), "write .: is a directory")
	assert.Equal(t, map[string]string{"old": "old"}, contents(t))
}

func TestPermissionsAreThoseOfAPlainWrite(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("old", nil, 0o600))
	require.NoError(t, os.Chmod("old", 0o664))
	defer syscall.Umask(syscall.Umask(0o027))
	for name, want := range map[string]fs.FileMode{"old": 0o664, "new": 0o640, strings.Repeat("n", 255): 0o640} {
		require.NoError(t, Write(name, []byte("data")))
		info, err := os.Stat(name)
		require.NoError(t, err)
		assert.Equal(t, want, info.Mode(), name)
	}
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	if os.Getuid() == 0 {
		t.Skip("root may write any file")
	}
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("old", []byte("old"), 0o400))
	assert.ErrorIs(t, Write("old", []byte("new")), fs.ErrPermission)
	assert.Equal(t, map[string]string{"old": "old"}, contents(t))
}

func TestLinksAreFollowedAndKept(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.MkdirAll("a/b", 0o700))
	require.NoError(t, os.WriteFile("a/old", []byte("old"), 0o600))
	want := map[string]string{"a/old": "one", "a/new": "two"}
	for link, target := range map[string]string{"folder": "a/b", "a/b/up": "../old", "chain": "folder/up", "dangling": "a/new", "loop": "loop"} {
		require.NoError(t, os.Symlink(target, link))
		want[link] = "-> " + target
	}
	require.NoError(t, Write("chain", []byte("one")))
	require.NoError(t, Write("dangling", []byte("two")))
	assert.ErrorIs(t, Write("loop", nil), syscall.ELOOP)
	assert.Equal(t, want, contents(t))
}

func TestAPipeIsWrittenTo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	pipe, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	require.NoError(t, err)
	require.NoError(t, Write(path, []byte("data")))
	got, err := io.ReadAll(pipe)
	require.NoError(t, err)
	assert.Equal(t, "data", string(got))
	require.NoError(t, pipe.Close())
}
