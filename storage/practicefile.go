package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

// practiceDocument is a player's practice file.
type practiceDocument struct {
	format.Header
	practiceLists
}

// practiceLists holds each entry as text, so that a bad one costs only itself.
type practiceLists struct {
	Exercises   entryList `json:"exercises"`
	Faults      entryList `json:"faults"`
	Puzzles     entryList `json:"puzzles"`
	PuzzleGames entryList `json:"puzzle_games"`
	Setups      entryList `json:"setups"`
}

type entryList []json.RawMessage

func (l practiceLists) all() []entryList {
	return []entryList{l.Exercises, l.Faults, l.Puzzles, l.PuzzleGames, l.Setups}
}

func (l practiceLists) count() int { return len(slices.Concat(l.all()...)) }

// decodePractice wants every list, as a damaged name would otherwise pass for an empty one.
func decodePractice(data []byte) (practiceLists, error) {
	doc, err := format.Decode[practiceDocument](data)
	if err != nil {
		return practiceLists{}, err
	}
	if slices.ContainsFunc(doc.all(), func(list entryList) bool { return list == nil }) {
		return practiceLists{}, errors.New("one of its lists is missing")
	}
	return doc.practiceLists, nil
}

// take adds the entries that the book lacks, and notes as skipped those of these lists that it cannot use.
func (b *practiceBook) take(lists practiceLists) {
	reasons := reasonWords()
	b.skipped = practiceLists{
		Exercises:   takeEntries(lists.Exercises, b.takeTally),
		Faults:      takeEntries(lists.Faults, b.takeFault),
		Puzzles:     takeEntries(lists.Puzzles, func(e puzzleEntry) bool { return b.takePuzzle(e, reasons) }),
		PuzzleGames: takeEntries(lists.PuzzleGames, b.takePuzzleGame),
		Setups:      takeEntries(lists.Setups, b.takeSetup),
	}
}

// takeEntries skips an entry with an unknown field, which a later release may have written.
func takeEntries[Entry any](list entryList, take func(Entry) (usable bool)) (skipped entryList) {
	for _, text := range list {
		var entry Entry
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		if decoder.Decode(&entry) != nil || !take(entry) {
			skipped = append(skipped, text)
		}
	}
	return skipped
}

// encode gives equal books the same bytes.
func (b *practiceBook) encode() ([]byte, error) {
	doc, errs := practiceDocument{Header: format.NewHeader()}, [5]error{}
	doc.Exercises, errs[0] = listEntries(sortedEntries(b.tallies, tallyEntryOf), b.skipped.Exercises)
	doc.Faults, errs[1] = listEntries(sortedEntries(b.faults, faultEntryOf), b.skipped.Faults)
	doc.Puzzles, errs[2] = listEntries(sortedEntries(b.puzzles, puzzleEntryOf), b.skipped.Puzzles)
	doc.PuzzleGames, errs[3] = listEntries(slices.Sorted(maps.Keys(b.puzzleGames)), b.skipped.PuzzleGames)
	doc.Setups, errs[4] = listEntries(b.setups, b.skipped.Setups)
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	data, err := json.Marshal(doc)
	return append(data, '\n'), err
}

func sortedEntries[Value, Entry any](values map[ExerciseID]Value, entryOf func(ExerciseID, Value) Entry) (entries []Entry) {
	for _, id := range slices.Sorted(maps.Keys(values)) {
		entries = append(entries, entryOf(id, values[id]))
	}
	return entries
}

func listEntries[Entry any](entries []Entry, skipped entryList) (entryList, error) {
	list := entryList{}
	for _, entry := range entries {
		text, err := json.Marshal(entry)
		if err != nil {
			return nil, err
		}
		list = append(list, text)
	}
	return append(list, skipped...), nil
}

// writePractice replaces a player's file and then its backup, and reports whether the first worked.
func (f folder) writePractice(player PlayerID, book *practiceBook) (stored bool, err error) {
	data, err := book.encode()
	if err != nil {
		return false, err
	}
	if len(data) > safefile.MaxReadBytes {
		return false, fmt.Errorf("%s would be too large to read", f.practice(player))
	}
	if err := f.disk.Replace(f.practice(player), data, time.Now()); err != nil {
		return false, err
	}
	return true, f.disk.Replace(f.practiceBackup(player), data, time.Now())
}
