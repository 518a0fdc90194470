package input

import (
	"slices"

	"minofall/engine"
	"minofall/storage"
)

// SeatControls is what one of two people plays with.
type SeatControls struct {
	Keys, PadKeys storage.Bindings
	// Pad need not be plugged in.
	Pad      Pad
	Handling engine.Handling
}

// UseSeats sets Seats to the controls of those who sit in a duel.
func (m *Keymap) UseSeats(players [2]engine.Player) {
	m.Seats = []*SeatControls{m.controlsOf(engine.FirstSeat, players[engine.FirstSeat]), m.controlsOf(engine.SecondSeat, players[engine.SecondSeat])}
}

func (m *Keymap) controlsOf(seat engine.Seat, player engine.Player) *SeatControls {
	settings, padSeat := m.profile.SettingsIn(seat, player), seat
	if settings.SwapPads {
		padSeat = seat.Other()
	}
	return &SeatControls{Keys: settings.Seats[seat].Keys, PadKeys: settings.Pad, Pad: 1 + Pad(padSeat), Handling: settings.Handling}
}

func (c *SeatControls) actionOf(pad Pad, key storage.Key) storage.Action {
	switch pad {
	case NoPad:
		return c.Keys.ActionOf(key)
	case c.Pad:
		return c.PadKeys.ActionOf(key)
	}
	return ""
}

// SeatActionOf returns what a key does for either seat of a duel, or the empty Action.
func (m *Keymap) SeatActionOf(key storage.Key) storage.Action {
	for _, seat := range m.profile.Settings().Seats {
		if action := seat.Keys.ActionOf(key); action != "" {
			return action
		}
	}
	return ""
}

// SeatHints is Hints for a seat of a duel: its pad's buttons if that is plugged in, and else its keys.
func (p *Presses) SeatHints(rules engine.Traits, own *SeatControls) []Hint {
	bindings := own.Keys
	if slices.Contains(p.Pads(), own.Pad) {
		bindings = own.PadKeys
	}
	return keyHints(rules, func(action storage.Action) []string { return p.keymap.labelsOf(bindings[action]) })
}
