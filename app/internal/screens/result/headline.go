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
	case game.Match.FirstTo > 1 || s.Record.IsDuel():
		result = names.Wins(game.Match.After(game.Outcome).Wins)
	case game.Outcome == engine.Won: // the title has said so, and wins rank by their time
		result = b.Words.Stopwatch(game.Time)
	case modes.Measure(game.Setup) == engine.ByTime && game.Outcome != engine.Completed: // it has no time
		result = b.Words.Plural("{{.PluralCount}} lines", game.Lines)
	}
	titleSize, compared := float32(18), theme.ColorNameForeground
	if s.isRecord() {
		titleSize, compared = 26, theme.ColorNameSuccess
	}
	if s.Record.IsDuel() {
		titleSize = 26
	}
	line := func(words string, colour fyne.ThemeColorName) fyne.CanvasObject {
		return kit.Fitted(kit.Centred(kit.Text(words, 15, colour)))
	}
	lines := kit.TightVBox(
		kit.Name(kit.Centred(kit.BoldText(title, titleSize, colour))),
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
	switch game, winner := s.Record, matchTitle(b.Words, s.Record.Summary); {
	case s.isRecord() && s.place == 1:
		return b.Say("New record!"), theme.ColorNameWarning
	case s.isRecord():
		return b.Say("Your best yet!"), theme.ColorNameWarning
	case game.GivenUp:
		return b.Say("Given up"), look.ColorNameMuted
	case winner != "":
		return winner, theme.ColorNameForeground
	case s.beatRecording():
		return b.Say("You beat the recording!"), theme.ColorNameSuccess
	case stage.Succeeded(game.Outcome):
		return b.Say(modes.DescribeGame(game.Setup).Completed), theme.ColorNameSuccess
	case game.Outcome == engine.LimitReached:
		return b.Say("As long as a game can be"), look.ColorNameMuted
	}
	return b.Say("Game over"), look.ColorNameMuted
}

func (s *Screen) beatRecording() bool {
	game, raced := s.Record, s.target()
	if !game.Race || raced == nil {
		return false
	}
	if game.Mode.Ranking() == engine.ByTime && (game.Outcome != engine.Completed || raced.Outcome != engine.Completed) {
		return game.Outcome == engine.Completed
	}
	return game.Beats(*raced)
}

// gapWords is how a comparison is put.
type gapWords struct{ more, fewer, faster, slower, equal, unmatched text.Phrase }

func gapWordsFor(race bool) gapWords {
	if race {
		return gapWords{
			"%s more than the recording", "%s short of the recording", "%s s faster than the recording", "%s s slower than the recording",
			"Equal to the recording", "The recording took %s",
		}
	}
	return gapWords{
		"%s more than your best", "%s short of your best", "%s s faster than your best", "%s s slower than your best",
		"Equal to your best", "Your best is %s",
	}
}

// comparison says how the game stands to its target, or is "".
func (s *Screen) comparison(b *kit.Builder) string {
	game, best, words := s.Record, s.target(), gapWordsFor(s.Record.Race)
	switch {
	case s.Best != nil && s.Best.ID == game.ID && !game.IsDuel() && game.Outcome != engine.Lost:
		return b.Say("Your best")
	case best == nil:
		return ""
	}
	ahead, gap := game.Score-best.Score, b.Words.Points
	better, worse := words.more, words.fewer
	if game.Mode.Ranking() == engine.ByTime {
		if best.Outcome != engine.Completed {
			return b.Say("The recording did not finish")
		}
		if game.Outcome != engine.Completed {
			return b.Say(words.unmatched, b.Words.Stopwatch(best.Time))
		}
		ahead, gap = int64(best.Time-game.Time), func(ms int64) string { return b.Words.Seconds(engine.Millis(ms)) }
		better, worse = words.faster, words.slower
	}
	switch {
	case ahead > 0:
		return b.Say(better, gap(ahead))
	case ahead < 0:
		return b.Say(worse, gap(-ahead))
	}
	return b.Say(words.equal)
}
