package engine

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
)

// A replay file is: the magic, a format byte, the header's length as a uvarint,
// the JSON header, the packed input log, and a big-endian CRC-32 of all that.
const (
	replayMagic  = "MINOFALL"
	replayFormat = 1
	// maxReplayBytes is above what maxInputs of the longest inputs take, even uncompressed.
	maxReplayBytes = 64 << 20
)

// The reasons for which ReadReplay refuses a file. Test for them with errors.Is.
var (
	ErrNotReplay = errors.New("not a Minofall replay")
	ErrDamaged   = errors.New("the replay is damaged")
	ErrNewer     = errors.New("the replay needs a newer version of Minofall")
	ErrTooLarge  = errors.New("the replay is too large")
)

type replayHeader struct {
	RulesVersion int     `json:"rules_version"`
	ModeVersion  int     `json:"mode_version"`
	Until        Millis  `json:"until_ms"`
	Inputs       int64   `json:"inputs"`
	Summary      Summary `json:"summary"`
}

// MarshalBinary returns the contents of the replay's file.
func (r *Replay) MarshalBinary() ([]byte, error) {
	header, err := json.Marshal(replayHeader{
		RulesVersion: r.spec.rules.Version, ModeVersion: r.spec.mode.version,
		Until: millisUp(r.until), Inputs: int64(len(r.log)), Summary: r.summary,
	})
	if err != nil {
		return nil, fmt.Errorf("encoding the replay's header: %w", err)
	}
	log, err := packLog(r.log)
	if err != nil {
		return nil, fmt.Errorf("compressing the replay's inputs: %w", err)
	}
	data := append([]byte(replayMagic), replayFormat)
	data = binary.AppendUvarint(data, uint64(len(header)))
	data = append(append(data, header...), log...)
	return binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// ReadReplay reads a replay's file. It checks the file's form and limits, but
// does not simulate the game: see Replay.Verify.
func ReadReplay(from io.Reader) (*Replay, error) {
	body, err := readChecked(from)
	if err != nil {
		return nil, err
	}
	length, n := binary.Uvarint(body)
	if n <= 0 || length > uint64(len(body)-n) {
		return nil, fmt.Errorf("%w: its header is longer than the file", ErrDamaged)
	}
	var header replayHeader
	if err := json.Unmarshal(body[n:n+int(length)], &header); err != nil {
		return nil, fmt.Errorf("%w: its header: %w", ErrDamaged, err)
	}
	r := &Replay{until: microsOf(header.Until), summary: header.Summary}
	if r.spec, err = header.spec(); err != nil {
		return nil, err
	}
	if r.log, err = unpackLog(body[n+int(length):], int(header.Inputs), r.until, r.spec.seating().count()); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return r, nil
}

// readChecked returns what lies between the format byte and a matching checksum.
func readChecked(from io.Reader) ([]byte, error) {
	// The opening comes first, so that a huge foreign file is refused unread.
	var file bytes.Buffer
	const opening = len(replayMagic) + 1
	if _, err := file.ReadFrom(io.LimitReader(from, int64(opening))); err != nil {
		return nil, fmt.Errorf("reading the replay: %w", err)
	}
	switch start := file.Bytes(); {
	case len(start) == 0:
		return nil, fmt.Errorf("%w: the file is empty", ErrDamaged)
	case !bytes.HasPrefix([]byte(replayMagic), start[:min(len(start), len(replayMagic))]):
		return nil, ErrNotReplay
	case len(start) == opening && start[opening-1] > replayFormat:
		return nil, fmt.Errorf("%w: it has format %d", ErrNewer, start[opening-1])
	}
	if _, err := file.ReadFrom(io.LimitReader(from, maxReplayBytes)); err != nil {
		return nil, fmt.Errorf("reading the replay: %w", err)
	}
	data := file.Bytes()
	end := len(data) - crc32.Size
	switch {
	case len(data) > maxReplayBytes:
		return nil, fmt.Errorf("%w: it is over %d MiB", ErrTooLarge, maxReplayBytes>>20)
	case end < opening || data[opening-1] != replayFormat || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]):
		return nil, fmt.Errorf("%w: it is cut short or altered", ErrDamaged)
	}
	return data[opening:end], nil
}

func (h replayHeader) spec() (*gameSpec, error) {
	setup := h.Summary.Setup
	switch {
	case h.Until < 0 || h.Inputs < 0 || h.RulesVersion < 1 || h.ModeVersion < 1:
		return nil, fmt.Errorf("%w: its header is incomplete", ErrDamaged)
	case h.Until > millisUp(maxGameTime):
		return nil, fmt.Errorf("%w: it lasts over 1,000 hours", ErrTooLarge)
	case h.Inputs > maxInputs:
		return nil, fmt.Errorf("%w: it has over %d inputs", ErrTooLarge, maxInputs)
	}
	p, err := newGameSpec(setup, h.RulesVersion, h.ModeVersion)
	var unknown unknownError
	switch {
	case errors.As(err, &unknown):
		return nil, fmt.Errorf("%w: it is a game of %.40s/%d under %.40s/%d",
			ErrNewer, setup.Mode, h.ModeVersion, setup.Rules, h.RulesVersion)
	case err != nil:
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return p, nil
}
