package api

import (
	"go/constant"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2/theme"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/language"
)

// catalogues returns the messages of each language, by their English.
func catalogues(t *testing.T) map[language.Tag]map[string]*i18n.Message {
	t.Helper()
	paths, err := filepath.Glob(moduleRoot + "/app/internal/text/locales/*.json")
	require.NoError(t, err)
	all := map[language.Tag]map[string]*i18n.Message{}
	for _, path := range paths {
		file, err := i18n.NewBundle(language.English).LoadMessageFile(path)
		require.NoError(t, err)
		all[file.Tag] = map[string]*i18n.Message{}
		for _, message := range file.Messages {
			all[file.Tag][message.ID] = message
		}
	}
	require.Greater(t, len(all), 1)
	return all
}

func formsOf(m *i18n.Message) []string {
	return slices.DeleteFunc([]string{m.Zero, m.One, m.Two, m.Few, m.Many, m.Other}, func(form string) bool { return form == "" })
}

func TestEveryPhraseIsTranslatedWithItsValues(t *testing.T) {
	phrases, inEnglish := map[string]bool{}, map[string]bool{}
	for _, is := range appSource(t).constants(module + "/app/internal/text.Phrase") {
		if phrase := constant.StringVal(is.Value); phrase != "" {
			phrases[phrase] = true
			if strings.Contains(phrase, "{{.PluralCount}}") || phrase == "language_name" {
				inEnglish[phrase] = true
			}
		}
	}
	verbs := regexp.MustCompile(`%\w`)
	for tag, messages := range catalogues(t) {
		wanted := phrases
		if tag == language.English { // any other phrase is its own English
			wanted = inEnglish
		}
		for phrase := range wanted {
			assert.NotNil(t, messages[phrase], "%s lacks %q", tag, phrase)
		}
		for english, message := range messages {
			assert.True(t, wanted[english], "%s has %q, which the app never says", tag, english)
			assert.NotEmpty(t, message.Other, "%s: %s", tag, english)
			for _, form := range formsOf(message) {
				assert.Equal(t, verbs.FindAllString(english, -1), verbs.FindAllString(form, -1), "%s: %s", tag, english)
			}
		}
	}
}

func TestTheBuiltInFontsHaveEveryGlyph(t *testing.T) {
	var texts []string
	for _, is := range appSource(t).Types {
		if is.Value != nil && is.Value.Kind() == constant.String {
			texts = append(texts, constant.StringVal(is.Value))
		}
	}
	for _, messages := range catalogues(t) {
		for _, message := range messages {
			texts = append(texts, formsOf(message)...)
		}
	}
	for ours, fynes := range map[string][]byte{
		"hans-regular.otf": theme.DefaultTextFont().Content(), "hans-bold.otf": theme.DefaultTextBoldFont().Content(),
	} {
		subset, err := os.ReadFile(moduleRoot + "/app/internal/look/" + ours)
		require.NoError(t, err)
		missing := slices.DeleteFunc([]rune(strings.Join(texts, "")), unicode.IsControl)
		for _, data := range [][]byte{subset, fynes} {
			font, err := sfnt.Parse(data)
			require.NoError(t, err)
			var buffer sfnt.Buffer
			missing = slices.DeleteFunc(missing, func(character rune) bool {
				glyph, err := font.GlyphIndex(&buffer, character)
				require.NoError(t, err)
				return glyph != 0
			})
		}
		assert.Empty(t, string(missing), "%s: run scripts/subset-fonts", ours)
	}
}
