package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"

	"minofall/engine"
)

func (p Program) sim(path string) error {
	if path == "" || path == "-" {
		return p.simulate(p.Stdin)
	}
	err := readFile(path, p.simulate)
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) && pathErr.Path == path {
		return aboutFile(path, err)
	}
	return err
}

func (p Program) simulate(scripts io.Reader) error {
	refused, err := engine.Simulate(scripts, p.Stdout)
	if err == nil && refused > 0 {
		return fmt.Errorf("%d of the lines could not be played: see the errors in the output", refused)
	}
	return err
}
