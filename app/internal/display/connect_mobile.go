//go:build mobile || android || ios

package display

// connect has nothing to try: the mobile driver does not use GLFW.
func connect() error { return nil }
