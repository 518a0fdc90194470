//go:build android || darwin || js || windows

package sound

// probeDevice has nothing to do here: oto fails quietly on these systems.
func probeDevice() bool {
	return true
}
