package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
)

const (
	// MaxReadBytes is some fifty times what the largest index or preferences.json takes.
	MaxReadBytes = 16 << 20
	// End is an offset past the end of any file.
	End = math.MaxInt64
)

// Exists reports whether anything has that path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// IsMissing reports whether an error says that there is no such file.
func IsMissing(err error) bool { return errors.Is(err, fs.ErrNotExist) }

// IgnoreMissing is for work that a missing file makes needless.
func IgnoreMissing(err error) error {
	if IsMissing(err) {
		return nil
	}
	return err
}

// ReadWith opens a file for reading, passes it to read and closes it.
func ReadWith(path string, read func(*os.File) error) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return cmp.Or(read(file), file.Close())
}

// Read returns a whole file, unless it is so large that it can only be damage.
func Read(path string) (data []byte, err error) {
	err = ReadWith(path, func(file *os.File) error {
		if data, err = io.ReadAll(io.LimitReader(file, MaxReadBytes+1)); len(data) > MaxReadBytes {
			return fmt.Errorf("%s is over %d MiB", path, MaxReadBytes>>20)
		}
		return err
	})
	return data, err
}

// ReadBefore returns up to count bytes that lie just before the offset, or before
// the file's end if that comes first, and the offset at which they end.
func ReadBefore(path string, offset, count int64) (data []byte, end int64, err error) {
	err = ReadWith(path, func(file *os.File) error {
		size, err := file.Seek(0, io.SeekEnd)
		if err != nil {
			return err
		}
		end = min(offset, size)
		data = make([]byte, min(count, end))
		_, err = file.ReadAt(data, end-int64(len(data)))
		return err
	})
	return data, end, err
}
