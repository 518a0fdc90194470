package storage

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"minofall/engine"
)

// WriteCSV writes a heading, and one row for each record. Text that a
// spreadsheet would take for a formula gets an apostrophe in front.
func WriteCSV(w io.Writer, records []Record) error {
	out := csv.NewWriter(w)
	err := out.Write([]string{
		"date", "mode", "rules", "outcome", "score", "lines", "level", "ms", "pieces", "pieces_per_second",
		"sent", "start_level", "endless", "rival", "seed", "ranked", "id", "paused", "player",
		"race", "first_seat", "second_seat",
	})
	for i := 0; err == nil && i < len(records); i++ {
		err = out.Write(records[i].csvRow())
	}
	if err == nil {
		out.Flush()
		err = out.Error()
	}
	if err != nil {
		return fmt.Errorf("writing the scores as CSV: %w", err)
	}
	return nil
}

func (r *Record) csvRow() []string {
	outcome := string(r.Outcome)
	if r.GivenUp {
		outcome = "given-up"
	}
	return []string{
		r.Date.UTC().Format(time.RFC3339), asText(r.Mode), asText(r.Rules), asText(outcome),
		strconv.FormatInt(r.Score, 10), strconv.Itoa(r.Lines), strconv.Itoa(r.FinalLevel),
		strconv.FormatInt(int64(r.Time), 10), strconv.Itoa(r.Pieces), strconv.FormatFloat(r.PiecesPerSecond(), 'f', 2, 64),
		strconv.Itoa(r.Sent), strconv.Itoa(r.Level), strconv.FormatBool(r.Endless), strconv.Itoa(r.Rival),
		strconv.FormatUint(uint64(r.Seed), 10), strconv.FormatBool(r.Ranked()), asText(r.ID), strconv.FormatBool(r.Paused),
		asText(cmp.Or(r.Player, firstPlayerName)),
		strconv.FormatBool(r.Race), asText(r.Players[engine.FirstSeat].Name), asText(r.Players[engine.SecondSeat].Name),
	}
}

// asText keeps a cell from being run as a formula. Some spreadsheets skip the spaces before one.
func asText[Text ~string](cell Text) string {
	if strings.IndexAny(strings.TrimSpace(string(cell)), "=+-@＝＋－＠") == 0 {
		return "'" + string(cell)
	}
	return string(cell)
}
