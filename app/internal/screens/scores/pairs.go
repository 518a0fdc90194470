package scores

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
)

// pairs takes the top ten's place for duels: the wins of each two who have met.
func (s *Screen) pairs(b *kit.Builder) fyne.CanvasObject {
	s.revealRow = 0
	pairs := s.store.Pairs()
	if len(pairs) == 0 {
		return s.emptyNotice(b)
	}
	list := kit.VBox()
	for _, pair := range pairs {
		names := kit.Name(kit.BoldText(s.names.Pair(pair.Players), 16, theme.ColorNameForeground))
		wins := kit.Row(kit.Stat(b.Say("MATCHES"), s.names.Wins(pair.Matches)), kit.Stat(b.Say("ROUNDS"), s.names.Wins(pair.Rounds)))
		list.Add(kit.OnPanel(kit.Tiles(220, 2, names, wins)))
	}
	return b.Scrolling(kit.WidePageWidth, list)
}
