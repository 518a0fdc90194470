package cli

import (
	"bytes"
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func noSignals() (context.Context, func()) { return context.WithCancel(context.Background()) }

func TestAnInterruptedBotWritesTheGameSoFar(t *testing.T) {
	path := fileOf(t, []byte("old"))
	var stdout, stderr bytes.Buffer
	code := Program{Stdout: &stdout, Stderr: &stderr, CatchSignals: func() (context.Context, func()) {
		return context.WithTimeout(t.Context(), 0)
	}}.Run([]string{"bot", "--out", path})
	assertFailed(t, result{code: code, stderr: stderr.String()}, exitFailure, "interrupted after 0 of 1000 pieces")
	assert.Equal(t, decode[engine.Summary](t, stdout.String()), decode[engine.Summary](t, succeed(t, "verify", path).stdout))
}

func TestTheBotWritesItsReplayWhenItCannotPrint(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bot.minofall")
	reader, stdout := io.Pipe()
	require.NoError(t, reader.Close())
	var stderr bytes.Buffer
	code := Program{Stdout: stdout, Stderr: &stderr, CatchSignals: noSignals}.Run([]string{"bot", "--pieces", "2", "--out", path})
	assertFailed(t, result{code: code, stderr: stderr.String()}, exitFailure, "closed pipe")
	assert.Equal(t, 2, decode[engine.Summary](t, succeed(t, "verify", path).stdout).Pieces)
}

func TestTheBotNeverWritesIntoTheOldFile(t *testing.T) {
	path := fileOf(t, []byte("old"))
	require.NoError(t, os.Link(path, path+".link"))
	succeed(t, "bot", "--pieces", "1", "--out", path)
	old, err := os.ReadFile(path + ".link")
	require.NoError(t, err)
	assert.Equal(t, "old", string(old))
}
