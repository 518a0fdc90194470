package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"text/tabwriter"

	"minofall/engine"
	"minofall/storage"
)

// scoreList is what scores --json prints.
type scoreList struct {
	Games      []storage.Record `json:"games"`
	Unfinished []storage.Record `json:"unfinished"`
}

func (p Program) scores(flags *flag.FlagSet) action {
	asJSON := flags.Bool("json", false, "print the history and the unfinished games as one JSON object")
	asCSV := flags.Bool("csv", false, "print the history as CSV")

	return func(string) error {
		if *asJSON && *asCSV {
			return usagef("scores takes --json or --csv, not both")
		}
		dir, err := storage.Dir(p.AppID)
		if err != nil {
			return err
		}
		games, unfinished, err := storage.Read(dir)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return json.NewEncoder(p.Stdout).Encode(scoreList{games, unfinished})
		case *asCSV:
			return storage.WriteCSV(p.Stdout, games)
		}
		return p.printTable(slices.Concat(unfinished, games))
	}
}

func (p Program) printTable(records []storage.Record) error {
	if len(records) == 0 {
		return p.print("No games yet.\n")
	}
	out := bufio.NewWriter(p.Stdout) // a tabwriter writes cell by cell
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if _, err := fmt.Fprintln(table, "DATE\tMODE\tRULES\tRESULT\tSCORE\tLINES\tLEVEL\tTIME\tPIECES/S\tPLAYER"); err != nil {
		return err
	}
	for _, r := range records {
		result := string(r.Outcome)
		if r.GivenUp {
			result = "given-up"
		}
		mark := ""
		if r.Paused {
			mark = "\tpaused"
		}
		if r.Race {
			mark += "\trace"
		}
		if r.IsDuel() {
			r.Player = cmp.Or(r.Players[engine.FirstSeat].Name, "Guest") + " – " + cmp.Or(r.Players[engine.SecondSeat].Name, "Guest")
		}
		_, err := fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d\t%d\t%d\t%s\t%.2f\t%s%s\n", r.Date.Local().Format("2006-01-02 15:04"),
			oneLine(string(r.Mode)), oneLine(string(r.Rules)), oneLine(result),
			r.Score, r.Lines, r.FinalLevel, clock(r.Time), r.PiecesPerSecond(), oneLine(r.Player), mark)
		if err != nil {
			return err
		}
	}
	if err := table.Flush(); err != nil {
		return err
	}
	return out.Flush()
}

func clock(t engine.Millis) string {
	const second, minute = 1000, 60_000
	return fmt.Sprintf("%d:%02d.%03d", t/minute, t%minute/second, t%second)
}
