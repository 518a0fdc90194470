package storage

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAKeyIncludesItselfAndItsSides(t *testing.T) {
	keys := []Key{"", "X", "ISO", "Shift", "LeftShift", "RightShift", "Ctrl", "LeftControl", "RightControl"}
	got := map[Key][]Key{}
	for _, key := range keys {
		for _, other := range keys {
			if key.Includes(other) {
				got[key] = append(got[key], other)
			}
		}
	}
	assert.Equal(t, map[Key][]Key{
		"X": {"X"}, "ISO": {"ISO"},
		"Shift": {"Shift", "LeftShift", "RightShift"}, "LeftShift": {"LeftShift"}, "RightShift": {"RightShift"},
		"Ctrl": {"Ctrl", "LeftControl", "RightControl"}, "LeftControl": {"LeftControl"}, "RightControl": {"RightControl"},
	}, got)
}

func TestEveryKeyThatTheFirstReleaseCouldStoreIsKept(t *testing.T) {
	const released = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 0 1 2 3 4 5 6 7 8 9 ' , - . / ; = [ \\ ] ` * + " +
		"Num_0 Num_1 Num_2 Num_3 Num_4 Num_5 Num_6 Num_7 Num_8 Num_9 Num_. Num_/ Num_* Num_- Num_+ " +
		"F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Escape Return BackSpace Insert Delete Right Left Down Up Prior Next " +
		"Home End Space Shift Ctrl Menu PrintScreen CapsLock Back"
	for _, name := range strings.Fields(released) {
		key := Key(strings.ReplaceAll(name, "_", " "))
		for _, spelling := range []string{string(key), strings.ToLower(string(key))} {
			typed, err := json.Marshal(spelling)
			require.NoError(t, err)
			got, err := decodeSettingsFile(fileWith(`"keys":{"hint":` + string(typed) + `}`))
			assert.NoError(t, err)
			assert.Equal(t, [2]Key{key}, got.Keys[ActionHint])
		}
	}
}

func TestAKeyHasOneOwner(t *testing.T) {
	for name, c := range map[string]struct {
		given, changed Bindings
		mistake        string
	}{
		"the earlier action": {
			Bindings{ActionClockwise: {"Up", "X"}, ActionHardDrop: {"X"}},
			Bindings{ActionClockwise: {"Up"}, ActionHardDrop: {"X"}}, "keys.clockwise: X is already the key for hard_drop",
		},
		"a bound key over an earlier action's default": {
			Bindings{ActionHint: {"X", "Left"}}, Bindings{ActionHint: {"X", "Left"}, ActionClockwise: {"Up"}, ActionLeft: {}}, "",
		},
		"one side over both": {
			Bindings{ActionLeft: {"Shift"}, ActionHint: {"RightShift"}},
			Bindings{ActionLeft: {"LeftShift"}, ActionHint: {"RightShift"}, ActionHold: {"C"}}, "",
		},
		"one side over a default of both": {
			Bindings{ActionHint: {"LeftShift"}}, Bindings{ActionHint: {"LeftShift"}, ActionHold: {"C", "RightShift"}}, "",
		},
		"two sides over both": {
			Bindings{ActionLeft: {"J", "Ctrl"}, ActionHint: {"LeftControl", "RightControl"}},
			Bindings{ActionLeft: {"J"}, ActionHint: {"LeftControl", "RightControl"}}, "keys.left: Ctrl is already the key for hint",
		},
	} {
		t.Run(name, func(t *testing.T) {
			want, given := DefaultSettings(), DefaultSettings()
			maps.Copy(want.Keys, c.changed)
			given.Keys = c.given
			text, err := json.Marshal(given)
			require.NoError(t, err)
			got, err := decodeSettings(text)
			assert.Equal(t, want, got)
			if c.mistake == "" {
				assert.NoError(t, err)
			} else {
				assert.EqualError(t, err, c.mistake)
			}

			app := start(t, t.TempDir())
			app.SetSettings(given)
			assert.Equal(t, want, app.Settings())
			assert.Empty(t, app.notices())
		})
	}
}

func TestAnyBindingsSettle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keys := []Key{"", "", "X", "c", "Space", "Shift", "LeftShift", "RightShift", "Ctrl", "RightControl", "none"}
	for range 500 {
		s := DefaultSettings()
		for _, action := range actions() {
			if delete(s.Keys, action); random.IntN(4) == 0 {
				s.Keys[action] = [2]Key{keys[random.IntN(len(keys))], keys[random.IntN(len(keys))]}
			}
		}
		requireSettled(t, s.repaired())
	}
}

// requireSettled checks that no key has two owners, and that the settings read back as they are, with no message.
func requireSettled(t *testing.T, s Settings) {
	t.Helper()
	require.ElementsMatch(t, actions(), slices.Collect(maps.Keys(s.Keys)))
	for action, keys := range s.Keys {
		for other, theirs := range s.Keys {
			for _, key := range keys {
				if action != other && slices.ContainsFunc(theirs[:], key.Includes) {
					require.Failf(t, "a key has two owners", "%s in %v", key, s.Keys)
				}
			}
		}
	}
	written, err := json.Marshal(s)
	require.NoError(t, err)
	again, err := decodeSettings(written)
	require.NoError(t, err)
	require.Equal(t, s, again)
	require.Equal(t, s, s.repaired())
}
