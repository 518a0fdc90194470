package modes

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
)

// leastTabletSide lies between the largest phones and the smallest tablets.
const leastTabletSide = 540

// Fits reports whether a device has room for a mode. Two people cannot share a phone.
func Fits(mode engine.Mode, touch bool, window fyne.Size) bool {
	return !mode.Choices().Players || !touch || min(window.Width, window.Height) >= leastTabletSide
}

// Stage returns what a game shows, whether it is played or watched. The Settings and the Controls are left to fill in.
func (n Names) Stage(setup engine.Setup) stage.Config {
	config := stage.Config{Setup: setup, Gauges: Gauges(setup)}
	for seat := range engine.Seat(len(setup.Controllers())) {
		config.Seats = append(config.Seats, stage.Seat{ID: seat, Name: n.Seat(setup, seat)})
	}
	if setup.IsDuel() {
		config.Between = &stage.Gauges{Headline: stage.MatchScore(setup.Match), Stats: []stage.Gauge{stage.Clock(), stage.Level()}}
	}
	return config
}

// Seat names who plays a seat of a game that has two.
func (n Names) Seat(setup engine.Setup, seat engine.Seat) string {
	switch controller := setup.Controllers()[seat]; {
	case setup.IsDuel():
		return n.Seated(setup.Players, seat)
	case controller == engine.Recording:
		return n.words.Say("Recording")
	case controller == engine.Bot && setup.Rival > 0:
		return n.Rival(setup.Rival)
	}
	return n.words.Say("You")
}

// Seated names one of a duel's players. Two guests are numbered.
func (n Names) Seated(players [2]engine.Player, seat engine.Seat) string {
	if players[seat].Name == "" && players[seat.Other()].Name == "" {
		return n.words.Say("Guest %d", int(seat)+1)
	}
	return n.Person(players[seat])
}

// Person names a player or a guest, whichever seat they have.
func (n Names) Person(player engine.Player) string {
	var unnamed storage.Player
	switch {
	case player.Name == "":
		return n.words.Say("Guest")
	case player.ID == string(unnamed.ID) && player.Name == unnamed.String():
		return n.Player(unnamed)
	}
	return player.Name
}

// Wins writes a score: "2–1".
func (n Names) Wins(wins [2]int) string {
	return n.words.Number(wins[0]) + "–" + n.words.Number(wins[1])
}

// MatchScore writes a score between the names of its seats: "Ann 2–1 Ben".
func (n Names) MatchScore(setup engine.Setup, wins [2]int) string {
	return n.Seat(setup, engine.FirstSeat) + " " + n.Wins(wins) + " " + n.Seat(setup, engine.SecondSeat)
}

// Pair writes the names of a duel's players, in the order of their seats.
func (n Names) Pair(players [2]engine.Player) string {
	return n.Seated(players, engine.FirstSeat) + " – " + n.Seated(players, engine.SecondSeat)
}
