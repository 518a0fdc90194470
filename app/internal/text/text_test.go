package text

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/storage"
)

func TestTheSystemsLocaleFindsItsLanguage(t *testing.T) {
	for want, locales := range map[storage.Language][]string{
		// Fyne puts a locale's script last.
		storage.LanguageChinese:            {"zh", "zh-CN", "zh-SG", "zh-Hans", "zh-CN-Hans", "zh-HK-Hans", "zh-Hans-HK"},
		storage.LanguageTraditionalChinese: {"zh-TW", "zh-HK", "zh-MO", "zh-Hant", "zh-TW-Hant", "zh-CN-Hant", "zh-US-Hant"},
		storage.LanguageJapanese:           {"ja", "ja-JP", "ja-US"},
		storage.LanguageSpanish:            {"es", "es-ES", "es-MX", "es-419", "es-AR", "es-US"},
		storage.LanguageEnglish:            {"en-GB", "pt", "pt-BR", "ca", "ca-ES", "gl-ES", "eu-ES", "ko-KR", "de-DE", "und", "C", "", "a-b-c"},
	} {
		for _, locale := range locales {
			assert.Equal(t, want, New(storage.LanguageSystem, locale).Language(), locale)
		}
	}
}

func TestTheChoiceOverridesTheSystemsLanguage(t *testing.T) {
	assert.Equal(t, "Pause", New(storage.LanguageEnglish, "zh-CN").Say("Pause"))
	assert.Equal(t, "暂停", New(storage.LanguageChinese, "zh-TW").Say("Pause"))
	assert.Equal(t, "暫停", New(storage.LanguageTraditionalChinese, "en-GB").Say("Pause"))
	assert.Equal(t, "ポーズ", New(storage.LanguageSystem, "ja-JP").Say("Pause"))
}

func TestPluralsFollowTheLanguage(t *testing.T) {
	const holes = "It covers {{.PluralCount}} holes."
	words := New(storage.LanguageEnglish, "")
	for l, want := range map[storage.Language][]string{
		storage.LanguageEnglish:  {"It covers a hole.", "It covers 2 holes."},
		storage.LanguageSpanish:  {"Tapa un hueco.", "Tapa 2 huecos."},
		storage.LanguageChinese:  {"盖住了 1 个空洞。", "盖住了 2 个空洞。"},
		storage.LanguageJapanese: {"穴を1個ふさぎます。", "穴を2個ふさぎます。"},
	} {
		words.SetLanguage(l, "")
		assert.Equal(t, want, []string{words.Plural(holes, 1), words.Plural(holes, 2)})
	}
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
	for _, l := range []storage.Language{storage.LanguageEnglish, storage.LanguageChinese, storage.LanguageTraditionalChinese, storage.LanguageJapanese} {
		w := New(l, "")
		for want, got := range map[string]string{
			"0": w.Number(0), "999": w.Number(999), "1,000": w.Number(1000), "-100,000": w.Number(-100_000),
			"12,345,678,901": w.Points(12_345_678_901),
			"2:14":           Clock(134_999), "1:02:14": Clock(3_734_000), "1:12.008": w.Stopwatch(72_008),
			"−1.250": w.Gap(-1250), "+0.040": w.Gap(40), "62%": w.Percent(0.618), "100%": w.Percent(1),
		} {
			assert.Equal(t, want, got, l)
		}
		for thousandths := range 3000 {
			rate := float64(thousandths) / 1000
			assert.Equal(t, strconv.FormatFloat(rate, 'f', 2, 64), w.Rate(rate), l)
		}
	}
}

func TestSpanishNumbersFollowTheRegion(t *testing.T) {
	const withComma = "18.450 1,42 1:12,008 −1,250"
	for locale, want := range map[string]string{
		"es-ES": withComma, "es-AR": withComma, "en-US": withComma, "es-MX": "18,450 1.42 1:12.008 −1.250",
	} {
		w := New(storage.LanguageSpanish, locale)
		assert.Equal(t, want, strings.Join([]string{w.Number(18_450), w.Rate(1.42), w.Stopwatch(72_008), w.Gap(-1250)}, " "), locale)
	}
	assert.Equal(t, "62\u00a0%", New(storage.LanguageSpanish, "").Percent(0.618))
}

func TestLinesBreakWhereTheScriptAllows(t *testing.T) {
	for _, want := range []string{
		"ゲー|ム、|「設|定」|で。", "用 Go 和 Fyne 制|作，|是|MIT|的", "旋|（T-Spin）；|连", "幅|15|マ|ス", "一|行\n两|行",
		"back-to-back, /a/path", "¿Qué tal?", "",
	} {
		marked := MarkLineBreaks(strings.ReplaceAll(want, "|", ""))
		assert.Equal(t, want, strings.ReplaceAll(marked, LineBreakMark, "|"))
	}
}

func BenchmarkNativeNames(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		for _, l := range Languages() {
			NativeName(l)
		}
	}
}
