package cli

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"time"

	"minofall/app/internal/wholefile"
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
	ctx, release := p.CatchSignals()
	defer release()
	r, thinking, err := engine.PlayBot(ctx, setup, pieces)
	if r == nil {
		return err
	}
	summary := botSummary{Summary: r.Summary()}
	summary.Think = float64((thinking / time.Duration(max(summary.Pieces, 1))).Microseconds()) / 1000
	if err != nil {
		err = fmt.Errorf("interrupted after %d of %d pieces", summary.Pieces, pieces)
	}
	// Each is tried whatever becomes of the other, so that one failure does not cost a long run its result.
	printErr := json.NewEncoder(p.Stdout).Encode(summary)
	return cmp.Or(writeReplay(r, out), printErr, err)
}

// writeReplay does nothing if no path was given.
func writeReplay(r *engine.Replay, path string) error {
	if path == "" {
		return nil
	}
	data, err := r.MarshalBinary()
	if err == nil {
		err = wholefile.Write(path, data)
	}
	if err != nil {
		return aboutFile(path, err)
	}
	return nil
}
