// Command learn makes the table of the bot's Expert aim by self-play, and writes it
// in the form of expert.bin. On one kind of processor, the same flags give the same table.
package main

import (
	"context"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"minofall/engine/internal/bot"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "learn:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	flags := flag.NewFlagSet("learn", flag.ExitOnError)
	path := flags.String("out", "", "the file to write after each generation")
	from := flags.String("from", "", "a table to go on from, in place of one that knows nothing")
	generations := flags.Int("generations", 100, "rounds of play and fitting")
	searches := flags.Int("searches", 5000, "searches in each generation")
	budget := flags.Int("budget", 2000, "positions judged in each search")
	perfect := flags.Int("perfect", 0, "positions tried besides, in search of a perfect clear")
	rate := flags.Float64("rate", 0.002, "the share of an error by which a worth moves, at first")
	clip := flags.Int("clip", 2500, "the largest error that is learned from in full")
	triple := flags.Int("triple", 0, "an extra reward for a T-spin triple, which is otherwise too rare to learn at first")
	seed := flags.Uint64("seed", 1, "the seed of the learner's own pieces and choices")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *path == "" {
		return errors.New("-out must name a file")
	}
	if min(*generations, *searches, *budget, *clip) < 1 || *rate <= 0 {
		return errors.New("generations, searches, budget, clip and rate must each be above 0")
	}
	aim := bot.Expert()
	aim.SpinTriple = bot.Value(*triple)
	var err error
	if aim.Patterns, err = startingTable(*from); err != nil {
		return err
	}
	skill := bot.Full(aim)
	skill.Budget, skill.PerfectBudget = *budget, *perfect
	games, model := newSelfPlay(skill, *seed), newModel(aim.Patterns, float64(*clip), *seed)
	for generation := range *generations {
		samples, sent, err := games.collect(ctx, *searches)
		if err != nil {
			return err
		}
		miss := model.meanError(samples) / float64(aim.Sent)
		model.fit(samples, *rate*(1-float64(generation)/float64(*generations)))
		model.round(aim.Patterns)
		if err := os.WriteFile(*path, aim.Patterns.Bytes(), 0o644); err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "generation %d: %.3f lines sent a piece, judged to within %.3f\n", generation+1, sent, miss); err != nil {
			return err
		}
	}
	return nil
}

func startingTable(path string) (*bot.PatternTable, error) {
	if path == "" {
		return new(bot.PatternTable), nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if want := binary.Size(bot.PatternTable{}); len(data) != want {
		return nil, fmt.Errorf("%s has %d bytes, but a table has %d", path, len(data), want)
	}
	return bot.DecodeTable(data), nil
}
