package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	settings, names := s.Profile.Settings(), modes.NamesIn(b.Words)
	controls := &stage.Controls{
		Pause: b.Button("", s.togglePause), PausePanel: s.pausePanel(b),
		PauseLabel: s.withKey("Pause", storage.ActionPause), ResumeLabel: s.withKey("Resume", storage.ActionPause),
	}
	if b.Touch {
		controls.Menu = b.MenuButton(s.Nav.ShowMenu)
	}
	if s.tools != nil {
		controls.Tools = s.tools.buttons(b, s.withKey)
	}
	if err := s.Session.Controls(s.seat).SetHandling(settings.Handling); err != nil {
		fyne.LogError("Keeping the game's handling", err)
	}
	s.buildSources(b, settings)
	controls.Touch, s.vibrates = s.touch, settings.Haptics && !s.watching

	s.phase() // which brings the view up to date
	s.page, s.moves = b.Page(), movesOf(s.view.Board(s.seat))
	title := names.Title(s.setup)
	if s.Attempt != nil {
		title = b.Say("Try again") + " · " + b.Say("Piece %d", s.origin.Summary().Pieces+1)
	}
	s.stage = stage.New(b, stage.Config{
		Setup: s.setup, Title: title, Cheer: b.Say(modes.Describe(s.setup.Mode).Completed),
		Seats: names.Seats(s.setup), Gauges: s.gauges(), Settings: settings, Controls: controls, Hints: s.hints(),
	}, &s.view)
	if s.tools != nil {
		s.tools.stage = s.stage
		s.tools.update(&s.view)
	}
	if s.view.Phase == engine.Paused {
		b.SetMain(s.resumeButton)
	}
	return s.stage.Root
}

func (s *Screen) buildSources(b *kit.Builder, settings storage.Settings) {
	if s.touch != nil {
		s.touch.Reset() // its fingers will lift from a surface that is gone
	}
	s.touch, s.sources = nil, []input.Source{s.keys}
	// On the desktop a click on the window is seldom meant as a move.
	if !s.watching && (b.Touch || settings.MousePlay || settings.Touch == storage.TouchButtons) {
		s.touch = input.NewTouch(b, s.Session, s.seat, s.setup.Rules.Traits(), settings)
		s.touch.OnInput = s.host.NoteInput
		s.sources = append(s.sources, s.touch)
	}
}

func (s *Screen) pausePanel(b *kit.Builder) *fyne.Container {
	s.resumeButton = b.Button(b.Say("Resume"), s.Resume).As(widget.HighImportance)
	leave := b.Button(b.Say("Home"), s.Nav.ShowHome)
	if s.Attempt != nil {
		leave = b.Button(b.Say("Give up"), s.host.Close)
	}
	panel := kit.OnPanel(
		kit.Centred(kit.BoldText(b.Say("Paused"), 22, theme.ColorNameForeground)),
		s.resumeButton,
		b.Button(b.Say("Restart"), s.Restart),
		b.Button(b.Say("Settings"), s.Nav.ShowSettings),
		leave,
	)
	panel.Objects[0] = kit.EdgedPanel() // beside a narrow board it lies over other panels
	return panel
}

// withKey adds an action's first key to a button's label, where there is a keyboard.
func (s *Screen) withKey(label text.Phrase, action storage.Action) string {
	if keys := s.Keymap.Labels(action); len(keys) > 0 && !s.host.Device.Touch {
		return s.host.Words.Say(label) + " (" + keys[0] + ")"
	}
	return s.host.Words.Say(label)
}
