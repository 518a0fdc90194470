package storage

// Action is something that a key can be bound to.
type Action string

// The actions.
const (
	ActionLeft          Action = "left"
	ActionRight         Action = "right"
	ActionSoftDrop      Action = "soft_drop"
	ActionHardDrop      Action = "hard_drop"
	ActionClockwise     Action = "clockwise"
	ActionAnticlockwise Action = "anticlockwise"
	ActionHalfTurn      Action = "half_turn"
	ActionHold          Action = "hold"
	ActionPause         Action = "pause"
	ActionRestart       Action = "restart"
	ActionUndo          Action = "undo"
	ActionRedo          Action = "redo"
	ActionHint          Action = "hint"
	ActionFullScreen    Action = "full_screen"
	ActionSolve         Action = "solve"
	ActionEdit          Action = "edit"
)

// actions returns them all. Of two that are bound to one key, the earlier owns it.
func actions() []Action {
	return append(moveActions(), ActionPause, ActionRestart, ActionUndo, ActionRedo, ActionHint, ActionFullScreen, ActionSolve, ActionEdit)
}

// moveActions returns those that move a piece.
func moveActions() []Action {
	return []Action{ActionLeft, ActionRight, ActionSoftDrop, ActionHardDrop, ActionClockwise, ActionAnticlockwise, ActionHalfTurn, ActionHold}
}

func defaultKeys() Bindings {
	return Bindings{
		ActionLeft:          {"Left"},
		ActionRight:         {"Right"},
		ActionSoftDrop:      {"Down"},
		ActionHardDrop:      {"Space"},
		ActionClockwise:     {"Up", "X"},
		ActionAnticlockwise: {"Z"},
		ActionHalfTurn:      {"A"},
		ActionHold:          {"C", "Shift"},
		ActionPause:         {"P", "Escape"},
		ActionRestart:       {"R", "O"},
		ActionUndo:          {"U", "BackSpace"},
		ActionRedo:          {"Y"},
		ActionHint:          {"H"},
		ActionFullScreen:    {"F11"},
		ActionSolve:         {"F"},
		ActionEdit:          {"E"},
	}
}
