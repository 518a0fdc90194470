//go:build !mobile && !android && !ios

package platform

import (
	"github.com/go-gl/glfw/v3.4/glfw"

	"minofall/storage"
)

// DetectKeyboard asks the window system for its scancodes. A window must exist,
// and both this and the Keyboard's Legend must be called on the UI thread.
func DetectKeyboard() Keyboard {
	// GLFW's token for a key of the main block is the character that a US layout has there.
	const mainBlock = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',-./;=[\\]`"
	tokens := make(map[storage.Key]glfw.Key)
	for _, character := range mainBlock {
		tokens[storage.Key(character)] = glfw.Key(character)
	}
	k := Keyboard{ByScancode: make(map[int]storage.Key), Legend: func(key storage.Key) string {
		if token, ok := tokens[key]; ok && glfw.GetKeyScancode(token) >= 0 {
			return glfw.GetKeyName(token, 0)
		}
		return ""
	}}
	for key, token := range tokens {
		k.ByScancode[glfw.GetKeyScancode(token)] = key
	}
	for i, character := range "0123456789./*-+" { // in the order of GLFW's tokens
		k.ByScancode[glfw.GetKeyScancode(glfw.KeyKP0+glfw.Key(i))] = "Num " + storage.Key(character)
	}
	delete(k.ByScancode, -1) // the scancode of a key that this keyboard lacks
	return k
}
