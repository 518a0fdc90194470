package result

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"minofall/app/internal/modes"
)

// share copies a few lines for a chat. They name no player.
func (s *Screen) share() {
	game, words := s.Record, s.host.Words
	names, day := modes.NamesIn(words), game.Seed // a day's seed is its date, as in 20261226
	lines := []string{
		fmt.Sprintf("Minofall · %s · %04d-%02d-%02d", names.Mode(game.Mode), day/10000, day/100%100, day%100),
		words.Say("Score: %s", words.Points(game.Score)) + " · " + words.Plural("{{.PluralCount}} lines", game.Lines),
	}
	if s.played != nil && s.played.Streak > 1 {
		lines = append(lines, words.Plural("{{.PluralCount}}-day streak", s.played.Streak))
	}
	fyne.CurrentApp().Clipboard().SetContent(strings.Join(lines, "\n"))
	s.copied = true
	s.host.Refresh()
}
