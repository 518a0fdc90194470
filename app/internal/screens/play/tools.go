package play

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// tools is the buttons and keys of a mode that has no hurry: Undo and Hint, and those that its kind of game adds.
type tools struct {
	session *engine.Session
	keys    *input.Keys
	adviser *adviser

	list []tool
	// undone is set once a move has been taken back.
	undone bool
}

type tool struct {
	label text.Phrase
	// icon takes the label's place in a narrow row of many tools.
	icon   fyne.ThemeIconName
	action storage.Action
	do     func()
	button *kit.Button
}

// toolsOf returns nil for a game that has none.
func toolsOf(s *Screen) *tools {
	if !s.setup.Mode.AllowsUndo() || s.Attempt != nil || s.trial != nil && s.trial.task.IsDrill() {
		return nil
	}
	t := &tools{session: s.Session, keys: s.people[0].keys, adviser: s.adviser}
	t.list = []tool{
		{label: "Undo", icon: theme.IconNameContentUndo, action: storage.ActionUndo, do: t.takeBack},
		{label: "Redo", icon: theme.IconNameContentRedo, action: storage.ActionRedo, do: t.putBack},
		{label: "Hint", action: storage.ActionHint, do: s.adviser.askHint},
	}
	if s.Editor != nil {
		t.list = append(t.list,
			tool{label: "All clear", action: storage.ActionSolve, do: s.adviser.findPerfectClear},
			tool{label: "Edit", action: storage.ActionEdit, do: s.Editor.Edit},
		)
	}
	if s.trial != nil && s.trial.answer != nil {
		t.list = append(t.list, tool{label: "Answer", action: storage.ActionSolve, do: s.trial.showAnswer})
	}
	if s.trial != nil {
		t.list = append(t.list, tool{label: "Retry", action: storage.ActionRestart, do: s.Restart})
	}
	return t
}

func (t *tools) buttons(b *kit.Builder, withKey func(text.Phrase, storage.Action) string) (buttons []stage.Tool) {
	const mostInFull = 3
	for i := range t.list {
		tool := &t.list[i]
		tool.button = b.Button("", tool.do)
		label := withKey(tool.label, tool.action)
		shown := stage.Tool{Button: tool.button, Label: label, ShortLabel: label}
		if len(t.list) > mostInFull {
			shown.ShortLabel, shown.ShortIcon = b.Say(tool.label), tool.icon
		}
		buttons = append(buttons, shown)
	}
	return buttons
}

func (t *tools) update(view *engine.View) {
	for _, tool := range t.list {
		spent := tool.action == storage.ActionUndo && !view.CanUndo || tool.action == storage.ActionRedo && !view.CanRedo
		tool.button.SetEnabled(view.Phase == engine.Running && !spent)
	}
}

// press reports whether the action is one of the tools.
func (t *tools) press(action storage.Action) bool {
	for _, tool := range t.list {
		if tool.action == action {
			tool.do()
			return true
		}
	}
	return false
}

func (t *tools) takeBack() {
	if view := viewOf(t.session); view.CanUndo {
		t.undone = true
		t.step(t.session.Undo)
	}
}

func (t *tools) putBack() {
	if view := viewOf(t.session); view.CanRedo {
		t.step(t.session.Redo)
	}
}

// step presses again what the player still holds, as an undo or a redo releases every button.
func (t *tools) step(undoOrRedo func()) {
	undoOrRedo()
	t.adviser.stage.Jump()
	t.adviser.forget()
	t.keys.PressHeld()
}

// viewOf asks the session, as a key may have locked a piece since the last frame.
func viewOf(session *engine.Session) (view engine.View) {
	session.View(&view)
	return view
}
