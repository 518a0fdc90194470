// Package cli is Minofall's command line. It opens no window itself, so that
// everything but play needs no display.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"
	"unicode"

	"minofall/engine"
)

// The exit codes.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// Launch is what the window opens on. With no field set, it is the home screen.
type Launch struct {
	// Play has the default handling, for the window to replace with the player's.
	Play *engine.Setup
	// Player is the name of who is to play that game, or empty for the current player.
	Player string
	// Fumen is a text that fumen.Decode reads, whose first page is that game's Position, or empty.
	Fumen  string
	Replay *engine.Replay
	// Race has the Player race the Replay, in place of watching it.
	Race bool
	// File is the absolute path of a replay that the window is to read itself.
	File string
}

// Program is the command line and all that it touches.
type Program struct {
	Version, AppID string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// OpenWindow returns when the window has closed.
	OpenWindow func(Launch) error
	// CatchSignals returns a context that Ctrl+C ends, in place of the process.
	CatchSignals func() (ctx context.Context, release func())
}

// command is one row of the help.
type command struct {
	name string
	// operand is the positional argument as the help shows it: none, NAME or [NAME].
	operand string
	purpose string
	// details follows the purpose in the command's own help.
	details string
	// define declares the command's flags, and returns what runs once they are parsed.
	define func(*flag.FlagSet) action
}

type action func(operand string) error

func (p Program) commands() []command {
	return []command{
		{"play", "MODE", "start a new game", "MODE is one of " + list(engine.AllModes()) + ".", p.play},
		{"scores", "", "list every game played, newest first", "", p.scores},
		{"replay", "FILE", "watch a replay", "", withoutFlags(p.replay)},
		{
			"open", "[FILE]", "open the window, as a launcher does",
			"It is replay FILE, except that the window says what is wrong with a file.", withoutFlags(p.open),
		},
		{"verify", "FILE", "simulate a replay again and print its summary", "", withoutFlags(p.verify)},
		{"review", "FILE", "print the coach's review of a replay", "", p.review},
		{
			"sim", "[FILE]", "play scripted games without a window",
			"It answers each line of JSON in FILE, or on standard input, with a line of JSON.", withoutFlags(p.sim),
		},
		{"bot", "", "have the bot play without a window, and print the summary", "", p.bot},
		{
			"tbp", "", "lend the bot to another game",
			"It speaks the Tetris Bot Protocol on standard input and output.", withoutFlags(p.tbp),
		},
		{
			"fumen", "[TEXT]", "print the pages of a fumen",
			"It prints a line of JSON for each page of the string or link in TEXT, or on standard input.", p.fumen,
		},
	}
}

func withoutFlags(run action) func(*flag.FlagSet) action {
	return func(*flag.FlagSet) action { return run }
}

// usageError is a mistake in the arguments.
type usageError struct{ error }

func usagef(format string, a ...any) error { return usageError{fmt.Errorf(format, a...)} }

// Run does what the arguments ask, which do not include the program's name.
func (p Program) Run(args []string) (exitCode int) {
	err := p.dispatch(args)
	if err == nil {
		return exitOK
	}
	if _, printErr := fmt.Fprintln(p.Stderr, "minofall:", oneLine(err.Error())); printErr != nil {
		return exitFailure
	}
	if errors.As(err, &usageError{}) {
		return exitUsage
	}
	return exitFailure
}

func (p Program) dispatch(args []string) error {
	if len(args) == 0 {
		return p.OpenWindow(Launch{})
	}
	name, rest := args[0], args[1:]
	switch name {
	case "help", "--help", "-help", "-h":
		if len(rest) == 0 {
			return p.print(p.help())
		}
		name, rest = rest[0], []string{"--help"}
	case "--version", "-version":
		if len(rest) > 0 {
			return usagef("--version takes no argument, but got %q", rest[0])
		}
		return p.print("minofall " + p.Version + "\n")
	}
	for _, c := range p.commands() {
		if c.name == name {
			return p.run(c, rest)
		}
	}
	if strings.HasPrefix(name, "-") {
		return usagef("unknown flag %q (see minofall --help)", name)
	}
	if namesFile(args[0]) {
		return p.dispatch(append([]string{"replay"}, args...))
	}
	return usagef("unknown command %q (see minofall --help)", name)
}

func (p Program) run(c command, args []string) error {
	flags := flag.NewFlagSet(c.name, flag.ContinueOnError)
	run := c.define(flags)
	operands, err := parse(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		return p.print(c.help(flags))
	}
	var operand string
	if err == nil {
		operand, err = c.pick(operands)
	}
	if err != nil {
		return usagef("%w (see minofall %s --help)", err, c.name)
	}
	return run(operand)
}

// pick returns the command's one operand, or "" if it may be and is left out.
func (c command) pick(operands []string) (string, error) {
	most := min(len(c.operand), 1)
	switch {
	case len(operands) > most:
		return "", fmt.Errorf("unexpected argument %q", operands[most])
	case len(operands) == 1 && operands[0] != "":
		return operands[0], nil
	case len(operands) == 0 && (most == 0 || strings.HasPrefix(c.operand, "[")):
		return "", nil
	}
	return "", fmt.Errorf("%s needs a %s", c.name, strings.Trim(c.operand, "[]"))
}

func (p Program) print(text string) error {
	_, err := io.WriteString(p.Stdout, text)
	return err
}

// oneLine keeps text from elsewhere from breaking the line, or sending commands to the terminal.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}

func list[Name ~string](names []Name) string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = string(name)
	}
	return strings.Join(words, ", ")
}
