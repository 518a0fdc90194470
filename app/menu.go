package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// installMenu sets the menu bar of a desktop window. A phone has newMenuButton.
func (u *ui) installMenu() {
	if u.touchOnly {
		return
	}
	// The shortcut is on the canvas, as Fyne writes a menu item's too faintly to read.
	// On macOS the system's own menu has Quit, with its own key.
	quit := fyne.NewMenuItem(u.say("Quit")+" (Ctrl+Q)", u.app.Quit)
	quit.IsQuit = true
	u.window.Canvas().AddShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyQ, Modifier: fyne.KeyModifierControl},
		func(fyne.Shortcut) { u.app.Quit() })
	openReplay := fyne.NewMenuItem(u.say("Open replay…"), u.openReplayFile)
	u.window.SetMainMenu(fyne.NewMainMenu(
		fyne.NewMenu(u.say("Game"), append(u.gameItems(), openReplay, fyne.NewMenuItemSeparator(), quit)...),
		fyne.NewMenu(u.say("View"), fyne.NewMenuItem(u.say("Full screen"), u.toggleFullScreen)),
		fyne.NewMenu(u.say("Help"), u.helpItems()...),
	))
}

// Opening a menu pauses the game, so one item that toggled would always resume.
func (u *ui) gameItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		fyne.NewMenuItem(u.say("New"), func() { u.offerGame(u.nextSetup()) }),
		fyne.NewMenuItem(u.say("Pause"), func() { u.top().suspend() }),
		fyne.NewMenuItem(u.say("Resume"), u.resumeGame),
		fyne.NewMenuItem(u.say("Restart"), u.restartGame),
		fyne.NewMenuItem(u.say("Home"), u.goHome),
		fyne.NewMenuItemSeparator(),
		fyne.NewMenuItem(u.say("Scores"), u.showScores),
		fyne.NewMenuItem(u.say("Settings"), u.showSettings),
	}
}

func (u *ui) helpItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		fyne.NewMenuItem(u.say("How to play"), u.showHelp),
		fyne.NewMenuItem(u.say("About"), u.showAbout),
	}
}

// newMenuButton returns a phone's main menu. Fyne's own gives no sign of having
// opened, so the game would run on beneath it, and it keeps its first language.
func (u *ui) newMenuButton() *button {
	return u.newIconButton(theme.MenuIcon(), func() {
		u.top().suspend()
		menu := fyne.NewMenu("", append(u.gameItems(), u.helpItems()...)...)
		corner, _ := u.window.Canvas().InteractiveArea()
		widget.ShowPopUpMenuAtPosition(menu, u.window.Canvas(), corner.AddXY(gap, fingertip+gap))
	}).as(widget.LowImportance)
}

func (u *ui) showAbout() {
	about := u.paragraph(u.say("A falling-block game. Free software under the MIT licence, made with Go and Fyne. Its Chinese font is Noto Sans CJK, under the SIL Open Font License."))
	about.Alignment = fyne.TextAlignCenter
	version := centred(caption(u.say("Version %s", u.app.Metadata().Version)))
	u.ask(u.say("About"), container.NewVBox(newTitle(24), version, about),
		answer{label: u.say("OK"), importance: widget.HighImportance})
}
