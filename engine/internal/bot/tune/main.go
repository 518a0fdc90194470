// Command tune improves the bot's weights by self-play, and prints them as Go
// for aims.go. The same flags always give the same weights.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "tune:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("tune", flag.ExitOnError)
	aim := flags.String("aim", "attack", "the weights to tune: attack, quads or survival")
	generations := flags.Int("generations", 40, "rounds of trial and update")
	pairs := flags.Int("pairs", 10, "pairs of opposite changes tried in each generation")
	pieces := flags.Int("pieces", 200, "pieces in each game")
	budget := flags.Int("budget", 3000, "positions judged for each piece")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if min(*generations, *pairs, *pieces, *budget) < 1 {
		return errors.New("generations, pairs, pieces and budget must each be at least 1")
	}
	t, err := newObjective(*aim, *pieces, *budget)
	if err != nil {
		return err
	}
	e := newEvolution(t.start, *pairs)
	for generation := range *generations {
		fitness, err := e.step(ctx, t.fitness)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "// generation %d: %.3f %s a piece\n", generation+1, fitness, t.unit); err != nil {
			return err
		}
	}
	_, err = fmt.Fprintln(out, literal(weightsAt(e.mean)))
	return err
}
