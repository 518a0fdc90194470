package home

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/widgets"
)

// shape is a kind of window, for each of which Home is built differently.
type shape uint8

const (
	// narrow has no room beside the cards, so the options come as a sheet.
	narrow shape = iota
	// short is a phone on its side.
	short
	compact
	// tall is a tablet held upright.
	tall
	roomy
)

func shapeOf(size fyne.Size) shape {
	switch {
	case size.Width < 580:
		return narrow
	case kit.Rect{H: size.Height}.IsShort():
		return short
	case size.Width < 860 && size.Height >= 800:
		return tall
	case size.Width < 860 || size.Height < 600:
		return compact
	}
	return roomy
}

func (s shape) cardHeight() float32 {
	return [...]float32{narrow: 62, short: 45, compact: 58, tall: 96, roomy: 86}[s]
}

// margin is what kit's columns leave at their sides.
const margin = 1.5 * kit.Gap

func (s *Screen) widePage(b *kit.Builder) fyne.CanvasObject {
	const widest, leastHeight = 1180, 490
	header := s.header(b, s.links(b)...)
	list, panel := b.Scrolling(widest, s.list(b)), kit.Panel()
	s.details, _ = s.modeDetails(b)
	return kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		headerHeight := header.MinSize().Height
		if s.shape >= tall {
			r, headerHeight = r.Inset(0, kit.Gap), headerHeight+3*kit.Gap
		}
		if s.shape == roomy {
			r = r.Inset(margin, 0)
		}
		r = r.Centre(min(r.W, widest), min(r.H, headerHeight+max(list.Content.MinSize().Height, leastHeight)+kit.Gap))
		r.CutTop(headerHeight).Place(header)
		r.CutBottom(kit.Gap / 2)
		side := r.CutRight(min(max(0.36*r.W, 250), 400))
		r.Place(list)
		side.CutRight(margin)
		side = side.Inset(0, kit.Gap/2)
		side.Place(panel)
		if s.shape == roomy {
			side = side.Inset(kit.Gap, kit.Gap)
		}
		side.Place(s.details)
	}, header, list, panel, s.details)
}

func (s *Screen) narrowPage(b *kit.Builder) fyne.CanvasObject {
	foot := kit.Column(kit.PageWidth, kit.Padded(kit.Gap, 0, kit.Row(s.links(b)...)))
	page := kit.Frame(s.header(b), b.Scrolling(kit.PageWidth, s.list(b)), foot)
	if !s.sheetOpen {
		return page
	}
	kit.DisableAll(page) // so that the keys stay on the sheet
	details, height := s.modeDetails(b)
	s.details = details
	return container.NewStack(page, kit.Sheet(details, height, func() { s.Back() }))
}

func (s *Screen) links(b *kit.Builder) []fyne.CanvasObject {
	return []fyne.CanvasObject{b.Button(b.Say("Scores"), s.nav.ShowScores), b.Button(b.Say("Settings"), s.nav.ShowSettings)}
}

// header has the logo at its start, and the player and any links at its end.
func (s *Screen) header(b *kit.Builder, links ...fyne.CanvasObject) fyne.CanvasObject {
	logo, name := widgets.NewLogo(), kit.BoldText("Minofall", 1, theme.ColorNameForeground)
	chip, chipWidth := s.playerChip(b)
	objects := append([]fyne.CanvasObject{logo, name, chip}, links...)
	var menu *kit.Button
	if b.Touch {
		menu = b.MenuButton(s.nav.ShowMenu)
		objects = append(objects, menu)
	}
	height := kit.Fingertip + 1.5*kit.Gap
	if s.shape == short {
		height -= kit.Gap
	}
	return kit.Arranged(fyne.NewSize(0, height), func(r kit.Rect) {
		r = r.Inset(margin, 0)
		if menu != nil {
			r.X, r.W = r.X-kit.Gap, r.W+kit.Gap
			r.CutLeft(kit.Fingertip).Centre(kit.Fingertip, kit.Fingertip).Place(menu)
		}
		buttons := r.Centre(r.W, max(chip.MinSize().Height, 40))
		for i := len(links) - 1; i >= 0; i-- {
			buttons.CutRight(links[i].MinSize().Width + kit.Gap).Place(links[i])
			buttons.CutRight(kit.Gap)
		}
		buttons.CutRight(min(chipWidth, 0.52*buttons.W)).Place(chip)
		height := min((buttons.W-2*kit.Gap)/5.4, 0.52*r.H)
		title := buttons.Centre(buttons.W, height)
		title.CutLeft(2.2 * height).Place(logo)
		title.CutLeft(height / 4)
		title.CutLeft(3*height).PlaceText(name, fyne.TextAlignLeading)
	}, objects...)
}

// playerChip returns the button that names the player, and the width that it would like.
func (s *Screen) playerChip(b *kit.Builder) (chip *fyne.Container, width float32) {
	const avatarSize, arrowSize, widest = 26, 18, 220
	player, button := s.profile.Player(), b.Button("", s.nav.ShowPlayers)
	avatar, name := kit.Avatar(player, avatarSize), kit.Name(kit.BoldText(s.names.Player(player), theme.TextSize(), theme.ColorNameForeground))
	arrow := widget.NewIcon(theme.MenuDropDownIcon())
	width = fyne.MeasureText(s.names.Player(player), theme.TextSize(), fyne.TextStyle{Bold: true}).Width + avatarSize + arrowSize + 3*kit.Gap
	return kit.Arranged(button.MinSize(), func(r kit.Rect) {
		r.Place(button)
		r = r.Inset(0.75*kit.Gap, 0)
		r.CutRight(arrowSize).Centre(arrowSize, arrowSize).Place(arrow)
		r.CutLeft(avatarSize).Centre(avatarSize, avatarSize).Place(avatar)
		r.CutLeft(kit.Gap)
		r.Place(name)
	}, button, avatar, name, arrow), min(width, widest)
}
