package text

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/storage"
)

func TestTheChoiceOverridesTheSystemsLanguage(t *testing.T) {
	for _, c := range []struct {
		choice       storage.Language
		locale, want string
	}{
		{storage.LanguageSystem, "zh-CN", "暂停"},
		{storage.LanguageSystem, "zh", "暂停"},
		{storage.LanguageSystem, "zh-SG", "暂停"},
		{storage.LanguageSystem, "zh-TW", "暂停"},
		{storage.LanguageSystem, "zh-HK", "暂停"},
		{storage.LanguageSystem, "zh-CN-Hans", "暂停"}, // Fyne puts the script last
		{storage.LanguageSystem, "zh-TW-Hant", "暂停"},
		{storage.LanguageSystem, "ko-KR", "Pause"},
		{storage.LanguageSystem, "de-DE", "Pause"},
		{storage.LanguageSystem, "und", "Pause"},
		{storage.LanguageSystem, "C", "Pause"},
		{storage.LanguageEnglish, "zh-CN", "Pause"},
		{storage.LanguageChinese, "en-GB", "暂停"},
	} {
		assert.Equal(t, c.want, New(c.choice, c.locale).Say("Pause"), c)
	}
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	const holes = "It covers {{.PluralCount}} holes."
	words := New(storage.LanguageEnglish, "")
	assert.Equal(t, "It covers a hole.", words.Plural(holes, 1))
	assert.Equal(t, "It covers 2 holes.", words.Plural(holes, 2))
	assert.True(t, words.SpacesWords())

	words.SetLanguage(storage.LanguageChinese, "")
	assert.Equal(t, "盖住了一个空洞。", words.Plural(holes, 1))
	assert.Equal(t, "盖住了 2 个空洞。", words.Plural(holes, 2))
	assert.False(t, words.SpacesWords())
}

func TestAValueStaysText(t *testing.T) {
	words := New(storage.LanguageChinese, "")
	assert.Contains(t, words.Say("Version %s", "{{.PluralCount}} 100%d"), "{{.PluralCount}} 100%d")
	assert.Equal(t, "Not translated: 7", words.Say("Not translated: %d", 7))
}

func TestEveryLanguageHasANameAndCanBeStored(t *testing.T) {
	assert.Equal(t, "English", NativeName(Languages()[0]))
	assert.Equal(t, "简体中文", NativeName(storage.LanguageChinese))
	store := storage.Open(t.TempDir())
	defer store.Close()
	for _, l := range Languages() {
		assert.NotEmpty(t, NativeName(l), l)
		settings := store.Settings()
		settings.Language = l
		store.SetSettings(settings)
		assert.Equal(t, l, store.Settings().Language, "add its row in storage/settings.go")
	}
}

func TestFormats(t *testing.T) {
	for _, l := range []storage.Language{storage.LanguageEnglish, storage.LanguageChinese} {
		w := New(l, "")
		for want, got := range map[string]string{
			"0": w.Number(0), "999": w.Number(999), "1,000": w.Number(1000), "-100,000": w.Number(-100_000),
			"12,345,678,901": w.Points(12_345_678_901),
			"2:14":           Clock(134_999), "1:02:14": Clock(3_734_000), "1:12.008": Stopwatch(72_008),
			"−1.250": Gap(-1250), "+0.040": Gap(40),
		} {
			assert.Equal(t, want, got, l)
		}
		for thousandths := range 3000 {
			rate := float64(thousandths) / 1000
			assert.Equal(t, strconv.FormatFloat(rate, 'f', 2, 64), w.Rate(rate), l)
		}
	}
}
