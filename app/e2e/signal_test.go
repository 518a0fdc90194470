//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// catchesSignals goes by SIGPIPE, which the program ignores once it is ready for the others.
func (m *machine) catchesSignals(p *process) bool {
	status := m.read(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	ignored, err := strconv.ParseUint(string(regexp.MustCompile(`SigIgn:\s*(\w+)`).FindSubmatch(status)[1]), 16, 64)
	require.NoError(m.t, err)
	return ignored&(1<<(syscall.SIGPIPE-1)) != 0
}

func TestTheBotWritesItsGameAfterCtrlCWithItsOutputClosed(t *testing.T) {
	m := newHeadlessMachine(t, desktop)
	out := filepath.Join(m.home, "bot.minofall")
	m.write(out, []byte("an older file"))
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	require.NoError(t, reader.Close())

	cmd := m.command(m.build.path(), "bot", "--seed", "1", "--pieces", "100000", "--out", out)
	cmd.Stdout = writer
	bot := spawn(t, cmd, syscall.SIGKILL)
	require.NoError(t, writer.Close())
	waitFor(t, "the bot to start", func() bool { return m.catchesSignals(bot) })
	bot.signal(syscall.SIGINT)
	waitFor(t, "the bot to end", bot.ended)

	assert.Equal(t, 1, cmd.ProcessState.ExitCode())
	assert.Contains(t, bot.stderr.String(), "broken pipe")
	assert.Contains(t, string(m.run(m.build.path(), "verify", out)), `"outcome":"unfinished"`)
}
