package engine

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
)

type format1Header struct {
	versions
	logExtent
	Summary Summary `json:"summary"`
}

// readFormat1 reads a file of release 1.0: the opening, one body and a checksum.
func readFormat1(file []byte) (*Replay, error) {
	end := len(file) - crc32.Size
	if end < openingBytes || !isChecksum(file[end:], crc32.ChecksumIEEE(file[:end])) {
		return nil, errCutOrAltered
	}
	text, packedLog, err := splitBody(file[openingBytes:end])
	if err != nil {
		return nil, err
	}
	var header format1Header
	if err := json.Unmarshal(text, &header); err != nil {
		return nil, fmt.Errorf("%w: its header: %w", ErrDamaged, err)
	}
	if err := header.check(0); err != nil {
		return nil, err
	}
	r := &Replay{until: microsOf(header.Until)}
	if r.spec, err = header.bind(header.Summary.Setup); err != nil {
		return nil, err
	}
	if r.spec.setup.Race {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, errNoRecording)
	}
	if err := unpackLog(&r.log, packedLog, header.logExtent, r.spec); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	r.setResult(header.Summary, nil)
	return r, nil
}
