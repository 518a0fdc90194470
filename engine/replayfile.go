package engine

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// A replay file of any format opens with the magic and a format byte. The rest
// is in format1.go and format2.go, and described in docs/replays.md.
const (
	replayMagic  = "MINOFALL"
	openingBytes = len(replayMagic) + 1
	// maxReplayBytes is above what maxInputs of the longest inputs take, even uncompressed.
	maxReplayBytes = 64 << 20
)

type fileFormat uint8

const (
	format1 fileFormat = iota + 1
	format2
)

// The reasons for which ReadReplay refuses a file. Test for them with errors.Is.
var (
	ErrNotReplay = errors.New("not a Minofall replay")
	ErrDamaged   = errors.New("the replay is damaged")
	ErrNewer     = errors.New("the replay needs a newer version of Minofall")
	ErrTooLarge  = errors.New("the replay is too large")
)

var errCutOrAltered = fmt.Errorf("%w: it is cut short or altered", ErrDamaged)

// ReadReplay reads a replay's file, of this release or an earlier one. It checks
// the file's form and limits, but does not simulate the game: see [Replay.Verify].
func ReadReplay(from io.Reader) (*Replay, error) { return readReplay(from, outermost) }

// nesting tells whether a file lies within a race's, and so must be no race itself.
type nesting bool

const outermost, withinRace nesting = false, true

func readReplay(from io.Reader, nested nesting) (*Replay, error) {
	file, err := readFile(from)
	if err != nil {
		return nil, err
	}
	r, err := decodeFile(file, nested)
	if err != nil {
		return nil, err
	}
	if err := r.spec.checkResult(r.summary); err != nil {
		return nil, fmt.Errorf("%w: its result: %w", ErrDamaged, err)
	}
	return r, nil
}

func decodeFile(file []byte, nested nesting) (*Replay, error) {
	switch fileFormat(file[openingBytes-1]) {
	case format1:
		return readFormat1(file)
	case format2:
		return readFormat2(file, nested)
	}
	return nil, errCutOrAltered
}

// readFile looks at the opening first, so that a huge foreign file is refused unread.
func readFile(from io.Reader) ([]byte, error) {
	var file bytes.Buffer
	if _, err := file.ReadFrom(io.LimitReader(from, int64(openingBytes))); err != nil {
		return nil, fmt.Errorf("reading the replay: %w", err)
	}
	switch opening := file.Bytes(); {
	case len(opening) == 0:
		return nil, fmt.Errorf("%w: the file is empty", ErrDamaged)
	case !bytes.HasPrefix([]byte(replayMagic), opening[:min(len(opening), len(replayMagic))]):
		return nil, ErrNotReplay
	case len(opening) < openingBytes:
		return nil, errCutOrAltered
	case fileFormat(opening[openingBytes-1]) > format2:
		return nil, fmt.Errorf("%w: it has format %d", ErrNewer, opening[openingBytes-1])
	}
	if _, err := file.ReadFrom(io.LimitReader(from, maxReplayBytes)); err != nil {
		return nil, fmt.Errorf("reading the replay: %w", err)
	}
	if file.Len() > maxReplayBytes {
		return nil, fmt.Errorf("%w: it is over %d MiB", ErrTooLarge, maxReplayBytes>>20)
	}
	return file.Bytes(), nil
}

// joinBody makes a body: the header's length as a uvarint, the header and the packed log.
func joinBody(header, packedLog []byte) []byte {
	return append(append(binary.AppendUvarint(nil, uint64(len(header))), header...), packedLog...)
}

func splitBody(body []byte) (header, packedLog []byte, err error) {
	length, n := binary.Uvarint(body)
	if n <= 0 || length > uint64(len(body)-n) {
		return nil, nil, fmt.Errorf("%w: its header is longer than the file", ErrDamaged)
	}
	return body[n:][:length], body[n:][length:], nil
}

// versions is the part of a header that says which rules a game was played under.
type versions struct {
	RulesVersion int `json:"rules_version"`
	ModeVersion  int `json:"mode_version"`
}

// bind is newGameSpec with the errors of a file.
func (v versions) bind(setup Setup) (*gameSpec, error) {
	if v.RulesVersion < 1 || v.ModeVersion < 1 {
		return nil, fmt.Errorf("%w: its header is incomplete", ErrDamaged)
	}
	spec, err := newGameSpec(setup, v.RulesVersion, v.ModeVersion)
	var unknown unknownError
	switch {
	case errors.As(err, &unknown):
		return nil, fmt.Errorf("%w: it is a game of %.40s/%d under %.40s/%d",
			ErrNewer, setup.Mode, v.ModeVersion, setup.Rules, v.RulesVersion)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return spec, nil
}

// logExtent is the part of a header that says how far the log after it goes.
type logExtent struct {
	Until  Millis `json:"until_ms"`
	Inputs int64  `json:"inputs"`
}

// check is for a log that goes on after that many earlier inputs.
func (e logExtent) check(earlier int) error {
	switch {
	case e.Until < 0 || e.Inputs < 0:
		return fmt.Errorf("%w: its header has a negative time or count", ErrDamaged)
	case e.Until > millisUp(maxGameTime):
		return fmt.Errorf("%w: it lasts over 1,000 hours", ErrTooLarge)
	case e.Inputs > int64(maxInputs-earlier):
		return fmt.Errorf("%w: it has over %d inputs", ErrTooLarge, maxInputs)
	}
	return nil
}
