package app

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/sound"
	"minofall/engine"
	"minofall/storage"
)

type settingsTab uint8

const (
	generalTab settingsTab = iota
	handlingTab
	keysTab
	touchTab
)

// settingsScreen changes the settings, each of which applies at once.
type settingsScreen struct {
	still
	ui  *ui
	tab settingsTab
	// trial is the board for trying the handling, while that tab shows.
	trial *trialBoard
}

func (u *ui) showSettings() { visit(u, &settingsScreen{ui: u}) }

func (s *settingsScreen) build() fyne.CanvasObject {
	u := s.ui
	s.close()
	header := u.header(pageWidth, u.say("Settings"), u.newButton(u.say("Reset to defaults"), s.askReset))
	tabs := []settingsTab{generalTab, handlingTab, keysTab, touchTab}
	if u.touchOnly {
		tabs = []settingsTab{generalTab, handlingTab, touchTab}
	}
	bar := newTabs(u, tabs, func(tab settingsTab) string {
		return [...]string{u.say("General"), u.say("Handling"), u.say("Keys"), u.say("Touch")}[tab]
	}, &s.tab)
	body := [...]func() fyne.CanvasObject{s.general, s.handling, u.keyBindings, s.touch}[s.tab]()
	return page(tight(header, column(pageWidth, stacked(bar, tight()))), u.scrolling(pageWidth, body), nil)
}

func (s *settingsScreen) askReset() {
	u := s.ui
	u.confirm(u.say("Reset to defaults"), u.say("Every setting goes back to its default. Scores are kept."), u.say("Reset"), func() {
		u.changeSettings(func(settings *storage.Settings) {
			memory := settings.Memory
			*settings = storage.DefaultSettings()
			settings.Memory = memory
		})
		u.rebuild()
	})
}

// setter returns a callback that stores its argument in one field of the settings.
func setter[T any](u *ui, field func(*storage.Settings) *T) func(T) {
	return func(value T) { u.changeSettings(func(s *storage.Settings) { *field(s) = value }) }
}

func (u *ui) settingCheck(label string, field func(*storage.Settings) *bool) *check {
	return u.newCheck(label, *field(&u.settings), setter(u, field))
}

func settingChoice[T comparable](u *ui, label string, values []T, names map[T]string, field func(*storage.Settings) *T) fyne.CanvasObject {
	return labelled(label, newChoice(u, values, func(value T) string { return names[value] }, *field(&u.settings), setter(u, field)))
}

// dial is a slider under its name and its value.
type dial struct {
	name, about          string
	lowest, highest, now int
	write                func(int) string
	set                  func(int)
}

func (u *ui) newDial(d dial) fyne.CanvasObject {
	value := boldText(d.write(d.now), theme.TextSize(), theme.ColorNameForeground)
	heading := container.NewBorder(nil, nil, newText(d.name, theme.TextSize(), theme.ColorNameForeground), value)
	lines := tight(heading)
	if d.about != "" {
		lines.Add(flush(u.note(d.about)))
	}
	lines.Add(u.newSlider(d.lowest, d.highest, d.now, func(n int) {
		value.Text = d.write(n)
		heading.Refresh()
		d.set(n)
	}))
	return lines
}

func (s *settingsScreen) general() fyne.CanvasObject {
	u := s.ui
	type settings = storage.Settings
	counts := make(map[int]string)
	for _, n := range span(0, engine.MaxPreviews) {
		counts[n] = strconv.Itoa(n)
	}
	return stacked(
		onPanel(
			settingChoice(u, u.say("Language"),
				[]storage.Language{storage.LanguageSystem, storage.LanguageEnglish, storage.LanguageChinese},
				map[storage.Language]string{
					storage.LanguageSystem: u.say("System"), storage.LanguageEnglish: "English", storage.LanguageChinese: "简体中文",
				}, func(s *settings) *storage.Language { return &s.Language }),
			settingChoice(u, u.say("Theme"),
				[]storage.Theme{storage.ThemeDark, storage.ThemeLight, storage.ThemeSystem},
				map[storage.Theme]string{
					storage.ThemeDark: u.say("Dark"), storage.ThemeLight: u.say("Light"), storage.ThemeSystem: u.say("System"),
				}, func(s *settings) *storage.Theme { return &s.Theme }),
			settingChoice(u, u.say("Previews"), span(0, engine.MaxPreviews), counts, func(s *settings) *int { return &s.Previews }),
		),
		onPanel(tight(
			u.settingCheck(u.say("Ghost piece"), func(s *settings) *bool { return &s.Ghost }),
			u.settingCheck(u.say("Grid"), func(s *settings) *bool { return &s.Grid }),
			u.settingCheck(u.say("Colour-blind patterns"), func(s *settings) *bool { return &s.ColourBlind }),
			u.settingCheck(u.say("Reduce motion"), func(s *settings) *bool { return &s.ReduceMotion }),
		)),
		onPanel(tight(
			u.newDial(dial{
				name: u.say("Volume"), highest: storage.MaxVolume, now: u.settings.Volume,
				write: func(percent int) string { return strconv.Itoa(percent) + "%" },
				set: func(percent int) {
					u.changeSettings(func(s *settings) { s.Volume = percent })
					u.sound.Play(sound.Rotate)
				},
			}),
			u.settingCheck(u.say("Mute"), func(s *settings) *bool { return &s.Muted }),
		)),
	)
}

func (s *settingsScreen) handling() fyne.CanvasObject {
	u := s.ui
	now, most := u.settings.Handling, engine.MaxHandling()
	change := func(do func(*engine.Handling)) {
		u.changeSettings(func(s *storage.Settings) { do(&s.Handling) })
		if s.trial != nil { // Fyne goes on dragging a slider whose screen has closed
			s.trial.retune()
		}
	}
	delay := func(name, about string, field func(*engine.Handling) *engine.Millis) fyne.CanvasObject {
		return u.newDial(dial{
			name: name, about: about, highest: int(*field(&most)), now: int(*field(&now)),
			write: func(ms int) string { return u.say("%d ms", ms) },
			set:   func(ms int) { change(func(h *engine.Handling) { *field(h) = engine.Millis(ms) }) },
		})
	}
	// The engine's 0 is the fastest soft drop of all, so it stands at the top of the slider.
	instant := most.SDF + 1
	dials := onPanel(
		delay(u.say("Repeat delay (DAS)"), u.say("How long you hold a direction before it repeats."),
			func(h *engine.Handling) *engine.Millis { return &h.DAS }),
		delay(u.say("Repeat interval (ARR)"), u.say("The time between repeats. 0 slides to the wall at once."),
			func(h *engine.Handling) *engine.Millis { return &h.ARR }),
		u.newDial(dial{
			name: u.say("Soft drop"), about: u.say("How many times faster than gravity."),
			lowest: 1, highest: instant, now: (now.SDF+most.SDF)%instant + 1,
			write: func(factor int) string {
				if factor == instant {
					return u.say("Instant")
				}
				return strconv.Itoa(factor) + "×"
			},
			set: func(factor int) { change(func(h *engine.Handling) { h.SDF = factor % instant }) },
		}),
		delay(u.say("Drop guard"), u.say("Ignores a hard drop this soon after a piece locked by itself."),
			func(h *engine.Handling) *engine.Millis { return &h.Guard }),
	)
	s.trial = newTrialBoard(u)
	return tiles(280, 2, dials, s.trial.root)
}

func (s *settingsScreen) touch() fyne.CanvasObject {
	u := s.ui
	type settings = storage.Settings
	return stacked(
		onPanel(
			settingChoice(u, u.say("Play by"), []storage.TouchStyle{storage.TouchGestures, storage.TouchButtons},
				map[storage.TouchStyle]string{storage.TouchGestures: u.say("Gestures"), storage.TouchButtons: u.say("Buttons")},
				func(s *settings) *storage.TouchStyle { return &s.Touch }),
			u.newDial(dial{
				name: u.say("Drag for one column"), about: u.say("Shorter is more sensitive."),
				lowest: storage.MinDragStep, highest: storage.MaxDragStep, now: u.settings.DragStep,
				write: func(dp int) string { return strconv.Itoa(dp) + " dp" },
				set:   setter(u, func(s *settings) *int { return &s.DragStep }),
			}),
			u.settingCheck(u.say("Left-handed buttons"), func(s *settings) *bool { return &s.LeftHanded }),
		),
		onPanel(caption(u.say("GESTURES")), u.gestureGuide()),
	)
}

func (s *settingsScreen) tick(now time.Time) {
	if s.trial != nil {
		s.trial.tick(now)
	}
}

func (s *settingsScreen) keyDown(key storage.Key) bool { return s.trial != nil && s.trial.keyDown(key) }

func (s *settingsScreen) keyUp(key storage.Key) {
	if s.trial != nil {
		s.trial.keys.release(key)
	}
}

func (s *settingsScreen) suspend() {
	if s.trial != nil {
		s.trial.stop()
	}
}

func (s *settingsScreen) close() {
	if s.trial != nil {
		s.trial.session.Close()
		s.trial = nil
	}
}
