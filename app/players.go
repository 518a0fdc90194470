package app

import (
	"minofall/app/internal/cli"
	"minofall/app/internal/screens/players"
	"minofall/app/internal/screens/scores"
	"minofall/app/internal/shell"
	"minofall/engine"
)

func (r *router) ShowPlayers() {
	r.visit(playersRoute, func(h *shell.Host) shell.Screen { return players.New(h, playerRouter{r}, r.profile) })
}

// playerRouter is the part of the router that changes the current player.
type playerRouter struct{ *router }

// ChangePlayer implements players.Navigator.
func (r playerRouter) ChangePlayer(change func() error) {
	if r.changePlayer(change) {
		r.ShowHome()
	}
}

// changePlayer reports whether the change worked. If so, a screen has yet to be shown.
func (r playerRouter) changePlayer(change func() error) bool {
	r.shell.Unwind() // this saves a game in play, while its player is still the current one
	r.latest = scores.Latest{}
	err := change()
	if err != nil {
		r.ShowHome()
		players.Fail(r.shell.Dialogs, r.words, err)
	}
	return err == nil
}

func (r playerRouter) askName(named func()) {
	players.AskName(r.shell.Dialogs, r.profile, named)
}

// launchGame is minofall play.
func (r playerRouter) launchGame(launch cli.Launch) {
	if launch.Player != "" && !r.changePlayer(func() error { return r.switchTo(launch.Player) }) {
		return
	}
	if launch.Race {
		matchRouter(r).startRace(launch.Replay)
		return
	}
	if launch.Player != "" && launch.Play.IsDuel() {
		r.profile.Seat(engine.FirstSeat, r.profile.Player().Seated())
	}
	r.StartGame(r.profile.Seated(*launch.Play))
}

func (r playerRouter) switchTo(name string) error {
	player, err := r.profile.FindOrAddPlayer(name)
	if err != nil {
		return err
	}
	return r.profile.SwitchPlayer(player.ID)
}
