package input

import (
	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// Hint tells how to do one thing, by one of Keys, Buttons or Gesture.
type Hint struct {
	ID      storage.Hints
	Does    text.Phrase
	Keys    []string
	Buttons []look.Icon
	Gesture text.Phrase
}

// allowedBy leaves out the moves that a rule set lacks.
func allowedBy(rules engine.Traits, hints ...Hint) (allowed []Hint) {
	for _, hint := range hints {
		if (hint.ID != storage.HintHardDrop || rules.HardDrop) && (hint.ID != storage.HintHold || rules.Hold) {
			allowed = append(allowed, hint)
		}
	}
	return allowed
}

// Hints names the first key of each action that a beginner needs, if it has one.
func (m *Keymap) Hints(rules engine.Traits) []Hint { return keyHints(rules, m.Labels) }

func keyHints(rules engine.Traits, labelsOf func(storage.Action) []string) []Hint {
	var hints []Hint
	add := func(id storage.Hints, does text.Phrase, actions ...storage.Action) {
		hint := Hint{ID: id, Does: does}
		for _, action := range actions {
			if labels := labelsOf(action); len(labels) > 0 {
				hint.Keys = append(hint.Keys, labels[0])
			}
		}
		if len(hint.Keys) > 0 {
			hints = append(hints, hint)
		}
	}
	add(storage.HintMove, "Move", storage.ActionLeft, storage.ActionRight)
	add(storage.HintTurn, "Turn", storage.ActionAnticlockwise, storage.ActionClockwise)
	add(storage.HintSoftDrop, "Soft drop", storage.ActionSoftDrop)
	add(storage.HintHardDrop, "Hard drop", storage.ActionHardDrop)
	add(storage.HintHold, "Hold", storage.ActionHold)
	add(storage.HintPause, "Pause", storage.ActionPause)
	return allowedBy(rules, hints...)
}

// TouchHints names the gestures or the on-screen buttons, whichever the player uses.
func TouchHints(rules engine.Traits, settings storage.Settings) []Hint {
	if settings.Touch == storage.TouchButtons {
		return allowedBy(rules,
			Hint{ID: storage.HintMove, Does: "Move", Buttons: []look.Icon{look.IconLeft, look.IconRight}},
			Hint{ID: storage.HintTurn, Does: "Turn", Buttons: []look.Icon{look.IconAnticlockwise, look.IconClockwise}},
			Hint{ID: storage.HintSoftDrop, Does: "Soft drop", Buttons: []look.Icon{look.IconSoftDrop}},
			Hint{ID: storage.HintHardDrop, Does: "Hard drop", Buttons: []look.Icon{look.IconHardDrop}},
			Hint{ID: storage.HintHold, Does: "Hold", Buttons: []look.Icon{look.IconHold}},
		)
	}
	var tap text.Phrase = "Tap left or right"
	if settings.TapClockwise {
		tap = "Tap"
	}
	return allowedBy(rules,
		Hint{ID: storage.HintMove, Does: "Move", Gesture: "Drag sideways"},
		Hint{ID: storage.HintTurn, Does: "Turn", Gesture: tap},
		Hint{ID: storage.HintSoftDrop, Does: "Soft drop", Gesture: "Drag down slowly"},
		Hint{ID: storage.HintHardDrop, Does: "Hard drop", Gesture: "Flick down"},
		Hint{ID: storage.HintHold, Does: "Hold", Gesture: "Swipe up"},
	)
}
