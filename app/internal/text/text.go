// Package text translates the app's words, and writes its numbers and times.
//
// The English text is its own key. Fyne's lang package is not used because it
// cannot change language while the app runs.
package text

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"minofall/storage"
)

//go:embed zh-Hans.json
var chinese []byte

// Catalogue holds one language's translations. The nil Catalogue is English.
type Catalogue map[string]string

// Load returns the catalogue for the player's choice, given the system's locale, such as "zh-CN".
func Load(choice storage.Language, systemLocale string) (Catalogue, error) {
	followsChinese := choice == storage.LanguageSystem && strings.HasPrefix(systemLocale, "zh")
	if choice != storage.LanguageChinese && !followsChinese {
		return nil, nil
	}
	var c Catalogue
	if err := json.Unmarshal(chinese, &c); err != nil {
		return nil, fmt.Errorf("reading the Chinese text: %w", err)
	}
	return c, nil
}

// Translate returns the text in the catalogue's language.
func (c Catalogue) Translate(english string) string {
	if translated, ok := c[english]; ok {
		return translated
	}
	return english
}

// SpacesWords reports whether the language puts spaces between words, at which lines can break.
func (c Catalogue) SpacesWords() bool { return c == nil }
