package api

import (
	"errors"
	"go/constant"
	"io/fs"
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

const (
	pluralCount = "{{.PluralCount}}"
	// nativeName is the key of a language's own name, which is no phrase of the app's.
	nativeName = "language_name"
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
	phrases, inEnglish := map[string]bool{nativeName: true}, map[string]bool{nativeName: true}
	for _, is := range appSource(t).constants(module + "/app/internal/text.Phrase") {
		if phrase := constant.StringVal(is.Value); phrase != "" {
			phrases[phrase] = true
			if strings.Contains(phrase, pluralCount) {
				inEnglish[phrase] = true
			}
		}
	}
	verbs := regexp.MustCompile(`%[^a-zA-Z%]*[a-zA-Z%]?`)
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

func TestEveryLanguageHasItsPluralForms(t *testing.T) {
	for tag, messages := range catalogues(t) {
		bundle := i18n.NewBundle(tag)
		for english, message := range messages {
			if !strings.Contains(english, pluralCount) {
				continue
			}
			assert.Contains(t, message.Other, pluralCount, tag)
			require.NoError(t, bundle.AddMessages(tag, message))
			for count := range 200 {
				_, err := i18n.NewLocalizer(bundle).Localize(&i18n.LocalizeConfig{MessageID: english, PluralCount: count})
				require.NoError(t, err, "%s: %d in %s", tag, count, english)
			}
		}
	}
}

func TestNoLanguageUsesTheTrademark(t *testing.T) {
	for tag, messages := range catalogues(t) {
		for _, message := range messages {
			assert.NotRegexp(t, `(?i)tetris|テトリス|俄[罗羅]斯方`, strings.Join(formsOf(message), "\n"), tag)
		}
	}
}

// fontsOf returns the subset that look gives a language, and the font of Fyne's that stands behind it.
func fontsOf(t *testing.T, tag language.Tag, weight string) [][]byte {
	t.Helper()
	const folder = moduleRoot + "/app/internal/look/fonts/"
	subset, err := os.ReadFile(folder + tag.String() + "-" + weight + ".otf")
	if errors.Is(err, fs.ErrNotExist) {
		subset, err = os.ReadFile(folder + "common-" + weight + ".otf")
	}
	require.NoError(t, err)
	if weight == "bold" {
		return [][]byte{subset, theme.DefaultTextBoldFont().Content()}
	}
	return [][]byte{subset, theme.DefaultTextFont().Content()}
}

// missingFrom returns the characters of a text that none of the fonts can draw.
func missingFrom(t *testing.T, fonts [][]byte, text string) string {
	t.Helper()
	missing := slices.DeleteFunc([]rune(text), unicode.IsControl)
	slices.Sort(missing)
	missing = slices.Compact(missing)
	for _, data := range fonts {
		font, err := sfnt.Parse(data)
		require.NoError(t, err)
		var buffer sfnt.Buffer
		missing = slices.DeleteFunc(missing, func(character rune) bool {
			glyph, err := font.GlyphIndex(&buffer, character)
			require.NoError(t, err)
			return glyph != 0
		})
	}
	return string(missing)
}

func TestEachLanguagesFontsHaveEveryGlyph(t *testing.T) {
	var inAnyLanguage []string
	for _, is := range appSource(t).Types {
		if is.Value != nil && is.Value.Kind() == constant.String {
			inAnyLanguage = append(inAnyLanguage, constant.StringVal(is.Value))
		}
	}
	all := catalogues(t)
	for tag, messages := range all {
		require.Contains(t, messages, nativeName, tag)
		inAnyLanguage = append(inAnyLanguage, messages[nativeName].Other)
	}
	for tag, messages := range all {
		texts := slices.Clone(inAnyLanguage)
		for _, message := range messages {
			texts = append(texts, formsOf(message)...)
		}
		for _, weight := range []string{"regular", "bold"} {
			assert.Empty(t, missingFrom(t, fontsOf(t, tag, weight), strings.Join(texts, "")), "%s, %s: run scripts/subset-fonts", tag, weight)
		}
	}
}
