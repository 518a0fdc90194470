package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// These bound the work of reading a file that has grown. A writer that nears
// either starts the file afresh.
const (
	maxParts = 1 << 14
	// maxStoredInputs also counts the inputs that a later part took back.
	maxStoredInputs = 2 * maxInputs
)

// progress is what every part of a file says: how far the game has come, and with what result.
type progress struct {
	logExtent
	// Figures names those that Result records beyond the baseFigures.
	Figures figureNames     `json:"figures,omitempty"`
	Result  json.RawMessage `json:"result"`
}

// gameHeader says which game a file is of.
type gameHeader struct {
	versions
	Setup Setup `json:"setup"`
	// RecordingBytes is the length of a race's recording, which lies between the header and the inputs.
	RecordingBytes int64 `json:"recording_bytes,omitempty"`
}

func (gs *gameSpec) header() gameHeader {
	return gameHeader{versions{RulesVersion: gs.rules.Version, ModeVersion: gs.mode.version}, gs.setup, int64(len(gs.recordingFile()))}
}

func (gs *gameSpec) recordingFile() []byte {
	if gs.raced == nil {
		return nil
	}
	return gs.raced.file
}

// firstHeader is the header of a file's first part.
type firstHeader struct {
	gameHeader
	// Grows allows more parts. Without it, nothing may follow the first.
	Grows bool `json:"grows,omitempty"`
	progress
}

// appendedHeader is the header of every later part.
type appendedHeader struct {
	// Keep is how many of the inputs so far stay in the log: all, unless some were undone.
	Keep int64 `json:"keep"`
	progress
}

func readFormat2(file []byte, nested nesting) (*Replay, error) {
	parts := newPartReader(file)
	body, err := parts.next()
	if err != nil {
		return nil, errCutOrAltered // only an appended part may be torn
	}
	var reader format2Reader
	grows, err := reader.readFirst(body, nested)
	switch {
	case err != nil:
		return nil, err
	case !grows && parts.more():
		return nil, errCutOrAltered
	}
	for number := 2; parts.more(); number++ {
		if body, err = parts.next(); errors.Is(err, errTornPart) {
			break
		}
		if err == nil && number > maxParts {
			err = fmt.Errorf("%w: it has over %d parts", ErrTooLarge, maxParts)
		}
		if err == nil {
			err = reader.readAppended(body)
		}
		if err != nil {
			return nil, fmt.Errorf("%w, in part %d", err, number)
		}
	}
	return reader.replay()
}

// format2Reader gathers a Replay from the parts of a file.
type format2Reader struct {
	spec         *gameSpec
	log          inputLog
	storedInputs int64
	latest       progress
}

func (fr *format2Reader) readFirst(body []byte, nested nesting) (grows bool, err error) {
	header, packedLog, err := decodeBody[firstHeader](body)
	if err != nil {
		return false, err
	}
	if fr.spec, err = header.bind(header.Setup); err != nil {
		return false, err
	}
	if nested == withinRace && header.Setup.Race {
		return false, fmt.Errorf("%w: it is a race within a race", ErrDamaged)
	}
	if packedLog, err = fr.spec.takeRecording(packedLog, header.RecordingBytes); err != nil {
		return false, err
	}
	return header.Grows, fr.extend(header.progress, packedLog)
}

func (fr *format2Reader) readAppended(body []byte) error {
	header, packedLog, err := decodeBody[appendedHeader](body)
	if err != nil {
		return err
	}
	if header.Keep < 0 || header.Keep > int64(fr.log.Len()) {
		return fmt.Errorf("%w: it keeps %d of %d inputs", ErrDamaged, header.Keep, fr.log.Len())
	}
	fr.log = fr.log.Prefix(int(header.Keep))
	return fr.extend(header.progress, packedLog)
}

func (fr *format2Reader) extend(p progress, packedLog []byte) error {
	if err := p.check(fr.log.Len()); err != nil {
		return err
	}
	if fr.storedInputs += p.Inputs; fr.storedInputs > maxStoredInputs {
		return fmt.Errorf("%w: it has over %d inputs with those undone", ErrTooLarge, maxStoredInputs)
	}
	switch err := unpackLog(&fr.log, packedLog, p.logExtent, fr.spec); {
	case errors.Is(err, errUnknownVerb):
		return fmt.Errorf("%w: %w", ErrNewer, err)
	case err != nil:
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	fr.latest = p
	return nil
}

func (fr *format2Reader) replay() (*Replay, error) {
	var result Summary
	if err := json.Unmarshal(fr.latest.Result, &result); err != nil {
		return nil, fmt.Errorf("%w: its result: %w", ErrDamaged, err)
	}
	r := &Replay{spec: fr.spec, log: fr.log, until: microsOf(fr.latest.Until)}
	r.setResult(result, fr.latest.Figures)
	return r, nil
}

// decodeBody refuses a header with a field that this release lacks: the field
// may change how the game plays.
func decodeBody[H firstHeader | appendedHeader](body []byte) (header H, packedLog []byte, err error) {
	text, packedLog, err := splitBody(body)
	if err != nil {
		return header, nil, err
	}
	if err := json.Unmarshal(text, &header); err != nil {
		return header, nil, fmt.Errorf("%w: its header: %w", ErrDamaged, err)
	}
	// The error for an unknown field has no type, but it is the only one left to get.
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(H)); err != nil {
		return header, nil, fmt.Errorf("%w: its header: %.80s", ErrNewer, err.Error())
	}
	return header, packedLog, nil
}
