//go:build !mobile && !android && !darwin && !windows

package platform

/*
#cgo pkg-config: x11
#include <X11/XKBlib.h>

static KeySym keysymOf(int keycode) {
	Display *display = XOpenDisplay(NULL);
	if (display == NULL) {
		return NoSymbol;
	}
	KeySym keysym = XkbKeycodeToKeysym(display, keycode, 0, 0);
	XCloseDisplay(display);
	return keysym;
}
*/
import "C"

import (
	"github.com/go-gl/glfw/v3.4/glfw"

	"minofall/storage"
)

// remapped asks X, as GLFW names Caps Lock by its place whatever the keymap makes
// of it. Under Wayland it asks Xwayland, which has the compositor's keymap.
func remapped(scancode int) storage.Key {
	if glfw.GetPlatform() == glfw.PlatformWayland {
		scancode += 8 // X's codes start that far above the kernel's
	}
	const escape, backSpace, leftControl = 0xff1b, 0xff08, 0xffe3 // from X11/keysymdef.h
	switch C.keysymOf(C.int(scancode)) {
	case escape:
		return "Escape"
	case backSpace:
		return "BackSpace"
	case leftControl:
		return "LeftControl"
	}
	return ""
}
