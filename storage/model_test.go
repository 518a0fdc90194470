package storage

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"minofall/engine"
)

var modelSeeds = flag.Int("seeds", 40, "how many random lives of a folder TestStoreAgainstAModel tries")

// gamePlace is where a game is to be found.
type gamePlace string

const (
	nowhere       gamePlace = ""
	inSlot        gamePlace = "unfinished"
	inHistory     gamePlace = "history"
	withoutReplay gamePlace = "history, with no replay"
)

type gameState struct {
	place  gamePlace
	pieces int
}

// modelGame is one game as the player knows it.
type modelGame struct {
	id     GameID
	mode   engine.Mode
	player PlayerID
	// want is what the player last saw, and kept what the Store last vouched for.
	want, kept gameState
	// flushed is set if a Flush has returned since the last change, and vouched if it must have worked.
	flushed, vouched bool
	// dropped is set if it was given up with no line. Its save may come back.
	dropped bool
}

// storeModel plays one folder through many runs, and knows what each start must find.
type storeModel struct {
	t      *testing.T
	random *rand.Rand
	dir    string
	// stages has one game of each mode after each piece.
	stages map[engine.Mode][]*engine.Replay

	app    *instance
	system *faultyFS
	// sharedFault is set once a fault of this run could touch any game. If not, only the victims may suffer.
	sharedFault bool
	victims     []GameID

	// games has the latest saved last.
	games  []*modelGame
	volume int
	// players is what the Store last showed of them, and das the handling that each has chosen.
	players []Player
	das     map[PlayerID]engine.Millis
	// settingsKept is set while the Store has vouched for the volume, the players and their handling.
	settingsKept bool
	// told is the number of games that Unsaved gave after the last Flush.
	told int
	made int
}

// stagesOf plays on from a replay, a piece a second, to its end.
func stagesOf(from *engine.Replay) []*engine.Replay {
	session := engine.ContinueSession(from)
	defer session.Close()
	session.Resume(0)
	stages := []*engine.Replay{nil, from}
	for !stages[len(stages)-1].Summary().Over {
		time.Sleep(time.Second)
		session.Tap(engine.HardDrop)
		stages = append(stages, session.Replay())
	}
	return stages
}

func TestStoreAgainstAModel(t *testing.T) {
	t.Parallel()
	stages := map[engine.Mode][]*engine.Replay{}
	synctest.Test(t, func(t *testing.T) {
		stages[engine.Custom] = stagesOf(withALine(t))
		stages[engine.Ultra] = stagesOf(hardDropped(t, setupOf(engine.Ultra, 1), 1))
	})
	for seed := range uint64(*modelSeeds) {
		run(t, fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := &storeModel{t: t, random: rand.New(rand.NewPCG(seed, 7)), dir: t.TempDir(), stages: stages, das: map[PlayerID]engine.Millis{}}
			m.start()
			for range 6 {
				for range 4 + m.random.IntN(16) {
					m.act()
				}
				m.end()
				m.start()
			}
		})
	}
}

func pick[T any](m *storeModel, from ...T) T { return from[m.random.IntN(len(from))] }

func (m *storeModel) act() {
	pick(m, m.begin, m.begin, m.playOn, m.playOn, m.playOn, m.finish, m.finish, m.giveUp, m.delete,
		m.changeSettings, m.changePlayers, m.changePlayers, m.flush, m.flush, m.addFault, m.addFault, m.mend)()
	time.Sleep(pick(m, time.Millisecond, time.Millisecond, 2*batchDelay+time.Millisecond, retryDelay+time.Millisecond))
	synctest.Wait()
}

func (m *storeModel) gamesIn(places ...gamePlace) []*modelGame {
	return slices.DeleteFunc(slices.Clone(m.games), func(g *modelGame) bool { return !slices.Contains(places, g.want.place) })
}

func (m *storeModel) change(g *modelGame, to gameState) {
	m.t.Log(g.id, to)
	g.want, g.flushed, g.vouched = to, false, false
}

func (m *storeModel) begin() {
	m.made++
	g := &modelGame{id: GameID(fmt.Sprintf("game%03d", m.made)), mode: pick(m, engine.Custom, engine.Custom, engine.Ultra)}
	g.player = m.app.Player().ID
	for _, old := range slices.Backward(m.gamesIn(inSlot)) {
		if old.mode == g.mode && old.player == g.player {
			m.leave(old)
			break
		}
	}
	m.save(g, 1)
}

func (m *storeModel) save(g *modelGame, pieces int) {
	m.games = append(slices.DeleteFunc(m.games, func(other *modelGame) bool { return other == g }), g)
	m.change(g, gameState{inSlot, pieces})
	m.app.Save(g.id, m.stages[g.mode][pieces])
}

func (m *storeModel) leave(g *modelGame) {
	if g.dropped = m.stages[g.mode][g.want.pieces].Summary().Lines == 0; g.dropped {
		m.change(g, gameState{})
	} else {
		m.change(g, gameState{inHistory, g.want.pieces})
	}
}

func (m *storeModel) withOneIn(places []gamePlace, do func(*modelGame)) {
	if games := m.gamesIn(places...); len(games) > 0 {
		do(pick(m, games...))
	}
}

func (m *storeModel) playOn() {
	m.withOneIn([]gamePlace{inSlot}, func(g *modelGame) { m.save(g, min(g.want.pieces+1, len(m.stages[g.mode])-2)) })
}

func (m *storeModel) finish() {
	m.withOneIn([]gamePlace{inSlot}, func(g *modelGame) {
		m.change(g, gameState{inHistory, len(m.stages[g.mode]) - 1})
		m.app.Finish(g.id, m.stages[g.mode][g.want.pieces])
	})
}

func (m *storeModel) giveUp() {
	m.withOneIn([]gamePlace{inSlot}, func(g *modelGame) {
		m.app.Finish(g.id, m.stages[g.mode][g.want.pieces])
		m.leave(g)
	})
}

func (m *storeModel) delete() {
	m.withOneIn([]gamePlace{inSlot, inHistory, withoutReplay}, func(g *modelGame) {
		m.change(g, gameState{})
		m.app.Delete(g.id)
	})
}

func (m *storeModel) changeSettings() {
	settings := m.app.Settings()
	settings.Volume = m.random.IntN(MaxVolume)
	settings.Handling.DAS = engine.Millis(m.random.IntN(200))
	m.volume, m.das[m.app.Player().ID], m.settingsKept = settings.Volume, settings.Handling.DAS, false
	m.app.SetSettings(settings)
}

// changePlayers uses so few names that it often meets one that is taken, or was removed.
func (m *storeModel) changePlayers() {
	name, other := pick(m, "Ann", "Bo", "Cy", "Di"), pick(m, m.app.Players()...)
	var err error
	switch m.random.IntN(6) {
	case 0:
		err = m.app.RenamePlayer(other.ID, name)
	case 1:
		err = m.app.RemovePlayer(other.ID)
	case 2, 3:
		if other, err = m.app.AddPlayer(name); err != nil {
			break
		}
		fallthrough
	default:
		require.NoError(m.t, m.app.SwitchPlayer(other.ID))
	}
	m.players, m.settingsKept = m.app.Players(), false
	m.t.Log("players", m.players, "current", m.app.Player(), err)
}

// checkPlayers has the Store answer for each player in turn.
func (m *storeModel) checkPlayers(finished, unfinished []Record) {
	if m.settingsKept && m.players != nil {
		require.Equal(m.t, m.players, m.app.Players())
	}
	current := m.app.Player()
	m.players = m.app.Players()
	for _, player := range m.players {
		require.NoError(m.t, m.app.SwitchPlayer(player.ID))
		require.Equal(m.t, slices.DeleteFunc(slices.Clone(unfinished), func(r Record) bool { return r.PlayerID != player.ID }), m.app.Unfinished())
		var played []*Record
		for _, r := range slices.Backward(finished) {
			played = append(played, &r)
		}
		requireTables(m.t, m.app.Store, played)
		if das, chosen := m.das[player.ID]; chosen && m.settingsKept {
			require.Equal(m.t, das, m.app.Settings().Handling.DAS)
		}
	}
	require.NoError(m.t, m.app.SwitchPlayer(current.ID))
	clear(m.das)
}

func (m *storeModel) addFault() {
	f := fault{
		call: pick(m, anyCall, anyCall, callOpen, callWrite, callSync, callChtimes, callRename, callRemove),
		path: pick(m, "", "/saves", "/replays", "history.jsonl", "settings.json", "players.json", "index.json"),
		once: m.random.IntN(3) == 0, after: pick(m, 0, 0, 1, 2, 5),
	}
	if len(m.games) > 0 && m.random.IntN(2) == 0 {
		f.path = string(pick(m, m.games[max(len(m.games)-3, 0):]...).id)
		m.victims = append(m.victims, GameID(f.path))
	} else if f.call != callRemove && !slices.Contains([]string{"/replays", "settings.json", "players.json", "index.json"}, f.path) {
		m.sharedFault = true
	}
	m.t.Logf("fault %+v", f)
	m.system.fail(f)
}

func (m *storeModel) mend() {
	if m.random.IntN(2) == 0 || m.app.ReadOnly() {
		return
	}
	m.t.Log("mend")
	m.system.mend()
	m.flush()
	require.Zero(m.t, m.told, "the writes work again")
	require.True(m.t, m.settingsKept, "the writes work again")
}

func (m *storeModel) flush() {
	m.app.Flush()
	synctest.Wait()
	m.takeTheStoresWord()
}

func (m *storeModel) takeTheStoresWord() {
	told, settingsUnsaved := m.app.Unsaved()
	m.t.Log("flushed, with unsaved", told, settingsUnsaved)
	m.told, m.settingsKept = told, !settingsUnsaved
	for _, g := range m.games {
		isVictim := slices.ContainsFunc(m.victims, func(id GameID) bool { return strings.HasPrefix(string(g.id), string(id)) })
		if g.flushed = true; told == 0 || !m.sharedFault && !isVictim && !m.app.ReadOnly() {
			g.kept, g.vouched = g.want, true
		}
	}
}

// end closes the Store, or has its process die within its next few calls.
func (m *storeModel) end() {
	sudden := m.random.IntN(2) == 0
	m.t.Log("end, sudden:", sudden)
	if sudden {
		pick(m, m.begin, m.playOn, m.finish, m.giveUp, m.delete, m.flush)()
		synctest.Wait()
		m.system.fail(fault{after: m.random.IntN(20), fatal: true})
	}
	m.app.Close()
	if !sudden {
		m.takeTheStoresWord()
	}
	m.system.loseUnsynced(m.t)
}

func (m *storeModel) start() {
	finished, unfinished := readWithoutPaths(m.t, folderAt(m.dir))
	m.system, m.sharedFault, m.victims = newFaultyFS(), false, nil
	if m.random.IntN(4) == 0 {
		m.addFault()
	}
	m.app = attached(m.t, m.system.folder(m.dir).open(), folderAt(m.dir))
	synctest.Wait()
	m.checkPlayers(finished, unfinished)
	if m.random.IntN(2) == 0 {
		require.Equal(m.t, finished, m.app.History())
	}
	if m.settingsKept {
		require.Equal(m.t, m.volume, m.app.Settings().Volume)
	}
	m.volume, m.settingsKept = m.app.Settings().Volume, false

	found := slices.Concat(m.find(finished, inHistory), m.find(unfinished, inSlot))
	m.compare(found)
	m.games, m.told = found, 0
}

// find returns the games that a start has found, oldest first.
func (m *storeModel) find(records []Record, place gamePlace) (found []*modelGame) {
	for _, r := range slices.Backward(records) {
		state := gameState{place, r.Pieces}
		if replay, err := m.app.Replay(r.ID); err != nil {
			state.place = withoutReplay
		} else {
			require.Equal(m.t, r.Summary, replay.Summary())
		}
		found = append(found, &modelGame{id: r.ID, mode: r.Mode, player: r.PlayerID, want: state, kept: state, flushed: true, vouched: true})
	}
	return found
}

func (m *storeModel) compare(found []*modelGame) {
	states := map[GameID]gameState{}
	for _, g := range found {
		require.NotContains(m.t, states, g.id, "a game is there twice")
		states[g.id] = g.want
		base, _, _ := strings.Cut(string(g.id), "-")
		mayBe := func(known *modelGame) bool {
			return known.player == g.player && (known.id == g.id || strings.HasPrefix(string(known.id), base) && !known.vouched)
		}
		require.True(m.t, slices.ContainsFunc(m.games, mayBe), "%s has come from nowhere, or from another player", g.id)
	}
	lost := 0
	for _, g := range m.games {
		got := states[g.id]
		if got == g.want || g.dropped && got.place == inSlot {
			continue
		}
		require.False(m.t, g.vouched, "%s was vouched for, but is %v", g.id, got)
		if g.want.place != nowhere {
			require.GreaterOrEqual(m.t, got.pieces, g.kept.pieces, "%s has gone back", g.id)
		}
		if g.flushed {
			lost++
		}
	}
	require.LessOrEqual(m.t, lost, m.told, "the player was not told")
}
