package cli

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

const testAppID = "io.minofall.Test"

type result struct {
	code           int
	stdout, stderr string
	launches       []Launch
}

func runWithInput(stdin string, args ...string) result {
	var r result
	var stdout, stderr bytes.Buffer
	r.code = Program{
		Version: "1.2.3", AppID: testAppID, Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr,
		CatchSignals: noSignals,
		OpenWindow: func(l Launch) error {
			r.launches = append(r.launches, l)
			return nil
		},
	}.Run(args)
	r.stdout, r.stderr = stdout.String(), stderr.String()
	return r
}

func succeed(t *testing.T, args ...string) result {
	t.Helper()
	r := runWithInput("", args...)
	require.Empty(t, r.stderr, args)
	require.Equal(t, exitOK, r.code, args)
	return r
}

func assertFailed(t *testing.T, r result, code int, cause string) {
	t.Helper()
	assert.Equal(t, code, r.code, cause)
	assert.Regexp(t, `^minofall: [^\n]+\n$`, r.stderr)
	assert.Contains(t, r.stderr, cause)
	assert.Empty(t, r.launches)
}

func TestNoArgumentsOpenTheHomeScreen(t *testing.T) {
	assert.Equal(t, result{launches: []Launch{{}}}, succeed(t))
}

func TestVersion(t *testing.T) {
	assert.Equal(t, result{stdout: "minofall 1.2.3\n"}, succeed(t, "--version"))
}

func TestHelp(t *testing.T) {
	help := succeed(t, "--help")
	assert.Equal(t, help, succeed(t, "-h"))
	assert.Equal(t, help, succeed(t, "help"))
	for name, mentions := range map[string][]string{
		"play":   {"--rules ID", "--level N", "--seed N", "--endless", "--width N", "--height N", "--rival N", "--player NAME", "zen"},
		"scores": {"--json", "--csv"}, "bot": {"--rules ID", "--seed N", "--pieces N", "--out FILE"},
		"sim": {"[FILE]"}, "verify": {"FILE"}, "replay": {"FILE"}, "fumen": {"[TEXT]", "--encode"},
	} {
		assert.Contains(t, help.stdout, "\n  "+name)
		own := succeed(t, name, "--help")
		assert.Equal(t, own, succeed(t, "help", name))
		assert.Empty(t, own.launches)
		for _, text := range append(mentions, "Usage: minofall "+name) {
			assert.Contains(t, own.stdout, text)
		}
	}
}

func TestMistakes(t *testing.T) {
	for line, cause := range map[string]string{
		"fly":                                   `unknown command "fly"`,
		"help fly":                              `unknown command "fly"`,
		"--fly":                                 `unknown flag "--fly"`,
		"--version 2":                           "takes no argument",
		"play":                                  "play needs a MODE",
		"play demo":                             `unknown mode "demo": the modes are marathon,`,
		"play sprint ultra":                     `unexpected argument "ultra"`,
		"play sprint --fast":                    `play has no flag "--fast"`,
		"play sprint --rules":                   "--rules needs a value",
		"play sprint --rules --seed 1":          "--rules needs a value",
		"play sprint --rules chess":             `--rules cannot be "chess": the rule sets are modern,`,
		"play sprint --level 5":                 "sprint does not take --level",
		"play sprint --endless":                 "sprint does not take --endless",
		"play sprint --rival 1":                 "sprint does not take --rival",
		"play marathon --width 10":              "marathon does not take --width",
		"play marathon --height 20":             "marathon does not take --height",
		"play zen --rules retro":                "zen does not take --rules",
		"play daily --seed 1":                   "daily does not take --seed",
		"play marathon --level 99":              "level 99 is out of range",
		"play marathon --level -1":              "level -1 is out of range",
		"play marathon --level two":             "whole number",
		"play marathon --endless=maybe":         "true or false",
		"play marathon --endless --rules retro": "endless",
		"play marathon --seed -1":               "from 0 to 18446744073709551615",
		"play custom --width 3":                 "width 3 is out of range",
		"play versus --rival 6":                 "rival 6 is out of range",
		"scores all":                            `unexpected argument "all"`,
		"scores --json --csv":                   "not both",
		"verify":                                "verify needs a FILE",
		"replay a b":                            `unexpected argument "b"`,
		"bot --pieces 0":                        "at least 1",
		"bot --pieces 99999999999999999999":     "out of range",
		"bot --out=":                            "--out needs",
	} {
		r := runWithInput("", strings.Fields(line)...)
		assertFailed(t, r, exitUsage, cause)
		assert.Empty(t, r.stdout, line)
	}
	assertFailed(t, runWithInput("", "sim", ""), exitUsage, "sim needs a FILE")
}

func TestPlay(t *testing.T) {
	play := func(line string) engine.Setup {
		launches := succeed(t, append([]string{"play"}, strings.Fields(line)...)...).launches
		require.Len(t, launches, 1)
		return *launches[0].Play
	}
	for _, mode := range engine.AllModes() {
		got, want := play(string(mode)+" --rules modern --level 1"), engine.NewSetup(mode, engine.Modern)
		want.Seed = got.Seed
		assert.Equal(t, want, got)
	}
	want := engine.NewSetup(engine.Custom, engine.Retro)
	want.Level, want.Width, want.Height, want.Seed, want.SeedChosen = 8, 6, 12, 0, true
	assert.Equal(t, want, play("custom --rules retro --level 08 --width 6 --height 12 --seed 0"))
	assert.Equal(t, want, play("--seed=0 -level 8 --height=12 Custom --width 6 --rules RETRO"))

	assert.True(t, play("--endless marathon").Endless)
	assert.Equal(t, 4, play("versus --rival 4").Rival)
	assert.Equal(t, engine.Wide.Traits().Width, play("sprint --rules wide").Width)
	assert.NotEqual(t, play("sprint").Seed, play("sprint").Seed)
	yesterday := engine.DailySeed(time.Now().AddDate(0, 0, -1))
	assert.Greater(t, play("daily").Seed, yesterday)
}

func TestAWindowThatCannotOpen(t *testing.T) {
	var stderr bytes.Buffer
	p := Program{Stderr: &stderr, OpenWindow: func(Launch) error { return errors.New("no display:\nset DISPLAY\n") }}
	assert.Equal(t, exitFailure, p.Run(nil))
	assert.Equal(t, "minofall: no display: set DISPLAY\n", stderr.String())
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("the disk is full") }

func TestOutputThatCannotBeWritten(t *testing.T) {
	storeGames(t)
	for _, line := range []string{"--help", "--version", "sim", "scores", "scores --csv", "scores --json", "bot --pieces 1", "fumen " + spinFumen, "fumen --encode"} {
		var stderr bytes.Buffer
		p := Program{CatchSignals: noSignals, AppID: testAppID, Stdin: strings.NewReader("{}"), Stdout: fullDisk{}, Stderr: &stderr}
		code := p.Run(strings.Fields(line))
		assertFailed(t, result{code: code, stderr: stderr.String()}, exitFailure, "the disk is full")
	}
}
