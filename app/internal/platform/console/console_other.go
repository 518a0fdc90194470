//go:build !windows

package console

// attach has nothing to do: every process inherits its parent's streams.
func attach() error {
	return nil
}
