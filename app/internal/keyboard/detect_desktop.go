//go:build !mobile && !android && !ios

package keyboard

import (
	"github.com/go-gl/glfw/v3.4/glfw"

	"minofall/storage"
)

// Detect asks the window system for its scancodes. A window must exist, and
// Detect and the Keyboard's Label must be called on the UI thread.
func Detect() Keyboard {
	// GLFW's token for a key of the main block is the character that a US layout has there.
	const mainBlock = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`"
	tokens := make(map[storage.Key]glfw.Key)
	for _, character := range mainBlock {
		tokens[storage.Key(character)] = glfw.Key(character)
	}
	k := Keyboard{places: make(map[int]storage.Key), legend: func(key storage.Key) string {
		if token, ok := tokens[key]; ok && glfw.GetKeyScancode(token) >= 0 {
			return glfw.GetKeyName(token, 0)
		}
		return ""
	}}
	for key, token := range tokens {
		k.places[glfw.GetKeyScancode(token)] = key
	}
	for i, character := range "0123456789./*-+" { // in the order of GLFW's tokens
		k.places[glfw.GetKeyScancode(glfw.KeyKP0+glfw.Key(i))] = "Num " + storage.Key(character)
	}
	delete(k.places, -1) // the scancode of a key that this keyboard lacks
	return k
}
