package text

import (
	"encoding/json"
	"io/fs"
	"path"
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/text/language"

	"minofall/storage"
)

func fileOf(l storage.Language) string { return "locales/" + string(l) + ".json" }

func tagOf(l storage.Language) language.Tag { return language.Make(string(l)) }

// Languages lists the languages that have a file, English first.
func Languages() []storage.Language {
	files, err := fs.Glob(locales, fileOf("*"))
	if err != nil {
		panic(err) // only a malformed pattern fails
	}
	all := []storage.Language{storage.LanguageEnglish}
	for _, file := range files {
		if l := storage.Language(strings.TrimSuffix(path.Base(file), ".json")); l != storage.LanguageEnglish {
			all = append(all, l)
		}
	}
	return all
}

// NativeName returns a language's name in that language. It decodes nothing else of its file.
func NativeName(l storage.Language) string {
	var file struct {
		Name string `json:"language_name"`
	}
	data, err := locales.ReadFile(fileOf(l))
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil {
		fyne.LogError("Naming the language "+string(l), err)
		return string(l)
	}
	return file.Name
}

// parseLocale also takes Fyne's spelling, which has the script last: zh-HK-Hans.
func parseLocale(locale string) language.Tag {
	parts := strings.Split(locale, "-")
	if len(parts) == 3 {
		if _, err := language.ParseScript(parts[2]); err == nil {
			parts[1], parts[2] = parts[2], parts[1]
		}
	}
	return language.Make(strings.Join(parts, "-"))
}

// sameWriting reports whether two tags name one language in one script. A language.Matcher
// would also offer a neighbour's language, such as Spanish for Basque.
func sameWriting(a, b language.Tag) bool {
	baseA, _, _ := a.Raw()
	baseB, _, _ := b.Raw()
	scriptA, _ := a.Script() // the second result is how sure the guess is
	scriptB, _ := b.Script()
	return baseA == baseB && scriptA == scriptB
}

// languageOf falls back to English.
func languageOf(system language.Tag) storage.Language {
	for _, l := range Languages() {
		if sameWriting(tagOf(l), system) {
			return l
		}
	}
	return storage.LanguageEnglish
}
