// Package app starts Minofall: its command line, its window, its menu, and the
// router that builds its screens. docs/architecture.md maps the packages beneath it.
package app

import (
	"errors"
	"fmt"
	"os"
	"sync"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"minofall/app/internal/cli"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/instance"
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
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, CatchSignals: console.CatchSignals,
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

// runWindow returns once the window has closed and everything is saved, or another has taken the launch.
func runWindow(metadata fyne.AppMetadata, launch cli.Launch) error {
	if err := platform.CheckDisplay(); err != nil {
		return err
	}
	dir, err := storage.Dir(metadata.ID)
	if err != nil {
		fyne.LogError("Playing without a folder to save in", err)
	}
	inbox, err := instance.Claim(dir, launch)
	if errors.Is(err, instance.ErrHandedOver) {
		_, err = fmt.Fprintln(os.Stderr, "minofall:", err)
		return err
	}
	if err != nil {
		fyne.LogError("Opening a window without handing over", err)
	}
	// The next launch waits for the inbox to close, by when the store is free.
	return errors.Join(showWindow(metadata, dir, launch, inbox), inbox.Close())
}

func showWindow(metadata fyne.AppMetadata, dir string, launch cli.Launch, inbox *instance.Inbox) error {
	// The store opens first: Fyne would panic on some damaged preferences, and overwrite the rest.
	store := storage.Open(dir)
	defer store.Close()
	if store.ReadOnly() {
		metadata.ID += ".guest" // even an idle Fyne app rewrites its preferences
		// A game that was handed to this window would not be saved.
		if err := inbox.Close(); err != nil {
			return err
		}
	}

	look.DropEmoji()
	fyneapp.SetMetadata(metadata)
	app := fyneapp.NewWithID(metadata.ID)
	w := newWindow(app, store, sound.Open(), platform.Detect(app.Driver()), fyne.Do)
	platform.SkipSaveAtExit(app.Lifecycle())
	// Android starts the app again in the same process, when it has only ended the activity.
	app.Lifecycle().SetOnStarted(sync.OnceFunc(func() {
		w.keymap.Layout = keyboard.On(platform.DetectKeyboard(w.native))
		w.start(launch)
		if err := inbox.Serve(w.shell.Post, w.takeOver); err != nil {
			fyne.LogError("Leaving later launches to open windows of their own", err)
		}
	}))
	w.native.ShowAndRun()
	// SIGTERM skips the close intercept and OnStopped is not dependable, but every way out comes here.
	err := inbox.Stop()
	w.shell.Close()
	return errors.Join(err, w.sound.Close())
}
