package storage

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2/app"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/storage/internal/mirror"
)

func useHome(t *testing.T) (home string) {
	home = t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "TMPDIR", "FILESDIR"} {
		t.Setenv(name, home)
	}
	return home
}

// TestWithFyne holds this package to the real Fyne, which needs no display until it runs.
func TestWithFyne(t *testing.T) {
	const appID, inChild = "io.minofall.Test", "MINOFALL_TEST_WITH_FYNE"
	if os.Getenv(inChild) == "" {
		// Fyne watches its folder for as long as the process lives, and makes it again if it goes.
		useHome(t)
		t.Setenv(inChild, "yes")
		out, err := exec.Command(os.Args[0], "-test.run=^TestWithFyne$", "-test.v").CombinedOutput()
		require.NoError(t, err, string(out))
		require.Contains(t, string(out), "--- PASS: TestWithFyne")
		return
	}
	dir, err := Dir(appID)
	require.NoError(t, err)
	synctest.Test(t, func(t *testing.T) { require.NoError(t, os.CopyFS(dir, os.DirFS(playedFolder(t).dir))) })
	write(t, folderAt(dir).preferences(), `{"format":1,"a":[1,"b"]}`)

	s := Open(dir)
	defer s.Close()
	running := app.NewWithID(appID)
	assert.Equal(t, filepath.ToSlash(dir), running.Storage().RootURI().Path())

	want, err := preferencesOf(loudSettings(), newRoster(), s.history.index())
	require.NoError(t, err)
	require.Len(t, want.HighScores, 2)
	assert.Empty(t, mirror.Changes(running.Preferences(), want))
}

func TestDirOnEachSystem(t *testing.T) {
	if ciBuild || mobileBuild {
		t.Skip("under these tags Fyne uses the temporary folder")
	}
	home := useHome(t)
	for system, want := range map[string]string{
		"android": "fyne", "ios": "Documents/fyne",
		"darwin": "Library/Preferences/fyne/id", "windows": "AppData/Roaming/fyne/id",
	} {
		dir, err := platformDir(system, "id")
		require.NoError(t, err)
		assert.Equal(t, filepath.Join(home, want), dir)
	}
	t.Setenv("FILESDIR", "")
	_, err := platformDir("android", "id")
	assert.ErrorContains(t, err, "FILESDIR")
}

func FuzzPreferences(f *testing.F) {
	for _, damage := range damagedPreferences() {
		f.Add([]byte(damage))
	}
	f.Add(read(f, releasedFolder().preferences()))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := mirror.Decode(data)
		if err != nil {
			return
		}
		if p.Settings != "" {
			_, err = decodeSettings([]byte(p.Settings))
			require.NoError(t, err)
		}
		_, err = preferencesOf(DefaultSettings(), newRoster(), indexOf(recordsIn(p)))
		require.NoError(t, err)
	})
}
