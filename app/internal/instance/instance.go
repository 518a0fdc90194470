// Package instance keeps Minofall to one window: a second launch hands what it
// was asked to open to the first, and exits.
//
// The first holds a lock in a folder, and watches that folder. A later launch leaves
// ID.request there, which the first takes by renaming it to ID.taken. The launch
// withdraws it by removing it, so only one of the two can succeed.
package instance

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"minofall/app/internal/cli"
	"minofall/app/internal/platform"
	"minofall/app/internal/wholefile"
)

const (
	lockName      = "lock"
	requestSuffix = ".request"
	takenSuffix   = ".taken"

	// patience is how long a launch waits for a window that is still opening, or already closing.
	patience = 5 * time.Second
	pollTime = 20 * time.Millisecond
)

// What Claim returns when another process is the first.
var (
	ErrHandedOver = errors.New("handed over to the window that is already open")
	ErrNoAnswer   = errors.New("the window that is already open does not answer")
)

// Claim makes this process the first, or else hands the launch to the one that is. With no
// store folder it does neither. The Inbox is never nil, and receives only if this is the first.
func Claim(storeDir string, launch cli.Launch) (*Inbox, error) {
	dir := filepath.Join(storeDir, "instance")
	inbox := &Inbox{dir: dir, lock: flock.New(filepath.Join(dir, lockName))}
	inbox.serving, inbox.stop = context.WithCancel(context.Background())
	if storeDir == "" || platform.SystemKeepsOneInstance() {
		return inbox, nil
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return inbox, err
	}
	out := outgoing{path: filepath.Join(dir, rand.Text()), launch: launch, deadline: time.Now().Add(patience)}
	err := inbox.lockOrSend(out)
	taken, withdrawErr := out.withdraw()
	if taken {
		err = ErrHandedOver // perhaps at the last moment
	}
	if err = cmp.Or(err, withdrawErr); err != nil {
		return inbox, errors.Join(err, inbox.Close())
	}
	return inbox, nil
}

// lockOrSend keeps the request on offer until it is taken, the lock comes free, or time runs out.
func (in *Inbox) lockOrSend(out outgoing) error {
	for ; time.Now().Before(out.deadline); time.Sleep(pollTime) {
		if exists(out.path + takenSuffix) {
			return ErrHandedOver
		}
		locked, err := in.lock.TryLock()
		if err != nil {
			return err
		}
		if locked {
			return in.empty()
		}
		if err := out.offer(); err != nil {
			return err
		}
	}
	return ErrNoAnswer
}

// outgoing is the request of this launch.
type outgoing struct {
	// path lacks the suffix.
	path     string
	launch   cli.Launch
	deadline time.Time
}

// offer leaves the request in the folder, afresh if a new first instance has emptied that.
func (o outgoing) offer() error {
	if exists(o.path+requestSuffix) || exists(o.path+takenSuffix) {
		return nil
	}
	data, err := encode(o.launch, o.deadline)
	if err != nil {
		return fmt.Errorf("handing over to the open window: %w", err)
	}
	return wholefile.Write(o.path+requestSuffix, data)
}

// withdraw leaves no trace of the request, and reports whether it had been taken.
func (o outgoing) withdraw() (taken bool, err error) {
	err = ignoreMissing(os.Remove(o.path + requestSuffix))
	takenErr := os.Remove(o.path + takenSuffix)
	return takenErr == nil, cmp.Or(err, ignoreMissing(takenErr))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
