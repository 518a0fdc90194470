package storage

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// releasedFolder is as release 1.0 wrote it. Every later release must open it: never regenerate it.
func releasedFolder() folder { return folderAt("testdata/format-1") }

func TestFormat1StillOpens(t *testing.T) {
	for name, remove := range map[string][]string{"as it is": nil, "without its index": {"data/index.json"}} {
		run(t, name, func(t *testing.T) {
			dir := t.TempDir()
			require.NoError(t, os.CopyFS(dir, os.DirFS(releasedFolder().dir)))
			for _, file := range remove {
				require.NoError(t, os.Remove(dir+"/"+file))
			}
			app := start(t, dir)
			settings := app.Settings()
			assert.Equal(t, []any{engine.Millis(100), ThemeLight, [2]Key{"J", "Left"}, engine.Sprint},
				[]any{settings.Handling.DAS, settings.Theme, settings.Keys[ActionLeft], settings.Memory.Mode})
			assert.Equal(t, []GameID{"marathon"}, ids(app.Top(marathon())))
			_, losses := app.Matches(1)
			assert.Equal(t, 1, losses)

			history := app.History()
			require.Equal(t, []GameID{"given-up", "versus", "daily", "marathon"}, ids(history))
			assert.True(t, history[0].GivenUp)
			assert.Equal(t, 1, app.DailyStreak(history[2].Date))
			assert.Equal(t, 1, app.LocalStreak(history[2].Date))
			require.Equal(t, []GameID{"sprint"}, ids(app.Unfinished()))
			for _, r := range append(history, app.Unfinished()...) {
				assert.Equal(t, "Player 1", r.Player)
				replay, err := app.Replay(r.ID)
				require.NoError(t, err)
				assert.Equal(t, r.Summary, replay.Summary())
				assert.NoError(t, replay.Verify())
			}
			assert.Equal(t, []Player{{Number: 1}}, app.Players())
			assert.Empty(t, app.Reviews.All())
			assert.Empty(t, app.notices())
		})
	}
}

// The folder is as release 1.1.0 wrote it, with every kind of file and game that 1.0 lacks. Never regenerate it.
func TestAFolderOfRelease110StillOpens(t *testing.T) {
	for name, remove := range map[string][]string{
		"as it is": nil, "without its index": {"data/index.json"}, "from its second copies": {"data/settings.json", "data/players.json", "data/practice/practice.json"},
	} {
		run(t, name, func(t *testing.T) {
			dir := t.TempDir()
			require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/release-1.1.0")))
			for _, file := range remove {
				require.NoError(t, os.Remove(dir+"/"+file))
			}
			app := start(t, dir)
			players := app.Players()
			require.Len(t, players, 2)
			ann, ming := players[0], players[1]
			assert.Equal(t, []string{"Ann", "小明"}, []string{ann.Name, ming.Name})
			requireSettingsOf110(t, app.Settings(), app.SettingsOf(ming.ID), ming.ID)

			history, unfinished := app.History(), app.Unfinished()
			require.Equal(t, []GameID{"marathon", "race", "round-2", "round-1", "daily"}, ids(history))
			require.ElementsMatch(t, []GameID{"racing", "duelling"}, ids(unfinished))
			assert.Equal(t, ming.ID, history[0].PlayerID)
			for _, r := range append(history, unfinished...) {
				replay, err := app.Replay(r.ID)
				require.NoError(t, err)
				assert.Equal(t, r.Summary, replay.Summary())
				assert.NoError(t, replay.Verify())
				assert.Equal(t, r.Race, replay.Recording() != nil)
			}
			assert.Equal(t, []Pair{{[2]engine.Player{ann.Seated(), ming.Seated()}, [2]int{0, 1}, [2]int{0, 2}}}, app.Pairs())
			assert.Equal(t, 1, app.LocalStreak(history[4].Date))
			assert.Equal(t, map[GameID]Review{"daily": {2, 17, []engine.Reason{engine.CoversHoles}}}, app.Reviews.All())
			assert.Equal(t, 1, app.Practice(ann.ID).Tally("tucks-1").Successes)
			assert.Len(t, app.Practice(ann.ID).CustomSetups(), 1)
			assert.Equal(t, len(remove) > 1, len(app.notices()) > 0)
		})
	}
}

func requireSettingsOf110(t *testing.T, first, second Settings, secondID PlayerID) {
	t.Helper()
	seats, memory := first.Seats, first.Memory
	require.Equal(t, []engine.Millis{17, 90, 250}, []engine.Millis{first.Handling.Cut, second.Handling.DAS, seats[1].Handling.DAS})
	require.Equal(t, [][2]Key{{"Pad X"}, {"Pad RB"}, {"RightShift"}}, [][2]Key{first.Pad[ActionHardDrop], second.Pad[ActionHold], seats[1].Keys[ActionHold]})
	require.Equal(t, []int{4, 3, 5, 20}, []int{seats[0].Handicap, memory.FirstTo, memory.DuelFirstTo, memory.CustomGoal.Amount})
	require.Equal(t, []bool{true, true, false}, []bool{first.ShowKeys, first.SwapPads, seats[1].Guest})
	require.Equal(t, secondID, seats[1].Player)
	require.Equal(t, []Gauge{GaugeLevel}, first.HiddenGauges)
	require.Equal(t, SkinNeon, first.Skin)
	require.Equal(t, LanguageJapanese, first.Language)
}
