package engine

import (
	"encoding/json"
	"fmt"
	"slices"
)

// A file starts afresh when its appended parts are over growthFactor times its
// first, and over leastGrowth. Rewriting then adds at most a quarter to the
// bytes written, until the game is so long that maxParts comes first.
const (
	growthFactor = 4
	leastGrowth  = 64 << 10
)

// ReplayEncoder saves a game in play as a file that grows, so that the bytes
// written follow the play and not the game's length. The zero value is ready,
// and serves one file from one goroutine at a time. It trusts that all it has
// returned was written: after a failed write, start a new one.
type ReplayEncoder struct {
	packer logPacker
	file   growingFile
}

// growingFile describes what has been written. The zero value is no file.
type growingFile struct {
	gameHeader
	log inputLog
	// sum is the checksum of all size bytes, of which firstSize are the first part's.
	sum                 uint32
	size, firstSize     int
	parts, storedInputs int
}

// Encode returns what brings the file up to r. If whole is set, replace the
// file with data; otherwise append data to it. For replays of one Session, an
// append takes the same time at any length, even after an undo.
func (e *ReplayEncoder) Encode(r *Replay) (data []byte, whole bool, err error) {
	progress, err := r.progress()
	if err != nil {
		return nil, false, err
	}
	if e.file.gameHeader == r.spec.header() {
		keep := e.file.log.Shared(r.log, logEntry.equal)
		body, err := encodeBody(&e.packer, appendedHeader{Keep: int64(keep), progress: progress.after(keep)}, nil, r.log, keep)
		if err != nil {
			return nil, false, err
		}
		part := sealPart(e.file.sum, body)
		if grown := e.file.with(part, r.log, keep); !grown.tooLarge() {
			e.file = grown
			return part, false, nil
		}
	}
	first := firstHeader{gameHeader: r.spec.header(), Grows: true, progress: progress}
	if data, err = encodeFile(&e.packer, first, r); err != nil {
		return nil, false, err
	}
	e.file = growingFile{gameHeader: first.gameHeader, firstSize: len(data)}.with(data, r.log, 0)
	return data, true, nil
}

// with returns the file after a part that takes it from its first keep inputs to a log.
func (f growingFile) with(part []byte, log inputLog, keep int) growingFile {
	f.log, f.sum, f.size = log, extendSum(f.sum, part), f.size+len(part)
	f.parts, f.storedInputs = f.parts+1, f.storedInputs+log.Len()-keep
	return f
}

func (f growingFile) tooLarge() bool {
	return f.size-f.firstSize > max(growthFactor*f.firstSize, leastGrowth) ||
		f.size > maxReplayBytes || f.parts > maxParts || f.storedInputs > maxStoredInputs
}

// MarshalBinary returns the contents of the replay's file, in the newest format.
func (r *Replay) MarshalBinary() ([]byte, error) {
	progress, err := r.progress()
	if err != nil {
		return nil, err
	}
	return encodeFile(new(logPacker), firstHeader{gameHeader: r.spec.header(), progress: progress}, r)
}

// progress is as a part says it that holds the whole log.
func (r *Replay) progress() (progress, error) {
	recorded := figuresOf[Summary]().without(r.unrecorded)
	result, err := marshalFigures(r.summary, recorded)
	if err != nil {
		return progress{}, fmt.Errorf("encoding the replay's result: %w", err)
	}
	return progress{
		logExtent: logExtent{Until: millisUp(r.until), Inputs: int64(r.log.Len())},
		Figures:   recorded.without(baseFigures()), Result: result,
	}, nil
}

// after returns the progress of a part that leaves out the inputs that are kept.
func (p progress) after(keep int) progress {
	p.Inputs -= int64(keep)
	return p
}

// encodeFile returns the opening and the first part.
func encodeFile(packer *logPacker, header firstHeader, r *Replay) ([]byte, error) {
	body, err := encodeBody(packer, header, r.spec.recordingFile(), r.log, 0)
	if err != nil {
		return nil, err
	}
	return appendPart(append([]byte(replayMagic), byte(format2)), body), nil
}

func encodeBody[H firstHeader | appendedHeader](packer *logPacker, header H, recording []byte, log inputLog, keep int) ([]byte, error) {
	text, err := json.Marshal(header)
	if err != nil {
		return nil, fmt.Errorf("encoding the replay's header: %w", err)
	}
	packedLog, err := packer.pack(log, keep)
	if err != nil {
		return nil, fmt.Errorf("compressing the replay's inputs: %w", err)
	}
	return joinBody(text, slices.Concat(recording, packedLog)), nil
}
