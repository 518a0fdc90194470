package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode"
)

// maxWaiting is how many lines of input that opens with binary data are read in search of a script.
const maxWaiting = 100

var errBinary = errors.New("not a script: it is binary data, or text that is not UTF-8")

type refusal struct {
	Error string `json:"error"`
}

// answerWriter plays lines and writes their answers. Binary data ahead of the
// first script may be a damaged line or the wrong file, so from there on the
// refusals wait: a script lets them out, and the wrong file gets one error for all.
type answerWriter struct {
	encoder   *json.Encoder
	refused   int
	sawScript bool
	waiting   []refusal
}

func newAnswerWriter(out io.Writer) *answerWriter {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return &answerWriter{encoder: encoder}
}

func (w *answerWriter) answer(number int, line []byte) error {
	w.sawScript = w.sawScript || opensObject(line) && json.Valid(line)
	inDoubt := !w.sawScript && (len(w.waiting) > 0 || isBinary(line))
	result, cause := play(line)
	if cause != nil {
		w.refused++
		w.waiting = append(w.waiting, refusal{fmt.Sprintf("line %d: %v", number, cause)})
	}
	switch {
	case inDoubt && len(w.waiting) == maxWaiting:
		return fmt.Errorf("the input is %w", errBinary)
	case inDoubt:
		return nil
	}
	err := w.flush()
	if err == nil && cause == nil {
		err = w.encoder.Encode(result)
	}
	if err != nil {
		return fmt.Errorf("answering line %d: %w", number, err)
	}
	return nil
}

// finish settles what still waits at the end of the input. A lone line gets its usual refusal.
func (w *answerWriter) finish() error {
	if len(w.waiting) > 1 {
		return fmt.Errorf("the input is %w", errBinary)
	}
	if err := w.flush(); err != nil {
		return fmt.Errorf("answering the last line: %w", err)
	}
	return nil
}

func (w *answerWriter) flush() error {
	for ; len(w.waiting) > 0; w.waiting = w.waiting[1:] {
		if err := w.encoder.Encode(w.waiting[0]); err != nil {
			return err
		}
	}
	return nil
}

// opensObject reports whether a line starts as every script does. A brace alone is too common in binary data.
func opensObject(line []byte) bool {
	rest, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte("{"))
	rest = bytes.TrimSpace(rest)
	return ok && len(rest) > 0 && (rest[0] == '"' || rest[0] == '}')
}

// isBinary reports whether a line is no script, and holds what text does not.
func isBinary(line []byte) bool {
	return !opensObject(line) && bytes.ContainsFunc(line, func(char rune) bool {
		return char == unicode.ReplacementChar || unicode.IsControl(char) && !unicode.IsSpace(char)
	})
}
