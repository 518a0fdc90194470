package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
)

// menu is the main menu: a bar on the desktop, and a pop-up on a phone.
type menu struct {
	app    fyne.App
	window fyne.Window
	words  *text.Catalogue
	router *router
	shell  *shell.Shell
}

func (m *menu) item(label text.Phrase, action func()) *fyne.MenuItem {
	return fyne.NewMenuItem(m.words.Say(label), action)
}

func (m *menu) installBar() {
	// The shortcut is on the canvas, as Fyne writes a menu item's too faintly to read.
	// On macOS the system's own menu has Quit, with its own key.
	quit := fyne.NewMenuItem(m.words.Say("Quit")+" (Ctrl+Q)", m.app.Quit)
	quit.IsQuit = true
	m.window.Canvas().AddShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyQ, Modifier: fyne.KeyModifierControl},
		func(fyne.Shortcut) { m.app.Quit() })
	game := append(m.gameItems(), m.item("Open replay…", m.router.OpenReplayFile), fyne.NewMenuItemSeparator(), quit)
	m.window.SetMainMenu(fyne.NewMainMenu(
		fyne.NewMenu(m.words.Say("Game"), game...),
		fyne.NewMenu(m.words.Say("View"), m.item("Full screen", m.shell.ToggleFullScreen)),
		fyne.NewMenu(m.words.Say("Help"), m.helpItems()...),
	))
}

// popUp stands in for Fyne's own menu on a phone, which gives no sign of having
// opened, so that the game would run on beneath it, and keeps its first language.
func (m *menu) popUp() {
	m.shell.Suspend()
	items := fyne.NewMenu("", append(m.gameItems(), m.helpItems()...)...)
	corner, _ := m.window.Canvas().InteractiveArea()
	widget.ShowPopUpMenuAtPosition(items, m.window.Canvas(), corner.AddXY(kit.Gap, kit.Fingertip+kit.Gap))
}

// Opening a menu pauses the game, so one item that toggled would always resume.
func (m *menu) gameItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		m.item("New", m.router.newGame),
		m.item("Pause", m.shell.Suspend),
		m.item("Resume", m.router.resumeGame),
		m.item("Restart", m.router.restartGame),
		m.item("Home", m.router.ShowHome),
		fyne.NewMenuItemSeparator(),
		m.item("Scores", m.router.ShowScores),
		m.item("Settings", m.router.ShowSettings),
	}
}

func (m *menu) helpItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{m.item("How to play", m.router.ShowHelp), m.item("About", m.showAbout)}
}

func (m *menu) showAbout() {
	m.shell.Dialogs.Ask(shell.Question{
		Title: m.words.Say("About"),
		Content: func(b *kit.Builder) fyne.CanvasObject {
			about := b.Paragraph(b.Say("A falling-block game. Free software under the MIT licence, made with Go and Fyne. Its Chinese font is Noto Sans CJK, under the SIL Open Font License."))
			about.Alignment = fyne.TextAlignCenter
			return container.NewVBox(kit.Title(24), kit.Centred(kit.Caption(b.Say("Version %s", m.app.Metadata().Version))), about)
		},
		Answers: []shell.Answer{{Label: "OK", Importance: widget.HighImportance}},
	})
}
