package storage

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// Dir returns the folder in which Fyne keeps the app's preferences.json. Fyne
// only tells that once it has loaded the file, which is too late to check it.
func Dir(appID string) (string, error) {
	dir, err := platformDir(runtime.GOOS, appID)
	if err != nil {
		return "", fmt.Errorf("finding the folder for scores and settings: %w", err)
	}
	return dir, nil
}

func platformDir(system, appID string) (string, error) {
	if ciBuild || mobileBuild && system != "android" && system != "ios" && system != "windows" {
		return filepath.Join(os.TempDir(), "fyne-test", appID), nil
	}
	// A phone gives each app a sandbox, so there the path has no app ID.
	switch system {
	case "android":
		return under(androidFilesDir, "fyne")
	case "ios":
		return under(os.UserHomeDir, "Documents", "fyne")
	case "darwin":
		return under(os.UserHomeDir, "Library", "Preferences", "fyne", appID)
	case "windows":
		return under(os.UserHomeDir, "AppData", "Roaming", "fyne", appID)
	}
	return under(os.UserConfigDir, "fyne", appID)
}

func under(findRoot func() (string, error), names ...string) (string, error) {
	root, err := findRoot()
	if err != nil {
		return "", err
	}
	return filepath.Join(root, filepath.Join(names...)), nil
}

// androidFilesDir reads what Fyne's native code sets before main starts.
func androidFilesDir() (string, error) {
	if dir := os.Getenv("FILESDIR"); dir != "" {
		return dir, nil
	}
	return "", errors.New("$FILESDIR is not defined")
}
