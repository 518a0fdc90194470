package platform

import "runtime"

// SystemKeepsOneInstance reports whether the system itself brings a running app
// forward rather than start it again, as a phone's does.
func SystemKeepsOneInstance() bool { return runtime.GOOS == "android" || runtime.GOOS == "ios" }
