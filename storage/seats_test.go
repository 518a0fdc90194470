package storage

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func TestTheSeatsAndThePadAreReadAsAPersonTypesThem(t *testing.T) {
	s, err := decodeSettings([]byte(`{"Pad": {"hard drop": "pad-x"}, "hidden gauges": ["Time", "score", "time"], "handling": {"cut": "17"},
		"seats": [{"keys": {"hold": "lshift"}, "handicap": 3.0}, {"guest": "FALSE", "player": "ben", "keys": {"left": ["a"]}, "handling": {"das": 90}}]}`))
	require.NoError(t, err)
	assert.Equal(t, [][2]Key{{"Pad X"}, {}}, [][2]Key{s.Pad[ActionHardDrop], s.Pad[ActionHint]})
	assert.Equal(t, []Gauge{GaugeScore, GaugeTime}, s.HiddenGauges)
	assert.Equal(t, engine.Millis(17), s.Handling.Cut)

	want := defaultSeats()
	want[0].Keys[ActionHold], want[0].Keys[ActionLeft], want[0].Handicap = [2]Key{"LeftShift"}, [2]Key{}, 3
	want[1].Keys[ActionLeft], want[1].Guest, want[1].Player, want[1].Handling.DAS = [2]Key{"A"}, false, "ben", 90
	assert.Equal(t, want, s.Seats, "a default gives way to the other seat's choice")
	assert.Equal(t, defaultKeys(), s.Keys, "the solo keys are apart")
}

func TestAMistakeInTheSeatsOrThePadIsNamedAndCostsOnlyItself(t *testing.T) {
	for text, cause := range map[string]string{
		`{"seats": [{"keys": {"left": "A"}}, {"keys": {"hold": "A"}}]}`: "seats[1].keys.hold: A is already the key for seats[0].keys.left",
		`{"seats": [{"keys": {"pause": "Q"}}]}`:                         `"seats[0].keys.pause" is unknown`,
		`{"seats": [{}, {"handicap": 11}]}`:                             "seats[1].handicap must be a whole number from 0 to 10",
		`{"seats": [{"player": "../x"}]}`:                               "seats[0].player must be the id of a player",
		`{"seats": [{}, {}, {}]}`:                                       "there are two seats",
		`{"seats": "none"}`:                                             "seats[0] must be an object",
		`{"pad": {"hold": "Esc"}}`:                                      `pad.hold: "Esc" is not the name of a key, such as Pad A`,
		`{"keys": {"hold": "Pad A"}}`:                                   `keys.hold: "Pad A" is not the name of a key`,
		`{"hidden_gauges": ["fuel"]}`:                                   `"fuel" is not one of score,`,
		`{"handling": {"cut": 101}}`:                                    "handling.cut must be a whole number from 0 to 100",
		`{"memory": {"duel_first_to": 4}}`:                              "duel_first_to must be one of 1, 2, 3, 5",
	} {
		s, err := decodeSettings([]byte(text))
		assert.ErrorContains(t, err, cause)
		assert.Equal(t, DefaultSettings(), s, text)
	}
}

func TestAnyPlayersOwnSettingsCanBeChanged(t *testing.T) {
	run(t, "", func(t *testing.T) {
		app := start(t, t.TempDir())
		ben, err := app.AddPlayer("Ben")
		require.NoError(t, err)
		own := app.SettingsOf(ben.ID)
		own.Handling.Cut, own.Pad[ActionHold] = 20, [2]Key{"Pad LB"}
		app.SetSettingsOf(ben.ID, own)
		app.Close()

		app = start(t, app.folder.dir)
		assert.Equal(t, DefaultSettings(), app.Settings())
		assert.Equal(t, own, app.SettingsOf(ben.ID))
	})
}
