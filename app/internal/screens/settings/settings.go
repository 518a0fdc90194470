// Package settings is the screens that change the settings and a duel's seats. Each change applies at once.
package settings

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/input"
	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/sound"
	"minofall/app/internal/text"
	"minofall/storage"
)

type tab uint8

const (
	generalTab tab = iota
	lookTab
	handlingTab
	keysTab
	padTab
	touchTab
)

// base is what Settings and Seats both work with.
type base struct {
	host    *shell.Host
	profile *profile.Profile
	keymap  *input.Keymap
}

// Screen is Settings.
type Screen struct {
	base
	sound *sound.Player

	tab tab
	// preview is set while the Handling tab shows.
	preview *handlingPreview
	page    *kit.Page
	// pads is those that the Gamepad tab lists, and clearers empties each of its slots.
	pads     []input.Pad
	clearers map[fyne.Focusable]func()
}

// New returns Settings, on its first tab.
func New(host *shell.Host, player *profile.Profile, keymap *input.Keymap, sounds *sound.Player) *Screen {
	return &Screen{base: base{host, player, keymap}, sound: sounds}
}

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	s.Close()
	s.page, s.clearers = b.Page(), map[fyne.Focusable]func(){}
	header := b.Header(kit.WidePageWidth, b.Say("Settings"), s.host.Close)
	tabs := []tab{generalTab, lookTab, handlingTab, keysTab, padTab, touchTab}
	if b.Touch {
		tabs = []tab{generalTab, lookTab, handlingTab, touchTab}
	}
	name := func(t tab) string {
		return b.Say([...]text.Phrase{"General", "Look", "Handling", "Keys", "Gamepad", "Touch"}[t])
	}
	bar := kit.Tabs(b, tabs, name, s.tab, func(chosen tab) {
		s.tab = chosen
		s.host.Reset()
	})
	body := [...]func(*kit.Builder) fyne.CanvasObject{s.general, s.look, s.handling, s.keys, s.pad, s.touch}[s.tab](b)
	if s.tab != lookTab { // which scrolls only a part of itself
		body = b.Scrolling(kit.WidePageWidth, body)
	}
	return kit.Frame(kit.TightVBox(header, kit.Column(kit.WidePageWidth, kit.VBox(bar, kit.TightVBox()))), body, nil)
}

func (s *Screen) askReset() {
	s.host.Dialogs.Confirm("Reset to defaults", "Every setting goes back to its default. Scores are kept.", "Reset", func() {
		s.profile.Change(func(settings *storage.Settings) {
			memory := settings.Memory
			*settings = storage.DefaultSettings()
			settings.Memory = memory
		})
		s.host.Refresh()
	})
}

// Tick implements shell.Ticker.
func (s *Screen) Tick(now time.Time) {
	if s.preview != nil {
		s.preview.tick(now)
	}
	if s.tab == padTab && !s.host.HasOverlay() && !slices.Equal(s.pads, s.host.Presses.Pads()) {
		s.host.Refresh()
	}
}

// Pace implements shell.Paced.
func (s *Screen) Pace() shell.Pace { return shell.SteadyIf(s.InPlay()) }

// InPlay implements shell.Playable.
func (s *Screen) InPlay() bool { return s.preview != nil && s.preview.running }

// KeyDown implements shell.KeyDownHandler.
func (s *Screen) KeyDown(key storage.Key) bool {
	if clearSlot, onSlot := s.clearers[s.page.Focused()]; onSlot && key == gamepad.X {
		clearSlot()
		return true
	}
	return s.preview != nil && s.preview.keyDown(key)
}

// KeyUp implements shell.KeyUpHandler.
func (s *Screen) KeyUp(key storage.Key) {
	if s.preview != nil {
		s.preview.keys.Release(key)
	}
}

// Suspend implements shell.Suspender.
func (s *Screen) Suspend() {
	s.sound.StopMusic()
	if s.preview != nil {
		s.preview.stop()
	}
}

// Close implements shell.Closer.
func (s *Screen) Close() {
	s.sound.StopMusic()
	if s.preview != nil {
		s.preview.session.Close()
		s.preview = nil
	}
}
