package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"minofall/app/internal/cli"
	"minofall/app/internal/input"
	"minofall/app/internal/look"
	"minofall/app/internal/platform"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/sound"
	"minofall/app/internal/text"
	"minofall/storage"
)

// services is what the window makes once, for the router to hand to the screens that use it.
type services struct {
	store   *storage.Store
	profile *profile.Profile
	words   *text.Catalogue
	keymap  *input.Keymap
	sound   *sound.Player
}

// window is the app's one window. It keeps Fyne in step with the settings and the system.
type window struct {
	services
	app    fyne.App
	native fyne.Window
	device platform.Device
	shell  *shell.Shell
	router *router
	menu   *menu
	// size is the canvas's in the last frame.
	size fyne.Size
	// unchosen is the size that the window opened with, for as long as the player has chosen none.
	unchosen windowSize
}

// newWindow builds no screen yet: start does, once the window is open. Post is fyne.Do, except in tests.
func newWindow(app fyne.App, store *storage.Store, sounds *sound.Player, device platform.Device, post func(func())) *window {
	player := profile.New(store)
	settings := player.Settings()
	words := text.New(settings.Language, systemLocale())
	w := &window{services: services{store, player, words, input.NewKeymap(player, words), sounds}, app: app, device: device}
	w.applyTheme()
	w.applyVolume()
	player.OnChange(w.settingsChanged)

	w.native = app.NewWindow("Minofall")
	w.native.SetMaster()
	w.native.SetPadded(false)
	w.router = newRouter(w.services, shell.Config{Window: w.native, Device: device, Words: words, Keymap: w.keymap, Post: post})
	w.shell = w.router.shell
	w.menu = &menu{app: app, window: w.native, words: words, router: w.router, shell: w.shell, quit: w.quit, touch: device.Touch}
	w.router.showMenu, w.shell.OnMenu = w.menu.popUp, w.menu.popUp
	w.shell.OnShow = func() {
		if w.router.makeWayForPlay(); !device.Touch {
			w.menu.updateBar()
		}
	}
	if !device.Touch {
		w.menu.installBar()
		w.native.SetCloseIntercept(w.quit)
		w.native.SetOnDropped(w.openDropped)
		w.restoreSize()
	}
	app.Lifecycle().SetOnEnteredForeground(func() { w.shell.SetFocused(true) })
	app.Lifecycle().SetOnExitedForeground(func() {
		w.shell.SetFocused(false)
		w.interrupt()
	})
	return w
}

func systemLocale() string { return lang.SystemLocale().String() }

// start runs once the window is open.
func (w *window) start(launch cli.Launch) {
	matchRouter{w.router}.recoverMatches()
	w.open(launch)
	w.store.Attach(w.app.Preferences(), func(notice storage.Notice) {
		if w.shell.Closed() {
			fyne.LogError("Saving on the way out", notice.Err)
		}
		w.shell.Post(func() { w.shell.Dialogs.ShowNotice(notice) })
	})
	w.app.Settings().AddListener(func(fyne.Settings) { w.shell.Refresh() })
	w.shell.StartFrames(w.tick)
}

// takeOver does what a later launch was asked to, in this window.
func (w *window) takeOver(launch cli.Launch) {
	w.native.RequestFocus()
	if launch != (cli.Launch{}) {
		w.shell.Dialogs.Interrupt(func() { w.open(launch) })
	}
}

func (w *window) open(launch cli.Launch) {
	switch {
	case launch.Play != nil || launch.Race:
		playerRouter{w.router}.launchGame(launch)
	case launch.Replay != nil:
		w.router.ShowReplay(launch.Replay)
	default:
		w.shell.ReturnTo(w.shell.Showing()) // at the start, Home is not yet built
	}
	if launch.Fumen != "" && w.shell.Showing() == playRoute {
		w.router.sandbox.openFumen(launch.Fumen)
	}
	if launch.File != "" {
		w.router.openReplayAt(launch.File)
	}
}

// openDropped opens the first of the files that were dropped on the window.
func (w *window) openDropped(_ fyne.Position, files []fyne.URI) {
	if len(files) > 0 {
		w.takeOver(cli.Launch{File: files[0].Path()})
	}
}

func (w *window) tick() {
	if rotated := w.noteRotation(); w.device.System.Interrupted() || rotated {
		w.interrupt()
	}
	w.shell.Tick()
	w.rememberSize()
	w.warnWhileUnsaved()
}

// noteRotation reports whether a phone has been turned since the last frame.
func (w *window) noteRotation() bool {
	before, now := w.size, w.native.Canvas().Size()
	w.size = now
	return w.device.Touch && !before.IsZero() && (before.Width > before.Height) != (now.Width > now.Height)
}

// interrupt pauses and saves. It runs when the window loses the focus, and when a phone is put away, turned or called.
func (w *window) interrupt() {
	if w.shell.Closed() {
		return
	}
	w.shell.Suspend()
	if w.device.Touch {
		w.sound.Stop()
		w.store.Flush() // the system may end the process without another word
	}
}

func (w *window) settingsChanged(before storage.Settings) {
	now := w.profile.Settings()
	w.applyVolume()
	if now.Language != before.Language {
		w.words.SetLanguage(now.Language, systemLocale())
		w.applyTheme() // first, or Fyne would load a system font for the new words
		if !w.device.Touch {
			w.menu.installBar()
		}
		w.shell.Refresh()
	}
	if now.Theme != before.Theme {
		w.applyTheme()
	}
}

func (w *window) applyTheme() {
	w.app.Settings().SetTheme(look.New(w.words.Language(), w.profile.Settings().Theme, w.device.Touch))
}

func (w *window) applyVolume() {
	if settings := w.profile.Settings(); settings.Muted {
		w.sound.SetVolume(0)
		w.sound.SetMusicVolume(0)
	} else {
		w.sound.SetVolume(settings.Volume)
		w.sound.SetMusicVolume(settings.MusicVolume)
	}
}
