package instance

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/cli"
	"minofall/engine"
)

func sprint() cli.Launch {
	setup := engine.NewSetup(engine.Sprint, engine.Retro)
	return cli.Launch{Play: &setup}
}

func botGame(t *testing.T) *engine.Replay {
	game, _, err := engine.PlayBot(context.Background(), engine.NewSetup(engine.Demo, engine.Plain), 2)
	require.NoError(t, err)
	return game
}

func claim(t *testing.T, dir string, launch cli.Launch) (*Inbox, error) {
	inbox, err := Claim(dir, launch)
	t.Cleanup(func() { assert.NoError(t, inbox.Close()) })
	return inbox, err
}

func first(t *testing.T) (inbox *Inbox, dir string) {
	dir = t.TempDir()
	inbox, err := claim(t, dir, cli.Launch{})
	require.NoError(t, err)
	return inbox, dir
}

// launchLater returns where Claim's error will arrive.
func launchLater(t *testing.T, dir string) <-chan error {
	result := make(chan error, 1)
	go func() {
		_, err := claim(t, dir, sprint())
		result <- err
	}()
	return result
}

func atOnce(do func()) { do() }

func requests(t *testing.T, in *Inbox) []string {
	paths, err := filepath.Glob(filepath.Join(in.dir, "*.*"))
	require.NoError(t, err)
	return paths
}

// leave puts a request in the folder, as a launch that is then killed does.
func leave(t *testing.T, in *Inbox) string {
	out := outgoing{filepath.Join(in.dir, "killed"), sprint(), time.Now().Add(patience)}
	require.NoError(t, out.offer())
	return out.path + requestSuffix
}

func sandbox(fumen string) cli.Launch {
	setup := engine.NewSetup(engine.Sandbox, engine.Modern)
	return cli.Launch{Play: &setup, Player: "Ann", Fumen: fumen}
}

func TestALaterLaunchIsHandedOver(t *testing.T) {
	inbox, dir := first(t)
	opened := make(chan cli.Launch, 1)
	leave(t, inbox)
	require.NoError(t, inbox.Serve(atOnce, func(l cli.Launch) { opened <- l }))
	assert.Equal(t, engine.Sprint, (<-opened).Play.Mode, "a request that came while the window was opening")

	handOver := func(launch cli.Launch) cli.Launch {
		_, err := claim(t, dir, launch)
		require.ErrorIs(t, err, ErrHandedOver)
		return <-opened
	}
	for _, launch := range []cli.Launch{{}, sprint(), {Play: sprint().Play, Player: "Мария"}, {File: "/a.minofall"}, sandbox("v115@vhAAgH")} {
		assert.Equal(t, launch, handOver(launch))
	}
	game := botGame(t)
	assert.Equal(t, game.Summary(), handOver(cli.Launch{Replay: game}).Replay.Summary())
	assert.Equal(t, []string{filepath.Join(inbox.dir, "killed.taken")}, requests(t, inbox))
}

func TestALaunchTakesOverFromAWindowThatIsClosing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inbox, dir := first(t)
		result := launchLater(t, dir)
		synctest.Wait()
		require.NoError(t, inbox.Stop())
		inbox.receive(requests(t, inbox)[0], atOnce, func(cli.Launch) { t.Error("a closing window took the request") })
		require.NoError(t, inbox.Close())
		assert.NoError(t, <-result)
		assert.Empty(t, requests(t, inbox))
	})
}

func TestALaunchGivesUpOnAWindowThatIsStuck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inbox, dir := first(t)
		began, result := time.Now(), launchLater(t, dir)
		synctest.Wait()
		var late func()
		inbox.receive(requests(t, inbox)[0], func(do func()) { late = do }, func(cli.Launch) { t.Error("it was opened twice") })
		assert.ErrorIs(t, <-result, ErrNoAnswer)
		assert.Equal(t, patience, time.Since(began))
		late()
		assert.Empty(t, requests(t, inbox))
	})
}

func TestALaunchOutlastsAChangeOfFirstInstance(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inbox, dir := first(t)
		result := launchLater(t, dir)
		synctest.Wait()
		require.NoError(t, inbox.Close())
		inbox, err := claim(t, dir, cli.Launch{})
		require.NoError(t, err)
		time.Sleep(2 * pollTime)
		opened := 0
		inbox.receive(requests(t, inbox)[0], atOnce, func(cli.Launch) { opened++ })
		assert.ErrorIs(t, <-result, ErrHandedOver)
		assert.Equal(t, 1, opened)
	})
}

func TestAStaleRequestStartsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inbox, dir := first(t)
		path := leave(t, inbox)
		time.Sleep(2 * patience)
		inbox.receive(path, atOnce, func(cli.Launch) { t.Error("an expired request was opened") })

		require.NoError(t, os.Remove(path))
		leave(t, inbox)
		require.NoError(t, inbox.Close())
		inbox, err := claim(t, dir, cli.Launch{})
		require.NoError(t, err)
		assert.Empty(t, requests(t, inbox))
	})
}

func TestABadRequestIsRefused(t *testing.T) {
	playing := func(change func(*engine.Setup)) string {
		launch := sprint()
		change(launch.Play)
		data, err := encode(launch, time.Now())
		require.NoError(t, err)
		return string(data)
	}
	whole, err := botGame(t).MarshalBinary()
	require.NoError(t, err)
	cut, err := json.Marshal(request{Format: currentFormat, Replay: whole[:len(whole)-1]})
	require.NoError(t, err)
	cutFumen, err := encode(sandbox("v115@vhA"), time.Now())
	require.NoError(t, err)
	for text, cause := range map[string]string{
		"":                         "EOF",
		string(cutFumen):           "cut short",
		`{"format":1,"fumen":"a"}`: "no game that starts from one",
		`{"format":2}`:             "format 2",
		`{"format":1,"join":true}`: "join",
		string(cut):                engine.ErrDamaged.Error(),
		playing(func(s *engine.Setup) { s.Level = 99 }):         "level",
		playing(func(s *engine.Setup) { s.Mode = engine.Demo }): "not a game",
		playing(func(s *engine.Setup) { s.Practice = true }):    "not a game",
	} {
		path := filepath.Join(t.TempDir(), "bad"+requestSuffix)
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		_, _, err := read(t.Context(), path)
		assert.ErrorContains(t, err, cause)
	}
}

func TestWithNoFolderEachLaunchStandsAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	inbox, err := claim(t, "", sprint())
	require.NoError(t, err)
	assert.NoError(t, inbox.Serve(atOnce, nil))
	assert.NoDirExists(t, "instance")
}
