package home

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// matchOptions makes the controls of a match, against the bot or between two people.
type matchOptions struct {
	screen *Screen
	b      *kit.Builder
	setup  engine.Setup
}

func (o matchOptions) length(remembered func(*storage.Memory) *int) fyne.CanvasObject {
	return o.b.Stepper(o.b.Say("Rounds to win"), engine.MatchLengths(), max(o.setup.Match.FirstTo, 1), func(wins int) {
		o.screen.change(func(m *storage.Memory) { *remembered(m) = wins })
	})
}

func (o matchOptions) duel() []fyne.CanvasObject {
	return []fyne.CanvasObject{
		o.seat(engine.FirstSeat, "ON THE LEFT"),
		o.seat(engine.SecondSeat, "ON THE RIGHT"),
		o.length(func(m *storage.Memory) *int { return &m.DuelFirstTo }),
		o.b.Button(o.b.Say("Controls"), func() { o.screen.matches.ShowSeats(o.setup.Players) }),
	}
}

// seatChoice is a player, a guest, or a player who is yet to be named.
type seatChoice struct {
	engine.Player
	isNew bool
}

func (o matchOptions) addPlayer(seat engine.Seat) {
	s := o.screen
	shell.NamePrompt{
		Title: "Add a player", Note: "It is shown beside your scores.", Cancel: "Cancel", Verb: "Add", Done: s.host.Refresh,
		Accept: func(name string) error {
			player, err := s.profile.AddPlayer(name)
			if err == nil {
				s.profile.Seat(seat, player.Seated())
			}
			return err
		},
	}.Show(s.host.Dialogs, "")
}

// seat chooses who sits there, and the garbage that they start with.
func (o matchOptions) seat(seat engine.Seat, caption text.Phrase) fyne.CanvasObject {
	s, b, seated := o.screen, o.b, o.setup.Players[seat]
	var everyone []seatChoice
	for _, player := range s.profile.Players() {
		everyone = append(everyone, seatChoice{Player: player.Seated()})
	}
	name := func(c seatChoice) string {
		if c.isNew {
			return b.Say("Add a player") + "…"
		}
		return s.names.Person(c.Player)
	}
	who := kit.NewChoice(b, append(everyone, seatChoice{}, seatChoice{isNew: true}), name, seatChoice{Player: seated}, func(c seatChoice) {
		if c.isNew {
			defer o.addPlayer(seat) // once the drop-down shows the seat's player again
		} else {
			s.profile.Seat(seat, c.Player)
		}
		s.host.Refresh()
	})
	handicap := b.Stepper(b.Say("Handicap"), kit.Span(0, engine.MaxHandicap), seated.Handicap, func(rows int) {
		s.profile.Change(func(settings *storage.Settings) { settings.Seats[seat].Handicap = rows })
		s.host.Refresh()
	})
	return kit.TightVBox(captioned(b.Say(caption), who), handicap)
}

// record is the wins of the two who are seated, the left one's first.
func (o matchOptions) record() []fyne.CanvasObject {
	pair, names := o.screen.store.Pair(o.setup.Players), o.screen.names
	wins := func(caption text.Phrase, wins [2]int) fyne.CanvasObject {
		return kit.Stat(o.b.Say(caption), names.Wins(wins))
	}
	return []fyne.CanvasObject{kit.Row(wins("MATCHES", pair.Matches), wins("ROUNDS", pair.Rounds))}
}
