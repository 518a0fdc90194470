package engine

import (
	"context"
	"io"

	"minofall/engine/internal/tbp"
)

// ServeTBP has the bot speak the Tetris Bot Protocol, as that version of Minofall, until it
// reads a quit or the end of the input. A line that it cannot use changes nothing: refuse is
// told why, and the next is read. The error is from reading, writing, refuse or the context,
// which is heeded between lines and during a search.
func ServeTBP(ctx context.Context, in io.Reader, out io.Writer, version string, refuse func(error) error) error {
	return tbp.Serve(ctx, in, out, version, refuse)
}
