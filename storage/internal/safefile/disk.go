package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

const (
	privateFile   fs.FileMode = 0o600
	privateFolder fs.FileMode = 0o700
	// temporaryName is the same for every write, so that crashes cannot pile up leftovers.
	temporaryName = "writing.tmp"
)

// Disk changes files, and makes the folders that they need. What it creates is
// private to the user. Only one goroutine at a time may replace files by way of one folder.
type Disk struct{ system FileSystem }

// NewDisk returns a Disk that works on the file system.
func NewDisk(system FileSystem) Disk { return Disk{system} }

// Replace leaves either the old file or the new one, whenever the power fails.
func (d Disk) Replace(path string, data []byte, modified time.Time) error {
	return d.ReplaceVia(filepath.Dir(path), path, data, modified)
}

// ReplaceVia is Replace with the temporary file in another folder of the same volume.
func (d Disk) ReplaceVia(tempDir, path string, data []byte, modified time.Time) error {
	temporary := filepath.Join(tempDir, temporaryName)
	if err := d.writeAndSync(temporary, os.O_TRUNC, data); err != nil {
		return err
	}
	if err := d.system.Chtimes(temporary, modified, modified); err != nil {
		return err
	}
	return d.Move(temporary, path)
}

// AppendLines never overwrites a byte: a line that a crash cut short is closed and left.
func (d Disk) AppendLines(path string, lines []byte) error {
	last, _, err := ReadBefore(path, End, 1)
	if IgnoreMissing(err) != nil {
		return err
	}
	if len(last) > 0 && last[0] != '\n' {
		lines = slices.Concat([]byte("\n"), lines)
	}
	if err := d.writeAndSync(path, os.O_APPEND, lines); err != nil {
		return err
	}
	return d.syncFolder(filepath.Dir(path))
}

// Append adds to a file, and refuses one that something else has removed or given another size.
func (d Disk) Append(path string, size int64, data []byte, modified time.Time) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.Size() != size {
		return fmt.Errorf("%s was changed by another program", path)
	}
	if err := d.writeAndSync(path, os.O_APPEND, data); err != nil {
		return err
	}
	return d.system.Chtimes(path, modified, modified)
}

// Move renames a file, over any other of that name.
func (d Disk) Move(from, to string) error {
	if err := d.makeFolderOf(to); err != nil {
		return err
	}
	if err := d.system.Rename(from, to); err != nil {
		return err
	}
	return d.syncFolder(filepath.Dir(to))
}

// Remove removes a file, if it is there.
func (d Disk) Remove(path string) error { return IgnoreMissing(d.system.Remove(path)) }

// SetAside moves a damaged file into a folder that exists, under a name that
// nothing reads or overwrites. It returns the new path.
func (d Disk) SetAside(path, dir string) (string, error) {
	prefix := filepath.Join(dir, "damaged-"+time.Now().UTC().Format("20060102-150405"))
	kept := prefix + "-" + filepath.Base(path)
	for n := 2; Exists(kept); n++ {
		kept = fmt.Sprintf("%s-%d-%s", prefix, n, filepath.Base(path))
	}
	if err := d.system.Rename(path, kept); err != nil {
		return "", err
	}
	return kept, nil
}

func (d Disk) makeFolderOf(path string) error {
	return d.system.MkdirAll(filepath.Dir(path), privateFolder)
}

func (d Disk) writeAndSync(path string, flag int, data []byte) error {
	if err := d.makeFolderOf(path); err != nil {
		return err
	}
	file, err := d.system.OpenFile(path, os.O_WRONLY|os.O_CREATE|flag, privateFile)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

// syncFolder makes a new name last, on the systems that can sync a folder.
func (d Disk) syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := d.system.OpenFile(dir, os.O_RDONLY, 0)
	if err == nil {
		err = cmp.Or(folder.Sync(), folder.Close())
	}
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}
