package engine

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// A packed log is one DEFLATE stream: a code byte for each input, then for each
// the milliseconds since the one before as a uvarint, followed for a change of
// handling or an edit by its values. Codes and times stand apart to compress better.
const (
	buttonBits = 3
	verbBits   = 4
	seatShift  = buttonBits + verbBits
)

// setHandlingWithCut is SetHandling with a fifth value. It is written only for a cut that is not 0.
const setHandlingWithCut field.Verb = 10

var errUnknownVerb = errors.New("unknown verb")

// logPacker keeps its compressor from one log to the next, as a new one takes most of a megabyte.
type logPacker struct{ compressor *flate.Writer }

// pack packs the inputs after those that the reader knows already.
func (p *logPacker) pack(log inputLog, known int) ([]byte, error) {
	count := log.Len() - known
	plain, last, i := make([]byte, count, 3*count), log.Prefix(known).Last().at, 0
	for e := range log.From(known) {
		if e.Verb == field.SetHandling && e.Handling.Cut > 0 {
			e.Verb = setHandlingWithCut
		}
		plain[i] = byte(e.seat)<<seatShift | byte(e.Verb)<<buttonBits | byte(e.Button) | byte(e.Change.Kind)
		i++
		plain = binary.AppendUvarint(plain, uint64((e.at-last)/rules.Millisecond))
		last = e.at
		if e.Handling != nil {
			for _, value := range handlingValues(*e.Handling, e.Verb) {
				plain = binary.AppendUvarint(plain, uint64(value))
			}
		}
		if e.Verb == field.Edit {
			plain = append(plain, e.Change.X, e.Change.Y, byte(e.Change.Piece)) // each is a uvarint of one byte
		}
	}
	return p.compress(plain)
}

func (p *logPacker) compress(plain []byte) (_ []byte, err error) {
	var packed bytes.Buffer
	if p.compressor != nil {
		p.compressor.Reset(&packed)
	} else if p.compressor, err = flate.NewWriter(&packed, flate.HuffmanOnly); err != nil {
		return nil, err
	}
	if _, err := p.compressor.Write(plain); err != nil {
		return nil, err
	}
	if err := p.compressor.Close(); err != nil {
		return nil, err
	}
	return packed.Bytes(), nil
}

// unpackLog adds the inputs of a packed log to those that came before it.
func unpackLog(log *inputLog, packed []byte, extent logExtent, spec *gameSpec) error {
	at, until := log.Last().at, microsOf(extent.Until)
	if until < at {
		return errors.New("it ends before an input that it keeps")
	}
	plain := bufio.NewReader(flate.NewReader(bytes.NewReader(packed)))
	codes := make([]byte, extent.Inputs)
	if _, err := io.ReadFull(plain, codes); err != nil {
		return fmt.Errorf("its inputs: %w", err)
	}
	for _, code := range codes {
		e, err := unpackEntry(plain, code, at, until)
		if err == nil {
			err = spec.checkInput(e)
		}
		if err != nil {
			return fmt.Errorf("input %d: %w", log.Len()+1, err)
		}
		log.Append(e)
		at = e.at
	}
	if _, err := plain.ReadByte(); !errors.Is(err, io.EOF) {
		return errors.New("its inputs do not end where the header says")
	}
	return nil
}

func unpackEntry(plain io.ByteReader, code byte, last, until micros) (logEntry, error) {
	e := logEntry{seat: Seat(code >> seatShift)}
	e.Verb = field.Verb(code >> buttonBits & (1<<verbBits - 1))
	e.Button = Button(code & (1<<buttonBits - 1))
	if e.Verb >= field.VerbCount && e.Verb != setHandlingWithCut {
		return e, fmt.Errorf("%w %d", errUnknownVerb, e.Verb)
	}
	wait, err := readAtMost(plain, millisUp(until-last))
	if err != nil {
		return e, fmt.Errorf("its time: %w", err)
	}
	e.at = last + microsOf(wait)
	switch e.Verb {
	case field.SetHandling, setHandlingWithCut:
		e.Handling, err = unpackHandling(plain, e.Verb)
		e.Verb = field.SetHandling
	case field.Edit:
		e.Change, err = unpackChange(plain, field.EditKind(e.Button))
		e.Button = 0
	}
	return e, err
}

func (gs *gameSpec) checkInput(e logEntry) error {
	switch {
	case int(e.seat) >= gs.seating().count():
		return errors.New("it is for a seat that this mode lacks")
	case e.Verb == field.Edit:
		return gs.checkChange(e.Change)
	}
	return nil
}

func unpackChange(plain io.ByteReader, kind field.EditKind) (_ field.Change, err error) {
	if kind >= field.EditKindCount {
		return field.Change{}, fmt.Errorf("%w: an edit of kind %d", errUnknownVerb, kind)
	}
	values := []Millis{MaxWidth, rules.MaxRows, Millis(Rubble)}
	for i, limit := range values {
		if values[i], err = readAtMost(plain, limit); err != nil {
			return field.Change{}, fmt.Errorf("its edit: %w", err)
		}
	}
	return field.Change{Kind: kind, X: uint8(values[0]), Y: uint8(values[1]), Piece: Piece(values[2])}, nil
}

// handlingValues returns those that follow a verb in the log.
func handlingValues(h Handling, verb field.Verb) []Millis {
	values := []Millis{h.DAS, h.ARR, Millis(h.SDF), h.Guard}
	if verb == setHandlingWithCut {
		return append(values, h.Cut)
	}
	return values
}

func unpackHandling(plain io.ByteReader, verb field.Verb) (_ *Handling, err error) {
	var values [5]Millis
	for i, limit := range handlingValues(MaxHandling(), verb) {
		if values[i], err = readAtMost(plain, limit); err != nil {
			return nil, fmt.Errorf("its handling: %w", err)
		}
	}
	return &Handling{DAS: values[0], ARR: values[1], SDF: int(values[2]), Guard: values[3], Cut: values[4]}, nil
}

func readAtMost(plain io.ByteReader, limit Millis) (Millis, error) {
	value, err := binary.ReadUvarint(plain)
	if err != nil {
		return 0, err
	}
	if value > uint64(limit) {
		return 0, fmt.Errorf("%d is over the limit of %d", value, limit)
	}
	return Millis(value), nil
}
