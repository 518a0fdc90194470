package app

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
)

// menu is the main menu: a bar on the desktop, and a pop-up on a phone and for a gamepad.
type menu struct {
	app    fyne.App
	window fyne.Window
	words  *text.Catalogue
	router *router
	shell  *shell.Shell
	quit   func()
	touch  bool
}

func (m *menu) item(label text.Phrase, action func()) *fyne.MenuItem {
	return fyne.NewMenuItem(m.words.Say(label), action)
}

// itemIf returns an item that is greyed out unless it would do something.
func (m *menu) itemIf(enabled bool, label text.Phrase, action func()) *fyne.MenuItem {
	item := m.item(label, action)
	item.Disabled = !enabled
	return item
}

func (m *menu) installBar() {
	// The shortcut is on the canvas, as Fyne writes a menu item's too faintly to read.
	// On macOS the system's own menu has Quit, with its own key.
	quit := fyne.NewMenuItem(m.words.Say("Quit")+" (Ctrl+Q)", m.quit)
	quit.IsQuit = true
	m.shell.AddShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyQ, Modifier: fyne.KeyModifierControl}, m.quit)
	game := append(m.gameItems(), m.item("Open replay…", m.router.OpenReplayFile), fyne.NewMenuItemSeparator(), quit)
	m.window.SetMainMenu(fyne.NewMainMenu(
		fyne.NewMenu(m.words.Say("Game"), game...),
		fyne.NewMenu(m.words.Say("View"), m.item("Full screen", m.shell.ToggleFullScreen)),
		fyne.NewMenu(m.words.Say("Help"), m.helpItems()...),
	))
}

// updateBar builds the bar again if the screen that now shows greys out other items.
func (m *menu) updateBar() {
	bar := m.window.MainMenu().Items
	same := func(a, b *fyne.MenuItem) bool { return a.Disabled == b.Disabled }
	game := m.gameItems()
	if !slices.EqualFunc(game, bar[0].Items[:len(game)], same) || !slices.EqualFunc(m.helpItems(), bar[len(bar)-1].Items, same) {
		m.installBar()
	}
}

// popUp stands in for Fyne's own menu on a phone, which gives no sign of having
// opened, so that the game would run on beneath it, and keeps its first language.
// On the desktop it gives a gamepad all that the bar has.
func (m *menu) popUp() {
	m.shell.Suspend()
	items := fyne.NewMenu("", append(m.gameItems(), m.helpItems()...)...)
	if !m.touch {
		// Fyne's arrows stop at an item that is greyed out.
		items.Items = slices.DeleteFunc(items.Items, func(item *fyne.MenuItem) bool { return item.Disabled })
		items.Items = append(items.Items, fyne.NewMenuItemSeparator(),
			m.item("Open replay…", m.router.OpenReplayFile), m.item("Full screen", m.shell.ToggleFullScreen), m.item("Quit", m.quit))
	}
	corner, _ := m.window.Canvas().InteractiveArea()
	widget.ShowPopUpMenuAtPosition(items, m.window.Canvas(), corner.AddXY(kit.Gap, kit.Fingertip+kit.Gap))
}

// Opening a menu pauses the game, so one item that toggled would always resume.
func (m *menu) gameItems() []*fyne.MenuItem {
	r, showing := m.router, m.shell.Showing()
	return []*fyne.MenuItem{
		m.item("New", r.newGame),
		m.itemIf(showing == playRoute || showing == replayRoute, "Pause", m.shell.Suspend),
		m.itemIf(r.game != nil || len(r.profile.Unfinished()) > 0, "Resume", r.resumeGame),
		m.item("Restart", r.restartGame),
		m.itemIf(showing != homeRoute, "Home", r.ShowHome),
		fyne.NewMenuItemSeparator(),
		m.itemIf(showing != scoresRoute, "Scores", r.ShowScores),
		m.itemIf(showing != playersRoute, "Players", r.ShowPlayers),
		m.itemIf(showing != settingsRoute, "Settings", r.ShowSettings),
	}
}

func (m *menu) helpItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{m.itemIf(m.shell.Showing() != helpRoute, "How to play", m.router.ShowHelp), m.item("About", m.showAbout)}
}

func (m *menu) showAbout() {
	m.shell.Dialogs.Ask(shell.Question{
		Title: m.words.Say("About"),
		Content: func(b *kit.Builder) fyne.CanvasObject {
			about := b.Paragraph(b.Say("A falling-block game. Free software under the MIT licence, made with Go and Fyne. Its Chinese and Japanese fonts are from Noto Sans CJK, under the SIL Open Font License."))
			about.Alignment = fyne.TextAlignCenter
			return container.NewVBox(kit.Title(24), kit.Centred(kit.Caption(b.Say("Version %s", m.app.Metadata().Version))), about)
		},
		Answers: []shell.Answer{{Label: "OK", Importance: widget.HighImportance}},
	})
}
