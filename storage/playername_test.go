package storage

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNamesInAnyScriptHaveTwentyFourCharacters(t *testing.T) {
	for _, character := range []string{"W", "é", "猫", "한", "ع", "प्रि", "q\u0307\u0323", "🇯🇵", "👩🏽\u200d❤️\u200d💋\u200d👨🏿"} {
		_, err := CleanName(strings.Repeat(character, MaxNameLength))
		assert.NoError(t, err, character)
		_, err = CleanName(strings.Repeat(character, MaxNameLength+1))
		assert.ErrorIs(t, err, ErrNameTooLong, character)
	}
}

func TestCleanName(t *testing.T) {
	for typed, want := range map[string]string{
		" Ann\n": "Ann", "Zoe\u0308": "Zoë", "\u3000小明": "小明", "../=%s": "../=%s", "علی\u200cرضا": "علی\u200cرضا",
	} {
		name, err := CleanName(typed)
		assert.NoError(t, err)
		assert.Equal(t, want, name)
	}
	for typed, want := range map[string]error{
		"": ErrNameEmpty, " \t": ErrNameEmpty, "\u200b \u3164": ErrNameEmpty,
		"a\nb": ErrNameCharacter, "a\u2028b": ErrNameCharacter, "\u202eAnn": ErrNameCharacter, "\xff": ErrNameCharacter,
		"a" + strings.Repeat("\u0301", maxNameBytes): ErrNameTooLong,
	} {
		_, err := CleanName(typed)
		assert.ErrorIs(t, err, want, "%q", typed)
	}
}

func TestNamesAreComparedWithoutCase(t *testing.T) {
	for name, same := range map[string]string{"": "player  1", "Мария": "МАРИЯ", "Strauß": "STRAUSS", "Zoë": "ZOE\u0308", "Ann": "A\u200bnn"} {
		assert.True(t, Player{Name: name}.HasName(same), name)
	}
	assert.False(t, Player{Name: "Zoë"}.HasName("Zoe"))
}

func FuzzPlayers(f *testing.F) {
	f.Add([]byte(`{"format":1,"current":"a","players":[{"id":"","name":"Zoë"},{"id":"a","name":"Bo","settings":{"keys":{"left":"J"}}}]}`))
	f.Add([]byte(`{"players":[{"id":"a","name":"player 1","removed":true},{"id":"","removed":1},{"id":"../"},7]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, readErr := decodePlayers(data)
		text, err := encodePlayers(r)
		require.NoError(t, err)
		_, err = r.findPresent(r.Current)
		require.NoError(t, err)
		if text != "" {
			_, err = decodePlayers([]byte(text))
			require.NoError(t, err, "what was made of a file is sound, though it had: %v", readErr)
		}
	})
}
