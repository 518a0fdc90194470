package storage

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"minofall/engine"
)

func fileWith(members string) []byte { return []byte(`{"format":1,"settings":{` + members + `}}`) }

func TestSettingsAreTakenAsMeant(t *testing.T) {
	for clean, typed := range map[string][]string{
		`"handling":{"das":100}`: {`"handling":{"das":100.0}`, `"handling":{"das":1e2}`, `"Handling":{" DAS":" 100 "}`},
		`"theme":"light"`:        {`"theme":"Light"`, `"THEME":" light\u00a0"`},
		`"language":"zh-Hans"`:   {`"language":"ZH-HANS"`, `"language":"zh_hans"`},
		`"mouse_play":true`:      {`"mouse_play":"true"`, `"mouse play":" True"`, `"mousePlay":1`},
		`"memory":{"mode":"sprint","rules":"retro","level":29}`: {`"memory":{"level":"29","rules":"Retro ","mode":"SPRINT"}`},
		`"keys":{"hard_drop":["X",""]}`:                         {`"keys":{"Hard Drop":"x"}`, `"keys":{"hard-drop":[" x"]}`, `"keys":{"hard_drop":["X","x",""]}`},
		`"keys":{"hold":["Space","Num -"]}`:                     {`"keys":{"hold":["space","num-"]}`, `"keys":{"hold":[" ","NUM -"]}`, `"keys":{"hold":["空格","Num -"]}`},
		`"keys":{"hold":["Escape","Return"]}`:                   {`"keys":{"hold":["Esc","enter"]}`},
		`"keys":{"hold":["Prior","Left"]}`:                      {`"keys":{"hold":["PgUp","←"]}`, `"keys":{"hold":["page up","LEFT"]}`},
		`"keys":{"hold":["RightControl","5"]}`:                  {`"keys":{"hold":["Right Ctrl",5]}`},
		`"keys":{"hold":["",""]}`:                               {`"keys":{"hold":[]}`, `"keys":{"hold":""}`, `"keys":{"hold":["—"]}`},
	} {
		want, err := decodeSettingsFile(fileWith(clean))
		require.NoError(t, err, clean)
		written, err := json.Marshal(want)
		require.NoError(t, err)
		require.Contains(t, string(written), strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(clean, `"keys":{`), `"memory":{`), "}"))
		for _, members := range typed {
			got, err := decodeSettingsFile(fileWith(members))
			assert.NoError(t, err, members)
			assert.Equal(t, want, got, members)
		}
	}
}

func TestABadSettingIsNamedAndCostsOnlyItself(t *testing.T) {
	for bad, message := range map[string]string{
		`"handling":{"das":9000}`:    fmt.Sprintf(`handling.das must be a whole number from 0 to %d, not "9000"; it is now 167`, engine.MaxHandling().DAS),
		`"handling":{"das":100.5}`:   `not "100.5"`,
		`"handling":{"arr":-1}`:      "handling.arr must be",
		`"handling":{"sdf":"NaN"}`:   "handling.sdf must be",
		`"handling":{"guard":1e999}`: "handling.guard must be",
		`"handling":{"dsa":1}`:       `"handling.dsa" is unknown: the names there are das, arr, sdf, guard`,
		`"handling":[]`:              "handling must be an object",
		`"previews":99`:              "previews must be",
		`"drag_step":0`:              "from 12 to 60",
		`"theme":"\u001bplaid"`:      `theme must be one of dark, light, system, not "\x1bplaid"`,
		`"language":"tlh"`:           "language must be",
		`"touch":7`:                  "touch must be",
		`"ghost":"no"`:               "ghost must be true or false",
		`"grid":null`:                "grid must be",
		`"later":{}`:                 `"later" is unknown`,
		`"Volume":5`:                 "volume is given twice",

		`"keys":null`:                          "keys must be an object",
		`"keys":{"fly":["F"]}`:                 `"keys.fly" is unknown`,
		`"keys":{"left":["Lfet"]}`:             `keys.left: "Lfet" is not the name of a key`,
		`"keys":{"left":"_"}`:                  `keys.left: "_" is not the name of a key`,
		`"keys":{"right":null}`:                "keys.right: ",
		`"keys":{"hold":["C","Shift","V"]}`:    "keys.hold: an action has at most two keys, so V is left out",
		`"keys":{"hint":"Left","left":"Left"}`: "keys.hint: Left is already the key for left",

		`"memory":{"window_width":0}`:    "memory.window_width must be",
		`"memory":{"mode":"demo"}`:       "memory.mode must be one of marathon, ",
		`"memory":{"rules":"x"}`:         "memory.rules must be",
		`"memory":{"level":29}`:          "under modern",
		`"memory":{"rival":6}`:           "memory.rival must be",
		`"memory":{"custom_height":999}`: "memory.custom_height must be",

		"\n\"keys\":{\n\"left\":\"Left\",\n}": "line 3: the last item of a list or object takes no comma",
	} {
		got, err := decodeSettingsFile(fileWith(bad + `,"volume":100`))
		require.ErrorContains(t, err, message, bad)
		assert.NotContains(t, err.Error(), "\n", "one mistake takes one line")
		assert.True(t, isUsable(err), bad)
		assert.Equal(t, loudSettings(), got, bad)
	}
}

func TestManyMistakesMakeAShortMessage(t *testing.T) {
	_, err := decodeSettingsFile(fileWith(strings.Repeat(`"volume":1,`, 100) + `"volume":1`))
	assert.Regexp(t, `^(volume .*\n){8}and 92 more$`, err)
}

func TestEveryStoredSettingHasAField(t *testing.T) {
	written, err := json.Marshal(DefaultSettings())
	require.NoError(t, err)
	got, err := decodeSettings(written)
	assert.NoError(t, err)
	assert.Equal(t, DefaultSettings(), got)
}

func TestAnEditedFile(t *testing.T) {
	edit := func(t *testing.T, path string, as encoding.Encoding, replacements ...string) []byte {
		text := strings.NewReplacer(append(replacements, "\n", "\r\n")...).Replace(string(read(t, path)))
		edited, err := as.NewEncoder().Bytes([]byte(text))
		require.NoError(t, err)
		write(t, path, edited)
		return edited
	}
	light := loudSettings()
	light.Theme = ThemeLight
	for name, as := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		run(t, "reads as a clean one in "+name, func(t *testing.T) {
			f := playedFolder(t)
			edit(t, f.settings(), as, "dark", "Light", `"format": 1`, `"format": 1.0`)
			app := start(t, f.dir)
			assert.Equal(t, light, app.Settings())
			assert.Empty(t, app.notices())
		})
	}
	for name, c := range map[string]struct {
		from, to, message string
		want              Settings
	}{
		"a bad value":      {`"sdf": 20`, `"sdf": 9000`, "settings.json: handling.sdf must be", light},
		"no format":        {`"format": 1,`, "", "format must be 1", light},
		"a trailing comma": {`"guard": 133`, `"guard": 133,`, "line 8: ", light},
		"a missing comma":  {`"sdf": 20,`, `"sdf": 20`, "line 8: ", loudSettings()},
	} {
		run(t, "is kept aside, with one message, for "+name, func(t *testing.T) {
			f := playedFolder(t)
			edited := edit(t, f.settings(), unicode.UTF8BOM, "dark", "light", c.from, c.to)
			app := start(t, f.dir)
			assert.Equal(t, c.want, app.Settings())
			app.Close()
			require.Equal(t, []NoticeKind{NoticeBadSettings}, app.kinds())
			assert.ErrorContains(t, app.notices()[0].Err, c.message)
			assert.Equal(t, edited, read(t, app.notices()[0].Path))

			again := start(t, f.dir)
			assert.Equal(t, c.want, again.Settings())
			assert.Empty(t, again.notices())
		})
	}
	run(t, "may be the history or the index", func(t *testing.T) {
		f := playedFolder(t)
		edit(t, f.index(), unicode.UTF8BOM)
		_, err := f.readIndex()
		require.NoError(t, err)
		edit(t, f.history(), unicode.UTF8BOM)
		app := start(t, f.dir)
		requirePlayed(t, app.Store)
		assert.Empty(t, app.notices())
	})
	run(t, "may be Preferences, which Fyne would not load", func(t *testing.T) {
		f := playedFolder(t)
		edited := edit(t, f.preferences(), unicode.UTF8BOM)
		assert.Equal(t, edited, read(t, requireRestored(t, f).Path))
	})
	run(t, "that is empty or zeroed is damage", func(t *testing.T) {
		for _, size := range []int{0, 512} {
			f := playedFolder(t)
			write(t, f.settings(), bytes.Repeat([]byte{0}, size))
			requireRestored(t, f)
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add(read(f, releasedFolder().settings()))
	f.Add(fileWith(`"keys":{"left":["a","Shift","C"],"hint":"right shift"},"memory":{"rules":"console","level":0,}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		settings, _ := decodeSettingsFile(data) // they must be valid whatever the error
		setup := engine.NewSetup(engine.Custom, settings.Memory.Rules)
		setup.Handling, setup.Level = settings.Handling, settings.Memory.Level
		setup.Width, setup.Height = settings.Memory.CustomWidth, settings.Memory.CustomHeight
		require.NoError(t, setup.Check())
		requireSettled(t, settings)
	})
}

func TestAPlayerWhoHadTurnedTheSoundDownGetsNoLouderMusic(t *testing.T) {
	for settings, want := range map[string]int{`"volume":0`: 0, `"volume":20`: 20, `"volume":90`: 50, `"volume":0,"music_volume":70`: 70} {
		f := folderAt(t.TempDir())
		write(t, f.settings(), `{"format":1,"settings":{`+settings+`}}`)
		read, err := f.readSettings()
		require.NoError(t, err)
		assert.Equal(t, want, read.MusicVolume, settings)
	}
}
