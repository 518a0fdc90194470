package result

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
)

// headline is the one large figure, between how the game ended and how it compares.
func (s *Screen) headline(b *kit.Builder, figureSize float32) fyne.CanvasObject {
	game, names := s.Record, modes.NamesIn(b.Words)
	title, colour := s.title(b)
	result := names.Result(game.Summary)
	switch {
	case game.Outcome == engine.Won: // the title has said so, and wins rank by their time
		result = b.Words.Stopwatch(game.Time)
	case modes.Measure(game.Setup) == engine.ByTime && game.Outcome != engine.Completed: // it has no time
		result = b.Words.Plural("{{.PluralCount}} lines", game.Lines)
	}
	titleSize, compared := float32(18), theme.ColorNameForeground
	if s.isRecord() {
		titleSize, compared = 26, theme.ColorNameSuccess
	}
	line := func(words string, colour fyne.ThemeColorName) fyne.CanvasObject {
		return kit.Fitted(kit.Centred(kit.Text(words, 15, colour)))
	}
	lines := kit.TightVBox(
		kit.Fitted(kit.Centred(kit.BoldText(title, titleSize, colour))),
		kit.Fitted(kit.Centred(kit.BoldText(result, figureSize, theme.ColorNameForeground))),
	)
	if comparison := s.comparison(b); comparison != "" {
		lines.Add(line(comparison, compared))
	}
	game.GivenUp = false // the title has said so
	lines.Add(kit.Name(kit.Centred(kit.Text(names.Game(game.Setup)+" · "+names.PlayerOf(game, s.Profile.Players()), 15, look.ColorNameMuted))))
	notes := names.Marks(&game)
	if s.place > 1 || s.place == 1 && !s.isRecord() {
		notes = append([]string{b.Say("Number %d in the top ten", s.place)}, notes...)
	}
	if len(notes) > 0 {
		lines.Add(line(strings.Join(notes, " · "), look.ColorNameMuted))
	}
	return kit.Padded(kit.Gap, 0, lines)
}

func (s *Screen) title(b *kit.Builder) (string, fyne.ThemeColorName) {
	switch game := s.Record; {
	case s.isRecord() && s.place == 1:
		return b.Say("New record!"), theme.ColorNameWarning
	case s.isRecord():
		return b.Say("Your best yet!"), theme.ColorNameWarning
	case game.GivenUp:
		return b.Say("Given up"), look.ColorNameMuted
	case stage.Succeeded(game.Outcome):
		return b.Say(modes.DescribeGame(game.Setup).Completed), theme.ColorNameSuccess
	case game.Outcome == engine.LimitReached:
		return b.Say("As long as a game can be"), look.ColorNameMuted
	}
	return b.Say("Game over"), look.ColorNameMuted
}

// comparison says how the game stands to its player's best, or is "".
func (s *Screen) comparison(b *kit.Builder) string {
	game, best := s.Record, s.otherBest()
	switch {
	case s.Best != nil && s.Best.ID == game.ID:
		return b.Say("Your best")
	case best == nil:
		return ""
	}
	ahead, gap := game.Score-best.Score, b.Words.Points
	var better, worse text.Phrase = "%s more than your best", "%s short of your best"
	if game.Mode.Ranking() == engine.ByTime {
		if game.Outcome != engine.Completed {
			return b.Say("Your best is %s", b.Words.Stopwatch(best.Time))
		}
		ahead, gap = int64(best.Time-game.Time), func(ms int64) string { return b.Words.Seconds(engine.Millis(ms)) }
		better, worse = "%s s faster than your best", "%s s slower than your best"
	}
	switch {
	case ahead > 0:
		return b.Say(better, gap(ahead))
	case ahead < 0:
		return b.Say(worse, gap(-ahead))
	}
	return b.Say("Equal to your best")
}
