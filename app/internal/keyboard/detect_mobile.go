//go:build mobile || android || ios

package keyboard

// Detect returns the zero Keyboard: Fyne's mobile driver reports no scancodes.
func Detect() Keyboard { return Keyboard{} }
