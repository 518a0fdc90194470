package play

import (
	"cmp"
	"slices"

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
	settings := settingsOf(s)
	controls := &stage.Controls{
		Pause: b.Button("", s.togglePause), PausePanel: pausePanel(s, b),
		PauseLabel: s.withKey("Pause", storage.ActionPause), ResumeLabel: s.withKey("Resume", storage.ActionPause),
	}
	if b.Touch {
		controls.Menu = b.MenuButton(s.Nav.ShowMenu)
	}
	if s.tools != nil {
		controls.Tools = s.tools.buttons(b, s.withKey)
	}
	s.people.takeSettings(s)
	buildSources(s, b, settings)
	controls.Touch, s.vibrates = s.touch, settings.Haptics && !s.watching && !s.people.areTwo()

	s.phase() // which brings the view up to date
	s.builder, s.page = b, b.Page()
	for _, p := range s.people {
		p.tutor.moves = movesOf(s.view.Board(p.seat))
	}
	config, prompts := stageOf(s)
	config.Settings, config.Controls = settings, controls
	s.stage, s.prompter = stage.New(b, config, &s.view), prompter{words: b.Words, lines: prompts}
	s.adviser.stage = s.stage
	if s.adviser.forget(); s.Editor != nil {
		s.adviser.dropGuide()
	}
	if s.showHelp(); s.trial != nil {
		s.trial.dress()
	}
	if s.view.Phase == engine.Paused {
		b.SetMain(s.resumeButton)
	}
	return s.stage.Root
}

// settingsOf gives a drill on-screen buttons, as gestures have no presses to count.
func settingsOf(s *Screen) storage.Settings {
	settings := s.Profile.Settings()
	if s.trial != nil && s.trial.task.IsDrill() && s.host.Device.Touch {
		settings.Touch = storage.TouchButtons
	}
	return settings
}

// stageOf returns what the kind of game shows, and its prompt for each goal.
func stageOf(s *Screen) (config stage.Config, prompts []string) {
	words, names := s.host.Words, modes.NamesIn(s.host.Words)
	config = names.Stage(s.setup)
	config.Title, config.Cheer, config.Gauges = names.Title(s.setup), words.Say(modes.DescribeGame(s.setup).Completed), withRecords(s, config.Gauges)
	for _, p := range s.people {
		config.Seats[p.seat].Hints, config.Seats[p.seat].HintsUsed = p.tutor.hints(), p.tutor.used()
	}
	switch {
	case s.Attempt != nil:
		config.Title = words.Say("Try again") + " · " + words.Say("Piece %d", s.origin.Figures().Pieces+1)
		if config.Between = nil; s.seat != engine.FirstSeat {
			slices.Reverse(config.Seats)
		}
		prompts = []string{words.Say("Find a better place for this piece")}
	case s.trial != nil:
		s.trial.task = s.trial.Task()
		config.Title, config.Gauges, prompts = s.trial.task.Title, s.trial.task.Gauges, s.trial.task.Prompts
	case s.Editor != nil:
		prompts = []string{words.Say("Press Edit to change the board or the pieces")}
	}
	config.Prompt = cmp.Or(prompts...)
	return config, prompts
}

func buildSources(s *Screen, b *kit.Builder, settings storage.Settings) {
	if s.touch != nil {
		s.touch.Reset() // its fingers will lift from a surface that is gone
	}
	s.touch, s.sources = nil, nil
	for _, p := range s.people {
		s.sources = append(s.sources, p.keys)
	}
	// On the desktop a click on the window is seldom meant as a move, and two cannot share the mouse.
	byMouse := (settings.MousePlay || settings.Touch == storage.TouchButtons) && !s.people.areTwo()
	if !s.watching && (b.Touch || byMouse) {
		s.touch = input.NewTouch(b, s.Session, s.people.seats(), s.setup.Traits(), settings)
		s.touch.OnInput = s.host.NoteInput
		s.sources = append(s.sources, s.touch)
	}
}

func pausePanel(s *Screen, b *kit.Builder) *fyne.Container {
	s.resumeButton = b.Button(b.Say("Resume"), s.Resume).As(widget.HighImportance)
	leave := b.Button(b.Say("Home"), s.Nav.ShowHome)
	if s.Attempt != nil || s.trial != nil {
		leave = b.Button(b.Say("Back"), s.host.Close)
	}
	rows := []fyne.CanvasObject{
		kit.Centred(kit.BoldText(b.Say("Paused"), 22, theme.ColorNameForeground)),
		s.resumeButton,
		b.Button(b.Say("Restart"), s.Restart),
		b.Button(b.Say("Settings"), s.Nav.ShowSettings),
	}
	if s.people.areTwo() {
		rows = append(rows, b.Button(b.Say("Controls"), func() { s.Matches.ShowSeats(s.setup.Players) }))
	}
	return kit.OnEdgedPanel(append(rows, leave)...) // beside a narrow board it lies over other panels
}

// withKey adds an action's first key to a button's label, where there is a keyboard.
func (s *Screen) withKey(label text.Phrase, action storage.Action) string {
	if keys := s.Keymap.Labels(action); len(keys) > 0 && !s.host.Device.Touch {
		return s.host.Words.Say(label) + " (" + keys[0] + ")"
	}
	return s.host.Words.Say(label)
}
