package console

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// grace is how long further signals are ignored: timeout(1) sends two, and people press twice.
const grace = 2 * time.Second

// CatchSignals returns a context that Ctrl+C or SIGTERM ends, in place of the process.
// A later signal ends the process as usual, in case it is stuck. From this call on,
// writing to a closed pipe is an error like any other.
func CatchSignals() (ctx context.Context, release func()) {
	ctx, release = signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	signal.Ignore(syscall.SIGPIPE)
	context.AfterFunc(ctx, func() { time.AfterFunc(grace, release) })
	return ctx, release
}
