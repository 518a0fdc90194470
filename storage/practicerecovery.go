package storage

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"os"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

const practicePrefix, practiceExtension = "practice", ".json"

var errBadEntry = errors.New("it has an entry that cannot be read")

func practiceName(player PlayerID) string {
	if player == firstPlayer {
		return practicePrefix + practiceExtension
	}
	return practicePrefix + "." + string(player) + practiceExtension
}

// practiceScan is the practice that a folder holds, by player. Taking one changes nothing.
type practiceScan map[PlayerID]*playerPractice

func (f folder) scanPractice() practiceScan {
	scan := practiceScan{}
	for _, player := range f.practisers() {
		if found := f.recoverPractice(player); found != nil {
			scan[player] = found
		}
	}
	return scan
}

// newer returns an error if a later release wrote any of it.
func (s practiceScan) newer() error {
	for _, found := range s {
		for _, file := range found.damaged {
			if errors.Is(file.cause, format.ErrNewer) {
				return file.cause
			}
		}
	}
	return nil
}

// introduce adds each player who is known by their practice alone.
func (s practiceScan) introduce(players *playerStore) {
	for _, player := range slices.Sorted(maps.Keys(s)) {
		players.adopt([]*Record{{PlayerID: player}})
	}
}

// practisers returns the players who may have a practice file.
func (f folder) practisers() (players []PlayerID) {
	for _, dir := range []string{f.practiceFolder(), f.backups()} {
		files, err := os.ReadDir(dir)
		if safefile.IgnoreMissing(err) != nil {
			fyne.LogError("Listing the practice files", err)
			for _, e := range f.scan().bestRoster().Players {
				players = append(players, e.ID)
			}
		}
		for _, file := range files {
			name := strings.TrimSuffix(strings.TrimPrefix(file.Name(), practicePrefix), practiceExtension)
			if player := PlayerID(strings.TrimPrefix(name, ".")); player.valid() && practiceName(player) == file.Name() {
				players = append(players, player)
			}
		}
	}
	slices.Sort(players)
	return slices.Compact(players)
}

// recoverPractice works out a book from its two files in any state. It returns nil if there is neither.
func (f folder) recoverPractice(player PlayerID) *playerPractice {
	first, backup := readPracticeCopy(f.practice(player)), readPracticeCopy(f.practiceBackup(player))
	if safefile.IsMissing(first.err) && safefile.IsMissing(backup.err) {
		return nil
	}
	found := &playerPractice{book: first.decode()}
	if cmp.Or(first.err, backup.err) == nil && bytes.Equal(first.data, backup.data) {
		return found
	}
	found.dirty = true
	spare := backup.decode()
	if first.err == nil && backup.err == nil && found.book.skipped.count() > spare.skipped.count() {
		first.err = errBadEntry
	}
	if first.err != nil {
		found.book.take(backup.lists)
		found.damaged = append(found.damaged, damagedFile{first.path, first.err})
	}
	// A backup that is only missing or behind is what a kill between the two writes leaves.
	if safefile.IgnoreMissing(backup.err) != nil {
		found.damaged = append(found.damaged, damagedFile{backup.path, backup.err})
	}
	return found
}

// practiceCopy is one of a player's two files. err says why it is of no use.
type practiceCopy struct {
	path  string
	data  []byte
	lists practiceLists
	err   error
}

func readPracticeCopy(path string) *practiceCopy {
	data, err := safefile.Read(path)
	return &practiceCopy{path: path, data: data, err: err}
}

// decode returns an empty book if the file is of no use.
func (c *practiceCopy) decode() *practiceBook {
	if c.err == nil {
		c.lists, c.err = decodePractice(c.data)
	}
	book := newPracticeBook()
	book.take(c.lists)
	return book
}
