package text

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/storage"
)

func TestTheChoiceOverridesTheSystemsLanguage(t *testing.T) {
	for _, c := range []struct {
		choice       storage.Language
		locale, want string
	}{
		{storage.LanguageSystem, "zh-CN", "暂停"},
		{storage.LanguageSystem, "de-DE", "Pause"},
		{storage.LanguageEnglish, "zh-CN", "Pause"},
		{storage.LanguageChinese, "en-GB", "暂停"},
	} {
		words, err := Load(c.choice, c.locale)
		require.NoError(t, err)
		assert.Equal(t, c.want, words.Translate("Pause"), c)
	}
}

func TestFormats(t *testing.T) {
	for want, got := range map[string]string{
		"0": Number(0), "999": Number(999), "1,000": Number(1000), "-100,000": Number(-100_000),
		"12,345,678,901": Number(int64(12_345_678_901)),
		"2:14":           Clock(134_999), "1:02:14": Clock(3_734_000), "1:12.008": Stopwatch(72_008),
		"−1.250": Gap(-1250), "+0.040": Gap(40), "1.42": Rate(1.4211),
	} {
		assert.Equal(t, want, got)
	}
}
