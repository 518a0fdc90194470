// Package sim plays scripted games, one JSON object a line.
package sim

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

type answer struct {
	Board []string `json:"board"`
	Piece string   `json:"piece"`
	Cells [][2]int `json:"cells"`
	Hold  string   `json:"hold"`
	Next  string   `json:"next"`
	Score int64    `json:"score"`
	Lines int      `json:"lines"`
	Sent  int      `json:"sent"`
	Level int      `json:"level"`
	Over  bool     `json:"over"`
}

// Run answers each line of in with a line on out, as soon as it is read, and
// returns how many it refused. An error is a failure to read or write, or says
// that the input is not a script at all.
func Run(in io.Reader, out io.Writer) (refused int, err error) {
	lines, answers := newLineReader(in), newAnswerWriter(out)
	for number := 1; ; number++ {
		line, readErr := lines.next()
		ended := errors.Is(readErr, io.EOF)
		if readErr != nil && !ended {
			return answers.refused, fmt.Errorf("reading line %d: %w", number, readErr)
		}
		if len(line) > maxLineBytes || len(bytes.TrimSpace(line)) > 0 {
			err = answers.answer(number, line)
		}
		if err == nil && ended {
			err = answers.finish()
		}
		if err != nil || ended {
			return answers.refused, err
		}
	}
}

func play(line []byte) (answer, error) {
	if isBinary(line) {
		return answer{}, errBinary
	}
	if len(line) > maxLineBytes {
		return answer{}, errors.New("the line is over 1 MiB")
	}
	s, err := parseScript(line)
	if err != nil {
		return answer{}, err
	}
	config, err := s.config()
	if err != nil {
		return answer{}, err
	}
	moves, err := parseMoves(s.Moves)
	if err != nil {
		return answer{}, err
	}
	f := field.New(config)
	for _, m := range moves {
		m.play(f)
	}
	return describe(f), nil
}

func describe(f *field.Field) answer {
	a := answer{
		Board: []string{}, Cells: [][2]int{},
		Piece: letter(f.Falling.Pose.Piece), Hold: letter(f.Held.Piece),
		Score: f.Stats.Score, Lines: f.Stats.Lines, Sent: f.Stats.Sent, Level: f.Stats.Level,
		Over: f.Status != field.Playing,
	}
	for y := f.Well.StackHeight() - 1; y >= 0; y-- {
		var row strings.Builder
		for _, cell := range f.Grid[y][:f.Well.Width] {
			row.WriteString(cell.Piece.String())
		}
		a.Board = append(a.Board, row.String())
	}
	if f.InPlay() {
		for _, at := range f.Rules.Cells(f.Falling.Pose) {
			a.Cells = append(a.Cells, [2]int{at.X, at.Y})
		}
		slices.SortFunc(a.Cells, func(p, q [2]int) int { return cmp.Or(p[0]-q[0], p[1]-q[1]) })
	}
	for _, deal := range f.Next[:f.Rules.Previews] {
		a.Next += letter(deal.Piece)
	}
	return a
}

func letter(p rules.Piece) string {
	if p == rules.None {
		return ""
	}
	return p.String()
}
