package play

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/sound"
	"minofall/app/internal/text"
	"minofall/storage"
)

// settleTime keeps a second hard drop, made in haste, from pressing a verdict's button.
const settleTime = 350 * time.Millisecond

// summary is the prompt of a try that has ended.
func (t *trial) summary() (string, fyne.ThemeColorName) {
	switch {
	case !t.task.IsDrill():
		return t.task.Title, theme.ColorNameForeground
	case t.ending.solved:
		return t.ending.Notes[0], theme.ColorNameSuccess
	}
	return t.ending.Notes[0], theme.ColorNameError
}

// playSounds spares a drill, which ends every second, the flourish of a game's end.
func (t *trial) playSounds(justEnded bool) {
	switch s := t.screen; {
	case !justEnded || !t.task.IsDrill():
		s.stage.PlaySounds(s.Sound)
	case t.ending.solved:
		s.Sound.Play(sound.Single)
	default:
		s.Sound.Play(sound.Lock)
	}
}

// dress puts on a new stage what the last one showed.
func (t *trial) dress() {
	if t.task.IsDrill() {
		t.screen.stage.Outline(t.task.Target)
	}
	if t.showsVerdict() {
		t.showVerdict()
	}
}

func (t *trial) showVerdict() {
	s, end := t.screen, t.ending
	b := s.builder
	heading, colour := b.Say("Solved!"), theme.ColorNameSuccess
	if !end.solved {
		heading, colour = b.Say("Missed"), theme.ColorNameError
	}
	parts := []fyne.CanvasObject{kit.Fitted(kit.Centred(kit.BoldText(heading, 22, colour)))}
	notes := end.Notes
	if t.hopeless {
		notes = append([]string{b.Say("The goal is out of reach now.")}, notes...)
	}
	for _, note := range notes {
		label := b.Paragraph(note)
		label.Alignment = fyne.TextAlignCenter
		parts = append(parts, kit.Unpadded(label))
	}
	choices := t.choices(b)
	main := choices[0].As(widget.HighImportance)
	parts = append(parts, main)
	for pair := range slices.Chunk(choices[1:], 2) {
		var row []fyne.CanvasObject
		for _, choice := range pair {
			row = append(row, choice)
		}
		parts = append(parts, kit.Row(row...))
	}
	end.showing = true
	s.stage.ShowVerdict(kit.OnEdgedPanel(parts...))
	s.page.SetMain(main)
	s.page.FocusMain()
}

// choices has the likeliest first.
func (t *trial) choices(b *kit.Builder) (choices []*kit.Button) {
	s, end := t.screen, t.ending
	offer := func(offered bool, label text.Phrase, action storage.Action, do func()) {
		if offered {
			choices = append(choices, b.Button(s.withKey(label, action), do))
		}
	}
	hasNext := end.Next != nil
	offer(end.solved && hasNext, "Next", "", t.goOn)
	offer(end.solved && !hasNext, "Done", "", s.host.Close)
	offer(!end.solved || !hasNext, "Retry", storage.ActionRestart, s.Restart)
	offer(!end.solved, "Undo", storage.ActionUndo, t.takeBack)
	offer(!end.solved && t.answer != nil, "Answer", storage.ActionSolve, t.showAnswer)
	offer(!end.solved && hasNext, "Skip", "", t.goOn)
	offer(end.solved, "Replay", "", func() { t.Watch(end.game) })
	offer(end.solved && end.Keep != nil, "Add to my puzzles", "", func() { end.Keep(s.host) })
	offer(!end.solved || hasNext, "Back", "", s.host.Close)
	return choices
}

// press takes a key once the try has ended, and reports false to leave it to the verdict's buttons.
func (t *trial) press(key storage.Key, action storage.Action) bool {
	switch {
	case action == storage.ActionUndo:
		t.takeBack()
	case action == storage.ActionSolve && t.answer != nil:
		t.showAnswer()
	default:
		return key != keyboard.Escape && (!t.ending.showing || time.Since(t.ending.at) < settleTime)
	}
	return true
}
