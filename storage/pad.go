package storage

// padKeys returns the Key of each button of a gamepad. They go by their places on an Xbox pad, so "Pad A" is the lowest of the four.
func padKeys() []Key {
	return []Key{
		"", "Pad A", "Pad B", "Pad X", "Pad Y", "Pad LB", "Pad RB", "Pad LT", "Pad RT", "Pad LS", "Pad RS",
		"Pad Back", "Pad Start", "Pad Up", "Pad Down", "Pad Left", "Pad Right",
	}
}

func defaultPad() Bindings {
	return Bindings{
		ActionLeft:          {"Pad Left"},
		ActionRight:         {"Pad Right"},
		ActionSoftDrop:      {"Pad Down"},
		ActionHardDrop:      {"Pad Up"},
		ActionClockwise:     {"Pad B"},
		ActionAnticlockwise: {"Pad A"},
		ActionHalfTurn:      {"Pad Y"},
		ActionHold:          {"Pad LB", "Pad RB"},
		ActionPause:         {"Pad Start"},
		ActionRestart:       {"Pad Back"},
		ActionUndo:          {"Pad LT"},
		ActionRedo:          {"Pad RT"},
		ActionHint:          {"Pad X"},
		ActionFullScreen:    {},
		ActionSolve:         {"Pad RS"},
		ActionEdit:          {"Pad LS"},
	}
}

func padKeySet() keySet {
	return keySet{path: "pad.", actions: actions(), names: padKeys(), defaults: defaultPad(), examples: "Pad A, Pad LB or Pad Up"}
}
