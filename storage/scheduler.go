package storage

import "time"

const (
	// batchDelay follows each write, so that quick changes share the next.
	batchDelay = 50 * time.Millisecond
	// retryDelay follows a write that failed, unless a change comes sooner.
	retryDelay = 2 * time.Second
)

// scheduler decides when the writer writes. Until it is started, flush and stop return at once.
type scheduler struct {
	wakeups chan struct{}
	// flushes carries a channel to close after the next write.
	flushes chan chan struct{}
	closing chan struct{}
	// stopped is closed while no goroutine is running.
	stopped chan struct{}
}

func newScheduler() *scheduler {
	s := &scheduler{
		wakeups: make(chan struct{}, 1), flushes: make(chan chan struct{}),
		closing: make(chan struct{}), stopped: make(chan struct{}),
	}
	close(s.stopped)
	return s
}

// start calls write on a goroutine: at once, whenever it is due, and a last time
// at stop. That one and those for flush are flushing. Call it before the scheduler is shared.
func (s *scheduler) start(write func(flushing bool) (ok bool)) {
	s.stopped = make(chan struct{})
	go func() {
		defer close(s.stopped)
		for ok, closing := write(false), false; !closing; {
			var flushed chan struct{}
			flushed, closing = s.wait(ok)
			ok = write(flushed != nil || closing)
			if flushed != nil {
				close(flushed)
			}
		}
	}()
}

// wait returns when the next write is due, with the channel of a flush that is waiting for it.
func (s *scheduler) wait(lastOK bool) (flushed chan struct{}, closing bool) {
	batched := time.After(batchDelay)
	var retry <-chan time.Time
	if !lastOK {
		retry = time.After(retryDelay)
	}
	var wakeups <-chan struct{} // nil, and so not heeded, until the batch's delay is over
	for {
		select {
		case <-batched:
			wakeups = s.wakeups
		case <-retry:
			return nil, false
		case <-wakeups:
			return nil, false
		case flushed = <-s.flushes:
			return flushed, false
		case <-s.closing:
			return nil, true
		}
	}
}

// wake says that there is something to write.
func (s *scheduler) wake() {
	select {
	case s.wakeups <- struct{}{}:
	default: // a wake-up is already waiting
	}
}

// flush waits for a write that begins after the call.
func (s *scheduler) flush() {
	flushed := make(chan struct{})
	select {
	case s.flushes <- flushed:
		<-flushed
	case <-s.stopped: // nothing more will be written
	}
}

// stop waits for the last write. Call it once.
func (s *scheduler) stop() {
	close(s.closing)
	<-s.stopped
}
