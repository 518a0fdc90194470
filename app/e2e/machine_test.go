//go:build linux

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// With no frames, and no keys or clicks taken by the window manager, the window is all the game's.
const openboxConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><keepBorder>no</keepBorder><animateIconify>no</animateIconify></theme>
<keyboard></keyboard><mouse></mouse>
<applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>`

// machine is a new player's computer: an empty home folder, and no sound or session bus.
type machine struct {
	t     *testing.T
	build build
	home  string
	env   []string
}

// newHeadlessMachine also lets the test run beside others, since they share nothing.
func newHeadlessMachine(t *testing.T, b build) *machine {
	t.Parallel()
	dependOnSources(t)
	home := t.TempDir()
	return &machine{t: t, build: b, home: home, env: []string{
		"PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8", "HOME=" + home, "TMPDIR=" + home, "XDG_RUNTIME_DIR=" + home,
		"ALSA_CONFIG_PATH=" + os.DevNull, "DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(home, "no-bus"),
		// Software rendering is most of the work: draw on one thread, and compile each shader once.
		"LP_NUM_THREADS=0", "MESA_SHADER_CACHE_DIR=" + binaries,
	}}
}

func newDesktop(t *testing.T) *machine { return newMachine(t, desktop, image.Pt(900, 800)) }

func newMachine(t *testing.T, b build, screen image.Point) *machine {
	m := newHeadlessMachine(t, b)
	var display lockedBuffer
	xvfb := m.command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", fmt.Sprintf("%dx%dx24", screen.X, screen.Y))
	xvfb.Stdout = &display
	server := spawn(t, xvfb, syscall.SIGTERM)
	waitFor(t, "Xvfb to name its display", func() bool {
		server.requireRunning()
		return strings.HasSuffix(display.String(), "\n")
	})
	m.env = append(m.env, "DISPLAY=:"+strings.TrimSpace(display.String()))

	m.write(filepath.Join(m.home, "openbox.xml"), []byte(openboxConfig))
	manager := spawn(t, m.command("openbox", "--config-file", "openbox.xml", "--startup", "touch managed"), syscall.SIGKILL)
	waitFor(t, "openbox to start", func() bool {
		manager.requireRunning()
		return exists(filepath.Join(m.home, "managed"))
	})
	m.xdotool("mousemove 0 0") // a button under the pointer has another colour
	return m
}

func (m *machine) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = m.home, m.env
	return cmd
}

// try runs a command to its end.
func (m *machine) try(name string, args ...string) (stdout, stderr []byte, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var out, errs bytes.Buffer
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = m.home, m.env, &out, &errs
	err = cmd.Run()
	return out.Bytes(), errs.Bytes(), err
}

// run returns the output of a command that must succeed.
func (m *machine) run(name string, args ...string) []byte {
	m.t.Helper()
	stdout, stderr, err := m.try(name, args...)
	require.NoError(m.t, err, "%s %v: %s", name, args, stderr)
	return stdout
}

func (m *machine) xdotool(format string, values ...any) string {
	m.t.Helper()
	return string(m.run("xdotool", strings.Fields(fmt.Sprintf(format, values...))...))
}

func (m *machine) read(path string) []byte {
	m.t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(m.t, err)
	return data
}

func (m *machine) write(path string, data []byte) {
	m.t.Helper()
	require.NoError(m.t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(m.t, os.WriteFile(path, data, 0o600))
}
