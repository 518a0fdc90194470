// Package app is Minofall's screens, menus, controls and command line.
package app

import (
	"fmt"
	"os"
	"sync"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"minofall/app/internal/cli"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/look"
	"minofall/app/internal/platform"
	"minofall/app/internal/platform/console"
	"minofall/app/internal/sound"
	"minofall/storage"
)

// Main runs the program, given the text of FyneApp.toml, the icon and the
// arguments after the program's name. It returns the exit status.
func Main(manifest string, icon []byte, args []string) int {
	metadata, err := readManifest(manifest, icon)
	if err == nil {
		err = console.Attach()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "minofall:", err)
		return 1
	}
	return cli.Program{
		Version: metadata.Version, AppID: metadata.ID,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		OpenWindow: func(launch cli.Launch) error { return runWindow(metadata, launch) },
	}.Run(args)
}

func readManifest(text string, icon []byte) (fyne.AppMetadata, error) {
	var manifest struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if _, err := toml.Decode(text, &manifest); err != nil {
		return fyne.AppMetadata{}, fmt.Errorf("reading FyneApp.toml: %w", err)
	}
	details := manifest.Details
	return fyne.AppMetadata{
		ID: details.ID, Name: details.Name, Version: details.Version, Build: details.Build,
		Icon: fyne.NewStaticResource("Icon.png", icon), Migrations: manifest.Migrations,
	}, nil
}

// runWindow shows the window, and returns once it has closed and everything is saved.
func runWindow(metadata fyne.AppMetadata, launch cli.Launch) error {
	if err := platform.CheckDisplay(); err != nil {
		return err
	}
	// The store opens first: Fyne would panic on some damaged preferences, and overwrite the rest.
	dir, err := storage.Dir(metadata.ID)
	if err != nil {
		fyne.LogError("Playing without a folder to save in", err)
	}
	store := storage.Open(dir)
	defer store.Close()
	if store.ReadOnly() {
		metadata.ID += ".guest" // even an idle Fyne app rewrites its preferences
	}

	look.DropEmoji()
	fyneapp.SetMetadata(metadata)
	u := newUI(fyneapp.NewWithID(metadata.ID), store, sound.Open())
	u.pacer.awaitEvents = platform.Detect(u.app.Driver()).AwaitEvents
	platform.SkipSaveAtExit(u.app.Lifecycle())
	u.prepare(launch)
	// Android starts the app again in the same process, when it has only ended the activity.
	u.app.Lifecycle().SetOnStarted(sync.OnceFunc(func() {
		u.keyboard = keyboard.Detect()
		u.start()
	}))
	u.window.ShowAndRun()
	// SIGTERM skips the close intercept and OnStopped is not dependable, but every way out comes here.
	u.shutDown()
	return u.sound.Close()
}
