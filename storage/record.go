package storage

import (
	"crypto/rand"
	"fmt"
	"slices"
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

func errBadID(id GameID) error { return fmt.Errorf("%.80q is not a game's ID", id) }

// Record is a game in the history, or an unfinished one.
type Record struct {
	engine.Summary
	ID GameID `json:"id"`
	// Date is when the game ended or was last saved, in UTC.
	Date    time.Time `json:"date"`
	GivenUp bool      `json:"given_up,omitempty"`
	// Player is the name that the game's player has now: "Player 1" for the first, until they have one.
	Player   string   `json:"player,omitempty"`
	PlayerID PlayerID `json:"player_id,omitempty"`
	// ReplayPath is the replay's file. Only Read fills it in: with a Store, use Store.Replay.
	ReplayPath string `json:"replay,omitempty"`
}

// A stored *Record never changes, so lists and goroutines share it freely.
func newRecord(id GameID, r *engine.Replay, date time.Time) *Record {
	if !isPossibleDate(date) {
		date = time.Unix(0, 0) // a game is worth more than its date
	}
	return &Record{Summary: r.Summary(), ID: id, Date: date.UTC().Truncate(time.Millisecond)}
}

// ended returns the record as the history holds it.
func (r *Record) ended() *Record {
	ended := *r
	ended.GivenUp = !r.Over
	return &ended
}

// ownedAs returns the record with the player of another.
func (r *Record) ownedAs(other *Record) *Record {
	owned := *r
	owned.Player, owned.PlayerID = other.Player, other.PlayerID
	return &owned
}

// countsForStreak is true of a Daily game that was played blind, from its start to its end.
func (r *Record) countsForStreak() bool {
	return r.Mode == engine.Daily && r.Over && !r.Practice && !r.Race
}

// isIn compares the modes first, which spares most games the look-up that Category makes.
func (r *Record) isIn(c engine.Category) bool { return r.Mode == c.Mode && r.Category() == c }

func (r *Record) clone() Record {
	clone := *r
	clone.Splits, clone.Seats = slices.Clone(r.Splits), slices.Clone(r.Seats)
	return clone
}

func hasID(id GameID) func(*Record) bool {
	return func(r *Record) bool { return r.ID == id }
}

func containsAll(ids, wanted []GameID) bool {
	return !slices.ContainsFunc(wanted, func(id GameID) bool { return !slices.Contains(ids, id) })
}

func byDate(a, b *Record) int { return a.Date.Compare(b.Date) }

func cloneAll(records []*Record) []Record {
	clones := make([]Record, len(records))
	for i, r := range records {
		clones[i] = r.clone()
	}
	return clones
}
