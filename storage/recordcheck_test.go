package storage

import (
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// oddRecord returns a lost match, in which later fields of the JSON override earlier ones.
func oddRecord(t *testing.T, fields string) string {
	text, err := json.Marshal(newRecord("odd", finished(t, engine.Versus, 1), time.Now()))
	require.NoError(t, err)
	return strings.TrimSuffix(string(text), "}") + "," + fields + "}"
}

func TestAnImpossibleRecordIsSkipped(t *testing.T) {
	t.Parallel()
	for _, fields := range []string{
		`"rival":6`, `"mode":"=1+1"`, `"rules":"none"`, `"outcome":"-A1"`, `"ms":-1000`, `"pieces":-1`, `"width":0`,
		`"lines":4294967296`, `"splits":[1,2,3]`, `"date":"0001-01-01T00:00:00Z"`, `"date":"9999-12-31T23:59:59-12:00"`,
	} {
		run(t, fields+" in the history", func(t *testing.T) {
			f, line := playedFolder(t), `{"format":1,"game":`+oddRecord(t, fields)+"}\n"
			write(t, f.history(), string(read(t, f.history()))+line)
			games, _ := requireAgreement(t, f)
			assert.Equal(t, []GameID{"second", "first"}, ids(games))
			assert.Contains(t, string(read(t, f.history())), line)
		})
		run(t, fields+" in the index", func(t *testing.T) {
			f := playedFolder(t)
			write(t, f.index(), strings.Replace(string(read(t, f.index())), `"games":[`, `"games":[`+oddRecord(t, fields)+",", 1))
			app := start(t, f.dir)
			assert.Len(t, app.history.index().Games, 2)
			requirePlayed(t, app.Store)
		})
		run(t, fields+" in Preferences", func(t *testing.T) {
			f := playedFolder(t)
			prefs, err := f.preferencesFile().Read()
			require.NoError(t, err)
			prefs.History = append(prefs.History, oddRecord(t, fields))
			require.NoError(t, f.preferencesFile().Write(prefs))
			require.NoError(t, os.Remove(f.index()))
			requirePlayed(t, start(t, f.dir).Store)
		})
	}
}

func TestFieldsThatFollowFromOthersAreNotTrusted(t *testing.T) {
	run(t, "in the history", func(t *testing.T) {
		f := folderAt(t.TempDir())
		write(t, f.history(), `{"format":1,"game":`+oddRecord(t, `"given_up":true,"replay":"x","date":"2026-01-02T09:00:00+09:00"`)+"}")
		want := newRecord("odd", finished(t, engine.Versus, 1), time.Date(2026, time.January, 2, 0, 0, 0, 0, time.UTC))
		want.Player = firstPlayerName
		assert.Equal(t, []Record{*want}, start(t, f.dir).History())
	})
}

func TestImpossibleTalliesAreCountedAgain(t *testing.T) {
	for _, odd := range []string{
		`"matches":{"1":{"wins":-1}}`, `"matches":{"1":{"losses":999999999}}`, `"matches":{"6":{"wins":1}}`, `"days":{"20000101":-1}`,
		`"utc":{"20001301":[0,0]}`, `"local":{"20000101":[0,0]}`,
	} {
		run(t, odd, func(t *testing.T) {
			f := playedFolder(t)
			whole := read(t, f.index())
			name, _, _ := strings.Cut(odd, ":")
			damaged := regexp.MustCompile(name+`:\{\}`).ReplaceAllLiteral(whole, []byte(odd))
			require.NotEqual(t, whole, damaged)
			write(t, f.index(), damaged)
			start(t, f.dir).Close()
			assert.Equal(t, string(whole), string(read(t, f.index())))
		})
	}
}
