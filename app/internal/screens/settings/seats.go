package settings

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

type seatsTab uint8

const (
	seatKeysTab seatsTab = iota
	seatHandlingTab
	keyboardCheckTab
)

// Seats is the keys, the pads and the handling of a duel's two seats.
type Seats struct {
	base
	players [2]engine.Player
	tab     seatsTab
	// check is set while its tab shows.
	check *keyboardCheck
}

// NewSeats returns the screen for those who sit there.
func NewSeats(host *shell.Host, player *profile.Profile, keymap *input.Keymap, players [2]engine.Player) *Seats {
	return &Seats{base: base{host, player, keymap}, players: players}
}

// Build implements shell.Screen.
func (s *Seats) Build(b *kit.Builder) fyne.CanvasObject {
	s.keymap.UseSeats(s.players)
	top := kit.TightVBox(b.Header(kit.WidePageWidth, b.Say("Controls for two"), s.host.Close))
	if b.Touch {
		return kit.Frame(top, b.Scrolling(kit.WidePageWidth, s.handling(b)), nil)
	}
	name := func(t seatsTab) string { return b.Say([...]text.Phrase{"Keys", "Handling", "Keyboard check"}[t]) }
	bar := kit.Tabs(b, []seatsTab{seatKeysTab, seatHandlingTab, keyboardCheckTab}, name, s.tab, func(chosen seatsTab) {
		if s.tab, s.check = chosen, nil; chosen == keyboardCheckTab {
			s.check = newKeyboardCheck(s.base)
		}
		s.host.Reset()
	})
	top.Add(kit.Column(kit.WidePageWidth, kit.VBox(bar, kit.TightVBox())))
	body := [...]func(*kit.Builder) fyne.CanvasObject{s.keys, s.handling, s.check.build}[s.tab](b)
	return kit.Frame(top, b.Scrolling(kit.WidePageWidth, kit.VBox(body)), nil)
}

func (s *Seats) name(seat engine.Seat) string {
	return modes.NamesIn(s.host.Words).Seated(s.players, seat)
}

// sideBySide puts what a function makes for each seat under that seat's name.
func (s *Seats) sideBySide(b *kit.Builder, of func(engine.Seat) fyne.CanvasObject) fyne.CanvasObject {
	column := func(seat engine.Seat, side text.Phrase) fyne.CanvasObject {
		name := kit.Name(kit.BoldText(s.name(seat), 17, stage.SeatColour(seat)))
		return kit.VBox(kit.TightVBox(kit.Caption(b.Say(side)), name), of(seat))
	}
	return kit.Columns(column(engine.FirstSeat, "ON THE LEFT"), column(engine.SecondSeat, "ON THE RIGHT"))
}

func (s *Seats) keys(b *kit.Builder) fyne.CanvasObject {
	setOf := func(seat engine.Seat) keySet {
		return keySet{func(settings *storage.Settings) *storage.Bindings { return &settings.Seats[seat].Keys }, s.name(seat)}
	}
	tables := s.sideBySide(b, func(seat engine.Seat) fyne.CanvasObject {
		table := keyTable{base: s.base, set: setOf(seat), rivals: []keySet{setOf(seat.Other())}, actions: input.Moves()}
		return kit.OnPanel(append(table.rows(b), s.missingKeys(b, seat)...)...)
	})
	swap := check(b, s.profile, "Swap the gamepads", func(settings *storage.Settings) *bool { return &settings.SwapPads })
	pads := kit.OnPanel(kit.TightVBox(swap, kit.Unpadded(b.Note(b.Say("Gamepad 1 plays on the left, and gamepad 2 on the right.")))))
	return kit.VBox(tables, pads, b.Button(b.Say("Reset both players’ keys"), func() {
		s.profile.Change(func(settings *storage.Settings) {
			for seat, standard := range storage.DefaultSettings().Seats {
				settings.Seats[seat].Keys = standard.Keys
			}
		})
		s.host.Refresh()
	}))
}

// missingKeys warns of each move that a seat has been left without.
func (s *Seats) missingKeys(b *kit.Builder, seat engine.Seat) (warnings []fyne.CanvasObject) {
	for _, move := range input.Moves() {
		if s.profile.Settings().Seats[seat].Keys[move.Action] == [2]storage.Key{} {
			warning := b.Paragraph(b.Say("No key for “%s”", b.Say(move.Name)))
			warning.Importance = widget.WarningImportance
			warnings = append(warnings, kit.Unpadded(warning))
		}
	}
	return warnings
}

func (s *Seats) handling(b *kit.Builder) fyne.CanvasObject {
	return s.sideBySide(b, func(seat engine.Seat) fyne.CanvasObject {
		return newHandlingForm(b, s.host.Dialogs, s.profile.SettingsIn(seat, s.players[seat]).Handling, func(handling engine.Handling) {
			s.profile.SetHandlingIn(seat, s.players[seat], handling)
		})
	})
}

// InPlay implements shell.Playable: the seats' keys are the check's while it has one of them down.
func (s *Seats) InPlay() bool { return s.check != nil && len(s.check.down) > 0 }

// KeyDown implements shell.KeyDownHandler.
func (s *Seats) KeyDown(key storage.Key) bool { return s.check != nil && s.check.press(key) }

// KeyUp implements shell.KeyUpHandler.
func (s *Seats) KeyUp(key storage.Key) {
	if s.check != nil {
		s.check.release(key)
	}
}

// Suspend implements shell.Suspender. A key's release may go to whatever has taken the focus.
func (s *Seats) Suspend() {
	if s.check != nil {
		s.check.down = nil
		s.host.Refresh()
	}
}
