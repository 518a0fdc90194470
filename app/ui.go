package app

import (
	"runtime"
	"sync"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/lang"

	"minofall/app/internal/cli"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/look"
	"minofall/app/internal/sound"
	"minofall/app/internal/text"
	"minofall/storage"
	"minofall/widgets"
)

// The window never shrinks below what a small phone has, either way up.
const minWindowWidth, minWindowHeight = 320, 300

// ui is the window and all that its screens share. It belongs to the UI thread.
type ui struct {
	app    fyne.App
	window fyne.Window
	store  *storage.Store
	sound  *sound.Player

	settings storage.Settings
	words    *text.Catalogue
	keyboard keyboard.Keyboard
	// touchOnly is set on a phone or tablet.
	touchOnly bool
	// stalls is set where the system stops the UI thread for a menu or a dragged title bar.
	stalls bool

	// background runs work off the UI thread, then what it returns on it.
	background func(work func() (then func()))
	working    sync.WaitGroup
	closed     atomic.Bool

	screens []screen // the last one is showing
	frame   *fyne.Container
	banner  *banner
	dialogs []modal
	focus   focusState
	pacer   pacer
	// onStart is what must wait until the window is open.
	onStart func()
}

func newUI(app fyne.App, store *storage.Store, player *sound.Player) *ui {
	u := &ui{
		app: app, store: store, sound: player, settings: store.Settings(),
		touchOnly: app.Driver().Device().IsMobile(),
		stalls:    runtime.GOOS == "darwin" || runtime.GOOS == "windows",
	}
	u.background = func(work func() func()) {
		u.working.Go(func() { u.do(work()) })
	}
	return u
}

// do is fyne.Do, except that it drops f once the window has closed: Fyne would
// then run f on the caller's goroutine, with no screen left to show anything on.
func (u *ui) do(f func()) {
	fyne.Do(func() {
		if !u.closed.Load() {
			f()
		}
	})
}

// prepare makes the window, with the first screen in it.
func (u *ui) prepare(launch cli.Launch) {
	u.app.Settings().SetTheme(look.New(u.settings.Theme, u.touchOnly))
	u.sound.SetVolume(audibleVolume(u.settings))
	u.window = u.app.NewWindow("Minofall")
	u.window.SetMaster()
	u.window.SetPadded(false)
	u.loadLanguage()

	u.frame = container.NewStack()
	u.banner = newBanner(u)
	u.window.SetContent(atLeast(fyne.NewSize(minWindowWidth, minWindowHeight),
		container.NewBorder(nil, u.banner.root, nil, nil, u.frame)))
	if memory := u.settings.Memory; !u.touchOnly {
		u.window.Resize(fyne.NewSize(float32(memory.WindowWidth), float32(memory.WindowHeight)))
	}
	u.listenToKeys()
	u.app.Lifecycle().SetOnExitedForeground(u.leaveForeground)

	u.screens = []screen{&homeScreen{ui: u}}
	u.onStart = u.show
	switch {
	case launch.Play != nil:
		u.onStart = func() { u.startGame(*launch.Play) }
	case launch.Replay != nil:
		u.onStart = func() { u.push(newReplayScreen(u, launch.Replay)) }
	}
}

// start runs once the window is open.
func (u *ui) start() {
	u.onStart()
	u.store.Attach(u.app.Preferences(), func(notice storage.Notice) {
		if u.closed.Load() {
			fyne.LogError("Saving on the way out", notice.Err)
		}
		u.do(func() { u.tell(notice) })
	})
	u.app.Settings().AddListener(func(fyne.Settings) { u.rebuild() })
	u.startFrames()
}

func (u *ui) rememberWindowSize() {
	size, memory := u.window.Canvas().Size(), u.settings.Memory
	width, height := int(size.Width+0.5), int(size.Height+0.5)
	if u.touchOnly || u.window.FullScreen() || width < minWindowWidth || height < minWindowHeight {
		return
	}
	if width != memory.WindowWidth || height != memory.WindowHeight {
		u.remember(func(m *storage.Memory) { m.WindowWidth, m.WindowHeight = width, height })
	}
}

// leaveForeground runs when the window loses the focus, or a phone puts the app away.
func (u *ui) leaveForeground() {
	if u.closed.Load() {
		return
	}
	u.top().suspend()
	if u.touchOnly {
		u.store.Flush() // the system may end the process without another word
	}
}

// shutDown closes every screen, which saves a game in progress, and lets an export finish.
func (u *ui) shutDown() {
	u.closed.Store(true)
	u.closeScreensAbove(0)
	u.working.Wait()
}

func (u *ui) say(phrase text.Phrase, values ...any) string { return u.words.Say(phrase, values...) }

func (u *ui) loadLanguage() {
	u.words = text.New(u.settings.Language, lang.SystemLocale().String())
	u.installMenu()
}

// changeSettings stores a change, and applies it at once.
func (u *ui) changeSettings(change func(*storage.Settings)) {
	before := u.settings
	change(&u.settings)
	u.store.SetSettings(u.settings)
	u.sound.SetVolume(audibleVolume(u.settings))
	if u.settings.Language != before.Language {
		u.loadLanguage()
		u.rebuild()
	}
	if u.settings.Theme != before.Theme {
		u.app.Settings().SetTheme(look.New(u.settings.Theme, u.touchOnly))
	}
}

func (u *ui) remember(change func(*storage.Memory)) {
	u.changeSettings(func(s *storage.Settings) { change(&s.Memory) })
}

func audibleVolume(s storage.Settings) int {
	if s.Muted {
		return 0
	}
	return s.Volume
}

func (u *ui) boardStyle() widgets.Style {
	s := u.settings
	return widgets.Style{Ghost: s.Ghost, Grid: s.Grid, Patterns: s.ColourBlind, Effects: !s.ReduceMotion}
}
