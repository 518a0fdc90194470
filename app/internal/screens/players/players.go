// Package players is the list of those who share the machine, and the dialogs that name them.
package players

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/storage"
)

// Navigator is where Players leads.
type Navigator interface {
	// ChangePlayer closes every screen, so that an open game is saved under
	// its own player. It then makes the change, and shows Home.
	ChangePlayer(change func() error)
	ShowPlayers()
}

// Screen is Players.
type Screen struct {
	host    *shell.Host
	nav     Navigator
	profile *profile.Profile
	names   modes.Names
}

// New returns Players.
func New(host *shell.Host, nav Navigator, player *profile.Profile) *Screen {
	return &Screen{host: host, nav: nav, profile: player, names: modes.NamesIn(host.Words)}
}

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	header := b.Header(kit.PageWidth, b.Say("Players"), s.host.Close)
	players := s.profile.Players()
	rows := []fyne.CanvasObject{kit.Unpadded(b.Note(b.Say("Each player has their own bests, streak, keys and unfinished games.")))}
	for _, player := range players {
		rows = append(rows, s.row(b, player, len(players) > 1))
	}
	if len(players) < storage.MaxPlayers {
		add := b.Button(b.Say("Add a player"), s.add).As(widget.HighImportance)
		add.Icon = theme.ContentAddIcon()
		rows = append(rows, kit.AtLeast(fyne.NewSize(0, kit.Fingertip), add))
	} else {
		rows = append(rows, kit.Unpadded(b.Note(shell.ExplainRefusal(b.Words, storage.ErrTooManyPlayers))))
	}
	return kit.Frame(header, b.Scrolling(kit.PageWidth, kit.VBox(rows...)), nil)
}

// row is a large button that plays as the player, and beside it one to rename and one to remove.
func (s *Screen) row(b *kit.Builder, player storage.Player, removable bool) fyne.CanvasObject {
	const height = 60
	choose, status := b.Button("", func() { s.choose(player) }), ""
	if player.ID == s.profile.Player().ID {
		status = b.Say("Playing now")
		b.SetMain(choose)
	}
	card := container.NewStack(choose, kit.Padded(kit.Gap, 1.5*kit.Gap, nameplate(player, s.names.Player(player), status)))
	rename := b.IconButton(theme.DocumentCreateIcon(), func() { s.rename(player) })
	remove := b.IconButton(theme.DeleteIcon(), func() { s.askToRemove(player) })
	remove.SetEnabled(removable)
	return kit.Arranged(fyne.NewSize(0, height), func(r kit.Rect) {
		for _, button := range []*kit.Button{remove, rename} {
			r.CutRight(kit.Fingertip).Place(button)
			r.CutRight(kit.Gap / 2)
		}
		r.Place(card)
	}, card, rename, remove)
}

// nameplate is a player's avatar and name, over a status if there is one.
func nameplate(player storage.Player, name, status string) fyne.CanvasObject {
	const side = 38
	avatar := kit.Avatar(player, side)
	title, line := kit.BoldText(name, 1, theme.ColorNameForeground), kit.BoldText(status, 1, theme.ColorNamePrimary)
	return kit.Arranged(fyne.NewSize(0, side), func(r kit.Rect) {
		r = r.Centre(r.W, side)
		r.CutLeft(side).Place(avatar)
		r.CutLeft(1.5 * kit.Gap)
		if status != "" {
			r.CutBottom(17).PlaceText(line, fyne.TextAlignLeading)
		}
		r.Centre(r.W, 22).PlaceName(title, name)
	}, avatar, title, line)
}

func (s *Screen) choose(player storage.Player) {
	if player.ID == s.profile.Player().ID {
		s.host.Close()
		return
	}
	s.nav.ChangePlayer(func() error { return s.profile.SwitchPlayer(player.ID) })
}

// add also switches, or the newcomer's first games would go to whoever played before.
func (s *Screen) add() {
	var added storage.Player
	shell.NamePrompt{
		Title: "Add a player", Note: nameNote, Cancel: "Cancel", Verb: "Add",
		Accept: func(name string) (err error) {
			added, err = s.profile.AddPlayer(name)
			return err
		},
		Done: func() { s.changeAndReturn(func() error { return s.profile.SwitchPlayer(added.ID) }) },
	}.Show(s.host.Dialogs, "")
}

func (s *Screen) changeAndReturn(change func() error) {
	s.nav.ChangePlayer(change)
	s.nav.ShowPlayers()
}

func (s *Screen) rename(player storage.Player) {
	shell.NamePrompt{
		Title: "Change the name", Note: nameNote, Cancel: "Cancel", Verb: "Save",
		Accept: func(name string) error { return s.profile.RenamePlayer(player.ID, name) }, Done: s.host.Refresh,
	}.Show(s.host.Dialogs, player.Name)
}

func (s *Screen) askToRemove(player storage.Player) {
	s.host.Dialogs.Ask(shell.Question{
		Title: s.host.Words.Say("Remove this player?"),
		Content: func(b *kit.Builder) fyne.CanvasObject {
			kept := b.Paragraph(b.Say("Their games stay in Scores. Add the same name to bring the player back."))
			return kit.Padded(kit.Gap/2, 0, kit.VBox(nameplate(player, s.names.Player(player), ""), kit.Unpadded(kept)))
		},
		Answers: []shell.Answer{{Label: "Remove", Importance: widget.DangerImportance, Do: func() { s.remove(player) }}, {Label: "Cancel"}},
	})
}

func (s *Screen) remove(player storage.Player) {
	remove := func() error { return s.profile.RemovePlayer(player.ID) }
	if player.ID == s.profile.Player().ID {
		s.changeAndReturn(remove)
		return
	}
	err := remove()
	s.host.Reset()
	if err != nil {
		Fail(s.host.Dialogs, s.host.Words, err)
	}
}
