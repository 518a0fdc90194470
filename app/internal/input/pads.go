package input

import (
	"cmp"
	"slices"
	"time"

	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/platform"
	"minofall/storage"
)

// Pad is a gamepad's number, from 1. It takes the lowest that is free when it is plugged in, and keeps it until it is unplugged.
type Pad int

// NoPad stands for the keyboard.
const NoPad Pad = 0

// PadChange is what has happened to a pad.
type PadChange uint8

// The changes. A pad's buttons are all Released before it is Unplugged.
const (
	PluggedIn PadChange = iota
	Pressed
	Released
	Unplugged
)

// PadEvent is one change to a pad. Only a press or a release has a Key.
type PadEvent struct {
	Pad    Pad
	Change PadChange
	Key    storage.Key
}

type pluggedPad struct {
	number Pad
	id     platform.GamepadID
	name   string
	reader gamepad.Reader
	// down is as of the last read. It includes what was never pressed, such as the button that woke the pad.
	down []storage.Key
}

// Pads lists the pads that are plugged in, by their numbers.
func (p *Presses) Pads() (pads []Pad) {
	for _, pad := range p.pads {
		pads = append(pads, pad.number)
	}
	return pads
}

// PadName returns what the system calls a pad, or "" if it is not plugged in.
func (p *Presses) PadName(number Pad) string {
	for _, pad := range p.pads {
		if pad.number == number {
			return pad.name
		}
	}
	return ""
}

// Holds reports whether a key or a button is held, on any pad.
func (p *Presses) Holds(key storage.Key) bool {
	return slices.ContainsFunc(p.held, func(h heldKey) bool { return h.key == key })
}

// ReadPads returns what has changed since it was last called. Unless the pads are heeded, it presses nothing.
func (p *Presses) ReadPads(heeded bool) (events []PadEvent) {
	if p.device.Gamepads == nil {
		return nil
	}
	states, now := p.device.Gamepads(), time.Now()
	p.pads = slices.DeleteFunc(p.pads, func(pad *pluggedPad) bool {
		gone := !slices.ContainsFunc(states, func(state platform.Gamepad) bool { return state.ID == pad.id })
		if gone {
			events = append(append(events, p.setButtons(pad, nil, false)...), PadEvent{Pad: pad.number, Change: Unplugged})
		}
		return gone
	})
	for _, state := range states {
		pad, isNew := p.padOf(state)
		if isNew {
			events = append(events, PadEvent{Pad: pad.number, Change: PluggedIn})
		}
		hardDrops := func(key storage.Key) bool { return p.keymap.ActionOn(pad.number, key) == storage.ActionHardDrop }
		events = append(events, p.setButtons(pad, pad.reader.Read(state, hardDrops, now), heeded && !isNew)...)
	}
	return events
}

func (p *Presses) padOf(state platform.Gamepad) (_ *pluggedPad, isNew bool) {
	free := Pad(1)
	for _, pad := range p.pads {
		if pad.id == state.ID {
			return pad, false
		}
		if pad.number == free {
			free++
		}
	}
	pad := &pluggedPad{number: free, id: state.ID, name: state.Name}
	p.pads = append(p.pads, pad)
	slices.SortFunc(p.pads, func(a, b *pluggedPad) int { return cmp.Compare(a.number, b.number) })
	return pad, true
}

// setButtons releases before it presses, so that a thumb that has gone from left to right never holds both.
func (p *Presses) setButtons(pad *pluggedPad, down []storage.Key, heeded bool) (events []PadEvent) {
	p.held = slices.DeleteFunc(p.held, func(h heldKey) bool {
		released := h.pad == pad.number && !slices.Contains(down, h.key)
		if released {
			events = append(events, PadEvent{pad.number, Released, h.key})
		}
		return released
	})
	for _, key := range down {
		if heeded && !slices.Contains(pad.down, key) {
			p.held = append(p.held, heldKey{key: key, pad: pad.number})
			events = append(events, PadEvent{pad.number, Pressed, key})
		}
	}
	pad.down = down
	return events
}
