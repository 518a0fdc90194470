package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"minofall/engine"
)

func (p Program) replay(path string) error {
	r, err := readVerified(path)
	if err != nil {
		return err
	}
	return p.OpenWindow(Launch{Replay: r})
}

// open is for a double click, after which nobody would see standard error.
func (p Program) open(path string) error {
	if path == "" {
		return p.OpenWindow(Launch{})
	}
	path, err := filepath.Abs(path) // it may go to a window that was started elsewhere
	if err != nil {
		return err
	}
	return p.OpenWindow(Launch{File: path})
}

// namesFile tells a file from a command that is mistyped. No command has a dot or a folder in it.
func namesFile(arg string) bool {
	info, err := os.Stat(arg)
	return err == nil && !info.IsDir() || filepath.Ext(arg) != "" || filepath.Base(arg) != arg
}

func (p Program) verify(path string) error {
	r, err := readVerified(path)
	if err != nil {
		return err
	}
	summary := r.Summary()
	if summary.Seats == nil && len(summary.Controllers()) > 1 { // a file of release 1.0 lacks them
		timelines, err := r.Timelines(context.Background())
		if err != nil {
			return err
		}
		for _, timeline := range timelines {
			summary.Seats = append(summary.Seats, timeline[len(timeline)-1].SeatFigures)
		}
	}
	return json.NewEncoder(p.Stdout).Encode(summary)
}

func readVerified(path string) (r *engine.Replay, err error) {
	err = readFile(path, func(file io.Reader) error {
		if r, err = engine.ReadReplay(file); err != nil {
			return err
		}
		return r.Verify()
	})
	if err != nil {
		return nil, aboutFile(path, err)
	}
	return r, nil
}

func readFile(path string, read func(io.Reader) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(read(file), file.Close())
}

// aboutFile names the file once, in front of the cause.
func aboutFile(path string, err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
