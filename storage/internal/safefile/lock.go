package safefile

import (
	"errors"

	"github.com/gofrs/flock"
)

// ErrLocked says that another process holds the Lock.
var ErrLocked = errors.New("another instance of Minofall has the folder open")

// Lock is a file that one process at a time can hold. The system releases it
// when the process ends, however that happens.
type Lock struct {
	disk Disk
	file *flock.Flock
}

// NewLock returns a Lock that is not yet held, and touches no file.
func (d Disk) NewLock(path string) Lock { return Lock{d, flock.New(path)} }

// Acquire takes the lock without waiting, unless it is held already.
func (l Lock) Acquire() error {
	if l.file.Locked() {
		return nil
	}
	if err := l.disk.makeFolderOf(l.file.Path()); err != nil {
		return err
	}
	locked, err := l.file.TryLock()
	if err == nil && !locked {
		return ErrLocked
	}
	return err
}

// Release gives the lock up, if it is held.
func (l Lock) Release() error { return l.file.Unlock() }
