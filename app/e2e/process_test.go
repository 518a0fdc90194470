//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	// patience is far longer than anything takes, even on a busy machine.
	patience = 90 * time.Second
	pollTime = 80 * time.Millisecond
)

// waitFor polls on the test's own goroutine, so that a condition may use require.
func waitFor(t *testing.T, what string, condition func() bool) {
	t.Helper()
	if !within(patience, condition) {
		require.FailNow(t, "gave up waiting for "+what)
	}
}

// within reports whether the condition came true in time.
func within(limit time.Duration, condition func() bool) bool {
	for deadline := time.Now().Add(limit); !condition(); time.Sleep(pollTime) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// process is a program that runs until the end of the test at the latest.
type process struct {
	t      *testing.T
	cmd    *exec.Cmd
	stderr lockedBuffer
	done   chan struct{}
	// exit is how it ended, once done is closed.
	exit error
}

// spawn starts a command, and ends it with a signal after the test, or if the test binary dies.
func spawn(t *testing.T, cmd *exec.Cmd, end syscall.Signal) *process {
	t.Helper()
	p := &process{t: t, cmd: cmd, done: make(chan struct{})}
	// A stopped process can bring SIGHUP on its whole group, so each has a group of its own.
	cmd.Stderr, cmd.SysProcAttr = &p.stderr, &syscall.SysProcAttr{Pdeathsig: end, Setpgid: true}
	require.NoError(t, cmd.Start())
	go func() {
		p.exit = cmd.Wait()
		close(p.done)
	}()
	t.Cleanup(func() {
		p.signal(end)
		if !within(patience, p.ended) {
			p.signal(syscall.SIGKILL)
			<-p.done
		}
	})
	return p
}

func (p *process) signal(s syscall.Signal) {
	if err := p.cmd.Process.Signal(s); !errors.Is(err, os.ErrProcessDone) {
		assert.NoError(p.t, err)
	}
}

func (p *process) ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

func (p *process) requireRunning() {
	p.t.Helper()
	if p.ended() {
		require.FailNow(p.t, p.cmd.Path+" has ended", "%v\n%s", p.exit, p.stderr.String())
	}
}

func (p *process) waitForCleanExit() {
	p.t.Helper()
	waitFor(p.t, "the program to end", p.ended)
	require.NoError(p.t, p.exit)
}

// kill returns the moment of the kill -9.
func (p *process) kill() time.Time {
	p.t.Helper()
	p.requireRunning()
	p.signal(syscall.SIGKILL)
	killed := time.Now()
	<-p.done
	return killed
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(data)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
