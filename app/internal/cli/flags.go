package cli

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"minofall/engine"
	"minofall/storage"
)

// parse sets the flags and returns the other arguments. FlagSet.Parse would stop
// at the first of those, and name flags with one dash in its errors.
func parse(flags *flag.FlagSet, args []string) (operands []string, err error) {
	for len(args) > 0 && err == nil {
		switch arg := args[0]; {
		case arg == "--":
			return append(operands, args[1:]...), nil
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			operands, args = append(operands, arg), args[1:]
		default:
			args, err = parseFlag(flags, arg, args[1:])
		}
	}
	return operands, err
}

// parseFlag sets one flag, and returns the arguments that it did not use.
func parseFlag(flags *flag.FlagSet, arg string, rest []string) ([]string, error) {
	name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
	f := flags.Lookup(name)
	switch {
	case name == "help" || name == "h":
		return nil, flag.ErrHelp
	case f == nil:
		return nil, fmt.Errorf("%s has no flag %q", flags.Name(), arg)
	case hasValue: // it was given as --name=value
	case isSwitch(f):
		value = "true"
	case len(rest) == 0 || strings.HasPrefix(rest[0], "--"):
		return nil, fmt.Errorf("--%s needs a value", name)
	default:
		value, rest = rest[0], rest[1:]
	}
	if err := flags.Set(name, value); err != nil {
		if isSwitch(f) {
			err = errors.New("it is either true or false")
		}
		return nil, fmt.Errorf("--%s cannot be %q: %w", name, shortened(value), err)
	}
	return rest, nil
}

// shortened keeps a long value, such as a fumen, from hiding the cause that follows it.
func shortened(value string) string {
	const most = 60
	if chars := []rune(value); len(chars) > most {
		return string(chars[:most]) + "..."
	}
	return value
}

// boolFlag is how package flag marks a value that takes no argument.
type boolFlag interface{ IsBoolFlag() bool }

func isSwitch(f *flag.Flag) bool {
	value, ok := f.Value.(boolFlag)
	return ok && value.IsBoolFlag()
}

// given returns the names of the flags that were set.
func given(flags *flag.FlagSet) map[string]bool {
	names := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { names[f.Name] = true })
	return names
}

// numberFlag is decimal, where FlagSet.Int would read 010 as eight.
func numberFlag(flags *flag.FlagSet, name string, value int, usage string) *int {
	flags.Func(name, usage, func(text string) (err error) {
		switch value, err = strconv.Atoi(text); {
		case errors.Is(err, strconv.ErrRange):
			return errors.New("it is out of range")
		case err != nil:
			return errors.New("it must be a whole number")
		}
		return nil
	})
	return &value
}

func seedFlag(flags *flag.FlagSet, usage string) *engine.Seed {
	var seed engine.Seed
	flags.Func("seed", usage, func(text string) error {
		n, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return fmt.Errorf("it must be a whole number from 0 to %d", uint64(math.MaxUint64))
		}
		seed = engine.Seed(n)
		return nil
	})
	return &seed
}

func playerFlag(flags *flag.FlagSet) *string {
	var name string
	flags.Func("player", "play as `NAME`, who is added if new (default whoever played last)", func(text string) (err error) {
		name, err = storage.CleanName(text)
		return err
	})
	return &name
}

func rulesFlag(flags *flag.FlagSet) *engine.Rules {
	rules := engine.Modern
	usage := fmt.Sprintf("the rule set's `ID`: %s (default %s)", list(engine.AllRules()), rules)
	flags.Func("rules", usage, func(text string) error {
		if rules = engine.Rules(strings.ToLower(text)); !slices.Contains(engine.AllRules(), rules) {
			return fmt.Errorf("the rule sets are %s", list(engine.AllRules()))
		}
		return nil
	})
	return &rules
}
