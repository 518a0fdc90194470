package mirror

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/storage/internal/safefile"
)

func someValues() Values {
	return Values{Settings: `{"volume":100}`, HighScores: []string{`{"id":"a"}`}, History: []string{`{"id":"b"}`, `{"id":"a"}`}}
}

func TestWriteKeepsTheKeysOfOthers(t *testing.T) {
	file := File{Disk: safefile.NewDisk(safefile.OS{}), Path: filepath.Join(t.TempDir(), "preferences.json"), TempDir: t.TempDir()}
	require.NoError(t, os.WriteFile(file.Path, []byte(`{"fyne:theirs":1}`), 0o600))
	_, err := file.Read()
	require.ErrorIs(t, err, ErrNotOurs)

	require.NoError(t, file.Write(someValues()))
	got, err := file.Read()
	require.NoError(t, err)
	assert.Equal(t, someValues(), got)
	data, err := os.ReadFile(file.Path)
	require.NoError(t, err)
	assert.Contains(t, string(data), `"fyne:theirs":1`)
}

func TestPreferencesCutAtEveryByteAreRefused(t *testing.T) {
	whole, err := os.ReadFile("../../testdata/format-1/preferences.json")
	require.NoError(t, err)
	whole = bytes.TrimSpace(whole)
	_, err = Decode(whole)
	require.NoError(t, err)
	for size := range whole {
		_, err := Decode(whole[:size])
		require.Error(t, err, size)
	}
}
