package storage

import (
	"crypto/rand"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"minofall/engine"
)

// GameID names one game for good, and its replay's file. Get one from NewGameID.
type GameID string

// NewGameID returns an ID that no other game has: the time in UTC, and 50 random bits.
func NewGameID() GameID {
	return GameID(time.Now().UTC().Format("20060102-150405") + "-" + strings.ToLower(rand.Text()[:10]))
}

// valid reports whether the ID is safe as a file's name.
func (id GameID) valid() bool {
	const (
		longest = 64
		allowed = "0123456789-_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	)
	return id != "" && len(id) <= longest && strings.Trim(string(id), allowed) == ""
}

// Record is a game in the history, or an unfinished one.
type Record struct {
	engine.Summary
	ID GameID `json:"id"`
	// Date is when the game ended or was last saved, in UTC.
	Date    time.Time `json:"date"`
	GivenUp bool      `json:"given_up,omitempty"`
	// ReplayPath is the replay's file. Only Read fills it in: with a Store, use Store.Replay.
	ReplayPath string `json:"replay,omitempty"`
}

// A stored *Record never changes, so lists and goroutines share it freely.
func newRecord(id GameID, r *engine.Replay, date time.Time) *Record {
	return &Record{Summary: r.Summary(), ID: id, Date: date.UTC().Truncate(time.Millisecond)}
}

// ended returns the record as it stands in the history.
func (r *Record) ended() *Record {
	ended := *r
	ended.GivenUp = !r.Over
	return &ended
}

func (r *Record) valid() bool { return r != nil && r.ID.valid() && r.Mode != "" && r.Rules != "" }

func (r *Record) clone() Record {
	clone := *r
	clone.Splits = slices.Clone(r.Splits)
	return clone
}

func hasID(id GameID) func(*Record) bool {
	return func(r *Record) bool { return r.ID == id }
}

func byDate(a, b *Record) int { return a.Date.Compare(b.Date) }

func cloneAll(records []*Record) []Record {
	clones := make([]Record, len(records))
	for i, r := range records {
		clones[i] = r.clone()
	}
	return clones
}

// newestFirst clones records that are in the order of play.
func newestFirst(records []*Record) []Record {
	clones := cloneAll(records)
	slices.Reverse(clones)
	return clones
}

// WriteCSV writes a heading, and one row for each record.
func WriteCSV(w io.Writer, records []Record) error {
	out := csv.NewWriter(w)
	err := out.Write([]string{
		"date", "mode", "rules", "outcome", "score", "lines", "level", "ms", "pieces", "pieces_per_second",
		"sent", "start_level", "endless", "rival", "seed", "ranked", "id",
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
		r.Date.UTC().Format(time.RFC3339), string(r.Mode), string(r.Rules), outcome,
		strconv.FormatInt(r.Score, 10), strconv.Itoa(r.Lines), strconv.Itoa(r.FinalLevel),
		strconv.FormatInt(int64(r.Time), 10), strconv.Itoa(r.Pieces), strconv.FormatFloat(r.PiecesPerSecond(), 'f', 2, 64),
		strconv.Itoa(r.Sent), strconv.Itoa(r.Level), strconv.FormatBool(r.Endless), strconv.Itoa(r.Rival),
		strconv.FormatUint(uint64(r.Seed), 10), strconv.FormatBool(r.Ranked()), string(r.ID),
	}
}
