//go:build !mobile && !ios && (darwin || windows)

package platform

import "minofall/storage"

// remapped has nothing to tell: these systems remap a key before GLFW sees it.
func remapped(int) storage.Key { return "" }
