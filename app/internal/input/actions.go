package input

import (
	"minofall/app/internal/text"
	"minofall/storage"
)

// NamedAction is an action and what the player knows it as.
type NamedAction struct {
	Action storage.Action
	Name   text.Phrase
}

// Moves lists the actions that a seat of a duel has keys for.
func Moves() []NamedAction {
	return []NamedAction{
		{storage.ActionLeft, "Move left"},
		{storage.ActionRight, "Move right"},
		{storage.ActionSoftDrop, "Soft drop"},
		{storage.ActionHardDrop, "Hard drop"},
		{storage.ActionClockwise, "Turn clockwise"},
		{storage.ActionAnticlockwise, "Turn anticlockwise"},
		{storage.ActionHalfTurn, "Half turn"},
		{storage.ActionHold, "Hold"},
	}
}

// Actions lists all that a key can be bound to, in the order shown.
func Actions() []NamedAction {
	return append(Moves(), []NamedAction{
		{storage.ActionPause, "Pause"},
		{storage.ActionRestart, "Restart"},
		{storage.ActionUndo, "Undo"},
		{storage.ActionRedo, "Redo"},
		{storage.ActionHint, "Hint"},
		{storage.ActionSolve, "Answer / All clear"},
		{storage.ActionEdit, "Edit the sandbox"},
		{storage.ActionFullScreen, "Full screen"},
	}...)
}

// ActionName returns what the player knows an action as.
func ActionName(action storage.Action) text.Phrase {
	for _, named := range Actions() {
		if named.Action == action {
			return named.Name
		}
	}
	return text.Phrase(action)
}
