//go:build android || darwin || js || windows

package platform

// HasAudioDevice has nothing to do here: oto fails quietly on these systems.
func HasAudioDevice() bool {
	return true
}
