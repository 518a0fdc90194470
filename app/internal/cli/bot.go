package cli

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"time"

	"minofall/engine"
)

const defaultPieces = 1000

// botSummary is what the bot command prints.
type botSummary struct {
	engine.Summary
	// Think is the mean time spent on a piece.
	Think float64 `json:"think_ms"`
}

func (p Program) bot(flags *flag.FlagSet) action {
	rules := rulesFlag(flags)
	seed := seedFlag(flags, "deal the pieces from seed `N` (default a random one)")
	pieces := numberFlag(flags, "pieces", defaultPieces, fmt.Sprintf("stop after `N` pieces (default %d)", defaultPieces))
	out := flags.String("out", "", "write the replay to `FILE`")

	return func(string) error {
		setup, set := engine.NewSetup(engine.Demo, *rules), given(flags)
		if set["seed"] {
			setup.Seed, setup.SeedChosen = *seed, true
		}
		switch {
		case *pieces < 1:
			return usagef("--pieces must be at least 1, not %d", *pieces)
		case set["out"] && *out == "":
			return usagef("--out needs a file's name")
		}
		return p.playBot(setup, *pieces, *out)
	}
}

func (p Program) playBot(setup engine.Setup, pieces int, out string) error {
	r, thinking, err := engine.PlayBot(context.Background(), setup, pieces)
	if err != nil {
		return err
	}
	summary := botSummary{Summary: r.Summary()}
	summary.Think = float64((thinking / time.Duration(max(summary.Pieces, 1))).Microseconds()) / 1000
	// The summary comes first, so that a bad path does not cost a long run its result.
	if err := json.NewEncoder(p.Stdout).Encode(summary); err != nil || out == "" {
		return err
	}
	data, err := r.MarshalBinary()
	if err == nil {
		err = os.WriteFile(out, data, 0o666)
	}
	if err != nil {
		return aboutFile(out, err)
	}
	return nil
}
