package storage

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
	"minofall/storage/internal/mirror"
)

func (app *instance) playAsNew(t testing.TB, name string) Player {
	player, err := app.AddPlayer(name)
	require.NoError(t, err)
	require.NoError(t, app.SwitchPlayer(player.ID))
	return player
}

func owners(records ...[]Record) map[GameID]string {
	names := map[GameID]string{}
	for _, list := range records {
		for _, r := range list {
			names[r.ID] = r.Player
		}
	}
	return names
}

func ownersIn(t *testing.T, f folder) map[GameID]string {
	games, unfinished, err := Read(f.dir)
	require.NoError(t, err)
	for _, r := range append(games, unfinished...) {
		require.NotContains(t, string(read(t, r.ReplayPath)), r.Player)
	}
	return owners(games, unfinished)
}

// sharedFolder is playedFolder, where Ann has then taken J for left, finished "hers" and left "waiting".
func sharedFolder(t *testing.T) (folder, Player) {
	app := start(t, playedFolder(t).dir)
	ann := app.playAsNew(t, "Ann")
	settings := app.Settings()
	settings.Keys[ActionLeft] = [2]Key{"J"}
	app.SetSettings(settings)
	app.Finish("hers", finished(t, engine.Marathon, 1))
	app.Save("waiting", hardDropped(t, setupOf(engine.Sprint, 1), 2))
	app.Close()
	require.Empty(t, app.notices())
	return app.folder, ann
}

func sharedOwners(second string) map[GameID]string {
	return map[GameID]string{"first": "Player 1", "second": "Player 1", "going": "Player 1", "hers": second, "waiting": second}
}

func TestEachPlayerHasTheirOwn(t *testing.T) {
	run(t, "keys, handling and hints", func(t *testing.T) {
		app := start(t, t.TempDir())
		first := loudSettings()
		first.Handling.DAS, first.Keys[ActionLeft], first.Memory.HintsUsed = 80, [2]Key{"J"}, AllHints
		app.SetSettings(first)
		ann := app.playAsNew(t, "Ann")
		hers := app.Settings()
		require.Equal(t, loudSettings(), hers)
		hers.Handling.ARR, hers.Keys[ActionHold], hers.Memory.HintsUsed = 0, [2]Key{"V"}, HintMove
		hers.Theme, first.Theme = ThemeLight, ThemeLight
		app.SetSettings(hers)
		app.Close()

		app = start(t, app.folder.dir)
		assert.Equal(t, ann, app.Player())
		assert.Equal(t, hers, app.Settings())
		require.NoError(t, app.SwitchPlayer(firstPlayer))
		assert.Equal(t, first, app.Settings())
	})
	run(t, "streak, which outlasts another's deleted game", func(t *testing.T) {
		app, now := start(t, t.TempDir()), time.Now()
		daily := hardDropped(t, engine.NewSetup(engine.Daily, engine.Modern).OnDayOf(now), 1000)
		app.Finish("his", daily)
		app.playAsNew(t, "Ann")
		assert.Zero(t, app.LocalStreak(now))
		app.Finish("hers", daily)
		assert.Equal(t, 1, app.LocalStreak(now))
		app.Delete("hers")
		assert.Zero(t, app.LocalStreak(now)+app.DailyStreak(now))
		require.NoError(t, app.SwitchPlayer(firstPlayer))
		assert.Equal(t, 1, app.LocalStreak(now))
	})
	run(t, "bests, last games and matches, from the index", func(t *testing.T) {
		games, players := fakeRecords(2000, time.Now()), []PlayerID{firstPlayer, "a", "b"}
		for i, r := range games {
			if r.PlayerID = players[i%len(players)]; r.PlayerID != firstPlayer {
				r.Player = strings.ToUpper(string(r.PlayerID))
			}
		}
		dir := populate(t, t.TempDir(), games)
		for _, player := range players {
			app := start(t, dir)
			require.NoError(t, app.SwitchPlayer(player))
			require.False(t, app.history.games.loaded)
			requireTables(t, app.Store, games)
			app.Close()
		}
	})
}

func TestABestOutsideTheTopTenIsKeptInPreferences(t *testing.T) {
	run(t, "and comes back from them alone", func(t *testing.T) {
		app, game := start(t, t.TempDir()), finished(t, engine.Marathon, 1)
		for i := range tableLength {
			app.Finish(GameID(fmt.Sprint("top-", i)), game)
		}
		time.Sleep(time.Second)
		ann := app.playAsNew(t, "Ann")
		app.Finish("hers", game)
		require.NoError(t, app.SwitchPlayer(firstPlayer))
		for i := range recentLength {
			app.Finish(GameID(fmt.Sprint("later-", i)), game)
		}
		app.Close()
		require.NoError(t, os.RemoveAll(app.folder.data()))

		app = start(t, app.folder.dir)
		require.NoError(t, app.SwitchPlayer(ann.ID))
		best, _ := app.Best(marathon())
		assert.Equal(t, map[GameID]string{"hers": "Ann"}, owners([]Record{best}))
		assert.NotContains(t, ids(app.Top(marathon())), best.ID)
	})
}

func TestAGameStaysWithItsPlayer(t *testing.T) {
	for name, c := range map[string]struct {
		lost     []string
		second   string
		keysKept bool
	}{
		"a restart":                          {nil, "Ann", true},
		"a lost index":                       {[]string{"data/index.json"}, "Ann", true},
		"a lost players file":                {[]string{"data/players.json"}, "Ann", true},
		"a lost history, with its backups":   {[]string{"data/history.jsonl", "data/index.json", "preferences.json"}, "Ann", true},
		"lost players, with their backup":    {[]string{"data/players.json", "preferences.json"}, "Ann", false},
		"the loss of all but the game files": {[]string{"data/players.json", "data/history.jsonl", "data/index.json", "preferences.json"}, "Player 2", false},
	} {
		run(t, "through "+name, func(t *testing.T) {
			f, ann := sharedFolder(t)
			for _, file := range c.lost {
				require.NoError(t, os.Remove(filepath.Join(f.dir, file)))
			}
			assert.Equal(t, sharedOwners(c.second), ownersIn(t, f))
			start(t, f.dir).Close()
			assert.Equal(t, sharedOwners(c.second), ownersIn(t, f))

			app := start(t, f.dir)
			assert.Empty(t, app.notices(), "the first start mended it")
			require.NoError(t, app.SwitchPlayer(ann.ID))
			assert.Equal(t, []GameID{"waiting"}, ids(app.Unfinished()))
			assert.Equal(t, c.keysKept, app.Settings().Keys[ActionLeft] == [2]Key{"J"})
		})
	}
	run(t, "through a switch between two saves, and a rename", func(t *testing.T) {
		f, ann := sharedFolder(t)
		app := start(t, f.dir)
		require.NoError(t, app.SwitchPlayer(firstPlayer))
		app.Save("waiting", hardDropped(t, setupOf(engine.Sprint, 1), 3))
		assert.Equal(t, []GameID{"going"}, ids(app.Unfinished()))
		require.NoError(t, app.RenamePlayer(ann.ID, "Anna"))
		assert.Equal(t, "Anna", app.Finish("waiting", finished(t, engine.Sprint, 1)).Player)
		app.Close()
		assert.Equal(t, sharedOwners("Anna"), ownersIn(t, f))
		assert.NotContains(t, string(read(t, f.preferences())), `\"Ann\"`)
	})
	run(t, "and is found, and deleted, though the index lacks it", func(t *testing.T) {
		f, _ := sharedFolder(t)
		app := start(t, f.dir)
		for i := range recentLength + tableLength {
			time.Sleep(time.Second)
			app.Finish(GameID(fmt.Sprint("game-", i)), finished(t, engine.Ultra, 1))
			app.Finish(GameID(fmt.Sprint("other-", i)), finished(t, engine.Sprint, 1))
		}
		app.Close()
		app = start(t, f.dir)
		require.Nil(t, app.history.games.find("game-20"))
		_, err := app.Replay("game-20")
		require.NoError(t, err)
		app.Delete("game-20")
		app.Close()
		left, err := filepath.Glob(filepath.Join(f.replays(), "game-20.*"))
		require.NoError(t, err)
		assert.Empty(t, left)
	})
}

func TestRemovingAPlayer(t *testing.T) {
	run(t, "keeps the games, and the name brings them back", func(t *testing.T) {
		f, ann := sharedFolder(t)
		app := start(t, f.dir)
		require.NoError(t, app.RemovePlayer(ann.ID))
		app.Close()
		assert.Equal(t, sharedOwners("Ann"), ownersIn(t, f))

		app = start(t, f.dir)
		assert.Equal(t, []Player{app.Player()}, app.Players())
		assert.ErrorIs(t, app.RemovePlayer(firstPlayer), ErrLastPlayer)
		assert.ErrorIs(t, app.RenamePlayer(firstPlayer, "ann"), ErrNameRemoved)
		assert.ErrorContains(t, app.SwitchPlayer(ann.ID), "no player has the ID")
		assert.Equal(t, ann.ID, app.playAsNew(t, "ANN").ID)
		assert.Equal(t, []GameID{"waiting"}, ids(app.Unfinished()))
		assert.Equal(t, [2]Key{"J"}, app.Settings().Keys[ActionLeft])
	})
}

func TestPlayersAreLimited(t *testing.T) {
	run(t, "to one for each name", func(t *testing.T) {
		app := start(t, t.TempDir())
		ann := app.playAsNew(t, "Ann")
		for _, name := range []string{"aNN ", "player 1"} {
			_, err := app.AddPlayer(name)
			assert.ErrorIs(t, err, ErrNameTaken)
		}
		assert.ErrorIs(t, app.RenamePlayer(firstPlayer, "ANN"), ErrNameTaken)
		assert.NoError(t, app.RenamePlayer(ann.ID, "ANN"))
	})
	run(t, "in number, and in Preferences however many have left", func(t *testing.T) {
		app := start(t, t.TempDir())
		for i := range 200 {
			require.NoError(t, app.RemovePlayer(app.playAsNew(t, fmt.Sprint("guest ", i)).ID))
		}
		for i := range MaxPlayers - 1 {
			app.playAsNew(t, fmt.Sprint(i))
		}
		_, err := app.AddPlayer("one more")
		assert.ErrorIs(t, err, ErrTooManyPlayers)
		app.Close()
		prefs, err := mirror.Decode(read(t, app.folder.preferences()))
		require.NoError(t, err)
		backup, err := decodePlayers([]byte(prefs.Players))
		require.NoError(t, err)
		assert.Len(t, backup.Players, 4*MaxPlayers)
		assert.Len(t, backup.present(), MaxPlayers)
	})
}

func TestAnEditedPlayersFile(t *testing.T) {
	for name, c := range map[string]struct {
		from, to, second, message string
		kind                      NoticeKind
	}{
		"a name that is taken": {`"Ann"`, `"player 1"`, "Player 2", "another player has that name", NoticeBadSettings},
		"a name that is null":  {`"Ann"`, `null`, "Player 2", "a name cannot be empty", NoticeBadSettings},
		"an unknown key":       {`"J"`, `"Jay"`, "Ann", `"Jay" is not the name of a key`, NoticeBadSettings},
		"a missing quote":      {`"Ann"`, `"Ann`, "Ann", "players.json: line 11", NoticeBadSettings},
		"no list":              {`"players"`, `"people"`, "Ann", "no list", NoticeRestored},
	} {
		run(t, "with "+name+" is kept, and the mistake named", func(t *testing.T) {
			f, _ := sharedFolder(t)
			edited := strings.Replace(string(read(t, f.players())), c.from, c.to, 1)
			write(t, f.players(), edited)
			app := start(t, f.dir)
			app.Close()
			require.Equal(t, []NoticeKind{c.kind}, app.kinds())
			assert.ErrorContains(t, app.notices()[0].Err, c.message)
			assert.Equal(t, edited, string(read(t, app.notices()[0].Path)))
			assert.Equal(t, sharedOwners(c.second), ownersIn(t, f))
			assert.Empty(t, start(t, f.dir).notices())
		})
	}
}
