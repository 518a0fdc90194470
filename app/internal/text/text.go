// Package text translates the app's words, and writes its numbers and times.
//
// Each language is a go-i18n file in locales, named by its tag. Fyne's lang
// package is not used because it cannot change language while the app runs.
package text

import (
	"embed"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"minofall/storage"
)

//go:embed locales
var locales embed.FS

// Phrase is an English text, which is also its key in every language's file.
// A test finds each constant of this type, and fails if a language lacks it.
type Phrase string

// IsPlural reports whether the phrase is one for Catalogue.Plural.
func (p Phrase) IsPlural() bool { return strings.Contains(string(p), "{{.PluralCount}}") }

// Catalogue speaks one language at a time.
type Catalogue struct {
	language  storage.Language
	localizer *i18n.Localizer
	printer   *message.Printer
}

// New returns a Catalogue for the player's choice, given the system's locale, such as "zh-CN".
func New(choice storage.Language, systemLocale string) *Catalogue {
	c := new(Catalogue)
	c.SetLanguage(choice, systemLocale)
	return c
}

// SetLanguage changes the language. It reads no other language's file.
func (c *Catalogue) SetLanguage(choice storage.Language, systemLocale string) {
	system := parseLocale(systemLocale)
	if choice == storage.LanguageSystem {
		choice = languageOf(system)
	}
	bundle := i18n.NewBundle(language.English)
	for _, needed := range slices.Compact([]storage.Language{storage.LanguageEnglish, choice}) {
		if _, err := bundle.LoadMessageFileFS(locales, fileOf(needed)); err != nil {
			fyne.LogError("Staying in English", err)
		}
	}
	numbers := tagOf(choice)
	if sameWriting(numbers, system) {
		numbers = system // Spain writes 1,42 and Mexico 1.42
	}
	*c = Catalogue{choice, i18n.NewLocalizer(bundle, string(choice)), message.NewPrinter(numbers)}
}

// Language returns the language that is spoken, which is never storage.LanguageSystem.
func (c *Catalogue) Language() storage.Language { return c.language }

// Say translates a phrase, and fills in its values as fmt.Sprintf does. The phrase
// is no template, so a name from a stored file stays text.
func (c *Catalogue) Say(phrase Phrase, values ...any) string {
	translated := c.localize(phrase, i18n.LocalizeConfig{TemplateParser: template.IdentityParser{}})
	if len(values) == 0 {
		return translated
	}
	return fmt.Sprintf(translated, values...)
}

// Plural translates a phrase whose form depends on a count, which it writes as
// {{.PluralCount}}. Its English forms are in locales/en.json.
func (c *Catalogue) Plural(phrase Phrase, count int) string {
	return c.localize(phrase, i18n.LocalizeConfig{PluralCount: count})
}

func (c *Catalogue) localize(phrase Phrase, config i18n.LocalizeConfig) string {
	config.DefaultMessage = &i18n.Message{ID: string(phrase), Other: string(phrase)}
	translated, err := c.localizer.Localize(&config)
	// A phrase that the language lacks comes back in English, which is all that can be done.
	if missing := new(*i18n.MessageNotFoundErr); err != nil && !errors.As(err, missing) {
		fyne.LogError("Translating "+string(phrase), err)
	}
	return translated
}
