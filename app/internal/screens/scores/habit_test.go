package scores

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/engine"
	"minofall/storage"
)

func TestOnlyTheLastTenGamesMakeAHabit(t *testing.T) {
	var games []*storage.Record
	for i := range habitGames + 1 {
		games = append(games, &storage.Record{ID: storage.GameID(strconv.Itoa(i))})
	}
	reason, times := commonestReason(games, map[storage.GameID]storage.Review{
		"0":  {Reasons: []engine.Reason{engine.Slips, engine.Slips, engine.Slips}},
		"1":  {Reasons: []engine.Reason{engine.WastesT}},
		"10": {Reasons: []engine.Reason{engine.WastesT, engine.Slips}},
	})
	assert.Equal(t, engine.WastesT, reason)
	assert.Equal(t, 2, times)
}

func TestHistoryAndProgressShowWhatTheCoachFound(t *testing.T) {
	for _, d := range []apptest.Device{apptest.Phone(), {Width: 960, Height: 700, Theme: storage.ThemeDark, Language: storage.LanguageEnglish}} {
		apptest.Run(t, d, func(r *apptest.Rig) {
			finish(r, "game")
			show(r, r.Store)
			r.Tap("Progress")
			assert.NotContains(t, r.Text(), "COMMONEST MISTAKE")

			r.Store.Reviews.Set("game", storage.Review{CoachVersion: engine.CoachVersion, Accuracy: 84, Reasons: []engine.Reason{engine.WastesI}})
			r.Tap("History")
			assert.Contains(t, r.Text(), "84%")
			r.Tap("Progress")
			assert.Contains(t, r.Text(), "COMMONEST MISTAKEWastes an I")
		})
	}
}
