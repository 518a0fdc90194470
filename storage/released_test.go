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
