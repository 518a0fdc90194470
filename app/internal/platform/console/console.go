// Package console lets a windowed program print in the terminal that started it, and hear its Ctrl+C.
package console

// Attach connects the standard streams to the terminal that started the
// program. Call it first, before anything keeps a copy of os.Stdout or
// os.Stderr.
//
// Only Windows needs it: there a program built to open without a console
// window starts with no streams. Streams that were redirected are left alone,
// and being started with no terminal, as from a shortcut, is not an error.
func Attach() error {
	return attach()
}
