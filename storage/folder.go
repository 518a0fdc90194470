package storage

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

const (
	replayExtension = ".minofall"
	stampLayout     = "20060102-150405"
	// maxDocumentBytes is some fifty times what the largest index or preferences.json takes.
	maxDocumentBytes = 16 << 20

	privateFile   fs.FileMode = 0o600
	privateFolder fs.FileMode = 0o700
)

// folder is the app's folder. The safe copy lies in a subfolder, because Fyne
// rewrites preferences.json whenever a file next to it changes.
type folder string

func (f folder) preferences() string   { return filepath.Join(string(f), "preferences.json") }
func (f folder) data() string          { return filepath.Join(string(f), "data") }
func (f folder) lock() string          { return filepath.Join(f.data(), "lock") }
func (f folder) settings() string      { return filepath.Join(f.data(), "settings.json") }
func (f folder) history() string       { return filepath.Join(f.data(), "history.jsonl") }
func (f folder) index() string         { return filepath.Join(f.data(), "index.json") }
func (f folder) saves() string         { return filepath.Join(f.data(), "saves") }
func (f folder) replays() string       { return filepath.Join(f.data(), "replays") }
func (f folder) save(id GameID) string { return filepath.Join(f.saves(), string(id)+replayExtension) }
func (f folder) replay(id GameID) string {
	return filepath.Join(f.replays(), string(id)+replayExtension)
}

// setAside moves a damaged file to a name that nothing reads or overwrites.
func (f folder) setAside(path string) (string, error) {
	base := filepath.Join(f.data(), "damaged-"+time.Now().UTC().Format(stampLayout))
	kept := base + "-" + filepath.Base(path)
	for n := 2; exists(kept); n++ {
		kept = fmt.Sprintf("%s-%d-%s", base, n, filepath.Base(path))
	}
	if err := os.Rename(path, kept); err != nil {
		return "", err
	}
	return kept, nil
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func missing(err error) bool { return errors.Is(err, fs.ErrNotExist) }

// unlessMissing is for work that a missing file makes needless.
func unlessMissing(err error) error {
	if missing(err) {
		return nil
	}
	return err
}

// listGames returns the games that have a file in a folder.
func listGames(dir string) ([]GameID, error) {
	files, err := os.ReadDir(dir)
	var ids []GameID
	for _, file := range files {
		if name, ok := strings.CutSuffix(file.Name(), replayExtension); ok && GameID(name).valid() {
			ids = append(ids, GameID(name))
		}
	}
	return ids, unlessMissing(err)
}

// withFile opens a file, uses it and closes it.
func withFile(path string, flag int, use func(*os.File) error) error {
	file, err := os.OpenFile(path, flag, privateFile)
	if err != nil {
		return err
	}
	err = use(file)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

func readDocument(path string) (data []byte, err error) {
	err = withFile(path, os.O_RDONLY, func(file *os.File) error {
		if data, err = io.ReadAll(io.LimitReader(file, maxDocumentBytes+1)); len(data) > maxDocumentBytes {
			return fmt.Errorf("%s is over %d MiB", path, maxDocumentBytes>>20)
		}
		return err
	})
	return data, err
}

// replaceFile leaves either the old file or the new one, whenever the power fails.
func replaceFile(path string, data []byte, date time.Time) error {
	return replaceFileFrom(filepath.Dir(path), path, data, date)
}

// replaceFileFrom prepares the new file in workDir. There is one writer, so one
// temporary name serves and leftovers cannot pile up.
func replaceFileFrom(workDir, path string, data []byte, date time.Time) error {
	temporary := filepath.Join(workDir, "writing.tmp")
	if err := os.MkdirAll(workDir, privateFolder); err != nil {
		return err
	}
	err := withFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, func(file *os.File) error {
		return writeAndSync(file, data)
	})
	if err == nil {
		err = os.Chtimes(temporary, date, date)
	}
	if err != nil {
		return err
	}
	return moveFile(temporary, path)
}

func writeAndSync(file *os.File, data []byte) error {
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Sync()
}

func moveFile(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), privateFolder); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(to))
}

// syncFolder makes a new name last, on the systems that can sync a folder.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	err := withFile(dir, os.O_RDONLY, (*os.File).Sync)
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}
