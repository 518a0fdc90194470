package instance

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"fyne.io/fyne/v2"
	"github.com/fsnotify/fsnotify"
	"github.com/gofrs/flock"

	"minofall/app/internal/cli"
)

// Inbox is where the first instance receives later launches.
type Inbox struct {
	dir  string
	lock *flock.Flock

	watcher  *fsnotify.Watcher
	watching sync.WaitGroup
	// serving ends at Stop, which then waits for no long replay to be checked.
	serving context.Context
	stop    context.CancelFunc
}

// empty removes the requests that were meant for an earlier window.
func (in *Inbox) empty() error {
	paths, err := in.list()
	for _, path := range paths {
		if strings.HasSuffix(path, requestSuffix) || strings.HasSuffix(path, takenSuffix) {
			err = errors.Join(err, ignoreMissing(os.Remove(path)))
		}
	}
	return err
}

func (in *Inbox) list() (paths []string, err error) {
	entries, err := os.ReadDir(in.dir)
	for _, entry := range entries {
		paths = append(paths, filepath.Join(in.dir, entry.Name()))
	}
	return paths, err
}

// Serve checks each request in the background, and has post run open with it. A request
// counts as taken only once post has run, so a window that is stuck or closing swallows none.
// If Serve fails the Inbox is closed, so that no launch waits for it.
func (in *Inbox) Serve(post func(func()), open func(cli.Launch)) error {
	if !in.lock.Locked() {
		return nil
	}
	waiting, err := in.watch()
	if err != nil {
		return errors.Join(fmt.Errorf("watching %s: %w", in.dir, err), in.Close())
	}
	in.watching.Go(func() {
		for _, path := range waiting {
			in.receive(path, post, open)
		}
		for event := range in.watcher.Events {
			if event.Has(fsnotify.Create) {
				in.receive(event.Name, post, open)
			}
		}
	})
	in.watching.Go(func() {
		for err := range in.watcher.Errors {
			fyne.LogError("Watching for another launch", err)
		}
	})
	return nil
}

// watch returns the files that came before it.
func (in *Inbox) watch() (waiting []string, err error) {
	if in.watcher, err = fsnotify.NewWatcher(); err != nil {
		return nil, err
	}
	if err := in.watcher.Add(in.dir); err != nil {
		return nil, err
	}
	return in.list()
}

// receive leaves a request that it refuses where it is. Its sender then opens a window of its own.
func (in *Inbox) receive(path string, post func(func()), open func(cli.Launch)) {
	stem, isRequest := strings.CutSuffix(path, requestSuffix)
	if !isRequest {
		return
	}
	r, launch, err := read(in.serving, path)
	if err != nil {
		logUnlessWithdrawn(err)
		return
	}
	post(func() {
		if in.serving.Err() != nil || r.hasExpired() {
			return
		}
		if err := os.Rename(path, stem+takenSuffix); err != nil {
			logUnlessWithdrawn(err)
			return
		}
		open(launch)
	})
}

func logUnlessWithdrawn(err error) {
	if ignoreMissing(err) != nil && !errors.Is(err, context.Canceled) {
		fyne.LogError("Refusing the request of another launch", err)
	}
}

// Stop takes no more requests, and keeps the lock: launches now wait for Close.
func (in *Inbox) Stop() error {
	in.stop()
	if in.watcher == nil {
		return nil
	}
	defer in.watching.Wait()
	return in.watcher.Close()
}

// Close lets another process be the first. It may be called again.
func (in *Inbox) Close() error { return errors.Join(in.Stop(), in.lock.Unlock()) }
