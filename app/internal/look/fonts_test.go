package look

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"minofall/storage"
)

func outline(t *testing.T, l storage.Language, style fyne.TextStyle, character rune) sfnt.Segments {
	t.Helper()
	font, err := sfnt.Parse(New(l, storage.ThemeDark, false).Font(style).Content())
	require.NoError(t, err)
	glyph, err := font.GlyphIndex(nil, character)
	require.NoError(t, err)
	require.NotZero(t, glyph, "%s lacks %c", l, character)
	segments, err := font.LoadGlyph(nil, glyph, fixed.I(100), nil)
	require.NoError(t, err)
	return segments
}

func TestEachLanguageHasItsOwnForms(t *testing.T) {
	const hans, hant, ja = storage.LanguageChinese, storage.LanguageTraditionalChinese, storage.LanguageJapanese
	for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
		assert.NotEqual(t, outline(t, hans, style, '直'), outline(t, ja, style, '直'))
		assert.NotEqual(t, outline(t, hant, style, '直'), outline(t, ja, style, '直'))
		assert.NotEqual(t, outline(t, hans, style, '速'), outline(t, hant, style, '速'))
		assert.Equal(t, outline(t, ja, style, '語'), outline(t, storage.LanguageEnglish, style, '語'), "a language's name keeps its forms")
	}
	assert.NotEqual(t, outline(t, ja, fyne.TextStyle{}, '直'), outline(t, ja, fyne.TextStyle{Bold: true}, '直'))
}

func TestLatinLanguagesLoadOnlyATinyFont(t *testing.T) {
	for _, l := range []storage.Language{storage.LanguageEnglish, storage.LanguageSpanish} {
		for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
			assert.Less(t, len(New(l, storage.ThemeDark, false).Font(style).Content()), 10_000, l)
		}
	}
}

func TestEachFontHasItsOwnKeysToFynesTextures(t *testing.T) {
	keys, looks := map[color.Color]bool{}, map[color.Color]bool{}
	languages := []storage.Language{storage.LanguageEnglish, storage.LanguageChinese, storage.LanguageTraditionalChinese, storage.LanguageJapanese}
	for _, l := range append(languages, languages...) {
		ink := New(l, storage.ThemeDark, false).Color(theme.ColorNameForeground, theme.VariantDark)
		keys[ink], looks[color.RGBAModel.Convert(ink)] = true, true
	}
	assert.Len(t, keys, len(languages))
	assert.Len(t, looks, 1)
}
