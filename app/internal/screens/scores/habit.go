package scores

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/coaching"
	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/storage"
)

// habitGames is how many of the latest games are searched for a habit.
const habitGames = 10

// commonestReason takes games oldest first. Of two reasons that are as common, it returns the one that got there last.
func commonestReason(games []*storage.Record, reviews map[storage.GameID]storage.Review) (commonest engine.Reason, times int) {
	counts := map[engine.Reason]int{}
	for _, game := range games[max(len(games)-habitGames, 0):] {
		for _, reason := range reviews[game.ID].Reasons {
			if counts[reason]++; counts[reason] >= times {
				commonest, times = reason, counts[reason]
			}
		}
	}
	return commonest, times
}

func habitPanel(b *kit.Builder, reason engine.Reason, times int) fyne.CanvasObject {
	return kit.OnPanel(kit.TightVBox(
		kit.Stat(b.Say("COMMONEST MISTAKE"), coaching.NameReason(b.Words, reason)),
		kit.Unpadded(b.Note(b.Words.Plural("Review found it {{.PluralCount}} times in your last ten games.", times))),
	))
}
