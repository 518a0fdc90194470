package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"minofall/app/internal/fumen"
	"minofall/engine"
)

func (p Program) fumen(flags *flag.FlagSet) action {
	encode := flags.Bool("encode", false, "turn such lines on standard input back into a fumen")

	return func(text string) error {
		stdin := transform.NewReader(p.Stdin, unicode.BOMOverride(transform.Nop))
		switch hasText := text != "" && text != "-"; {
		case *encode && hasText:
			return usagef("--encode reads standard input, and takes no TEXT (see minofall fumen --help)")
		case *encode:
			return p.encodeFumen(stdin)
		case hasText:
			return p.decodeFumen(text)
		}
		piped, err := io.ReadAll(io.LimitReader(stdin, fumen.MaxLength+1))
		if err != nil {
			return err
		}
		return p.decodeFumen(string(piped))
	}
}

func (p Program) decodeFumen(text string) error {
	pages, err := fumen.Decode(text)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(p.Stdout)
	lines := json.NewEncoder(out)
	lines.SetEscapeHTML(false)
	for _, page := range pages {
		if err := lines.Encode(page); err != nil {
			return err
		}
	}
	return out.Flush()
}

func (p Program) encodeFumen(in io.Reader) error {
	pages, lineNumbers, err := readPages(in)
	if err != nil {
		return err
	}
	text, err := fumen.Encode(pages)
	if fault := (fumen.PageError{}); errors.As(err, &fault) {
		return aboutLine(lineNumbers[fault.Number-1], fault.Cause)
	}
	if err != nil {
		return err
	}
	return p.print(text + "\n")
}

// fumenFlag gives the text as it was typed, and the position on its first page.
func fumenFlag(flags *flag.FlagSet) (*string, *engine.Position) {
	var pasted string
	var position engine.Position
	flags.Func("fumen", "start the sandbox from the fumen string or link in `TEXT`", func(text string) error {
		pages, err := fumen.Decode(text)
		if err != nil {
			return err
		}
		pasted = text
		position, _ = pages[0].Position()
		return nil
	})
	return &pasted, &position
}
