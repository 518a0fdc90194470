package text

import (
	"io/fs"
	"path"
	"slices"
	"strings"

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

// NativeName returns a language's name in that language, which its file gives.
func NativeName(l storage.Language) string { return New(l, "").Say("language_name") }

// closestLanguage falls back to English.
func closestLanguage(locale string) storage.Language {
	all := Languages()
	var tags []language.Tag
	for _, l := range all {
		tags = append(tags, tagOf(l))
	}
	_, best, confidence := language.NewMatcher(tags).Match(language.Make(locale))
	if confidence == language.No {
		return storage.LanguageEnglish
	}
	return all[best]
}

func spacesWords(tag language.Tag) bool {
	script, _ := tag.Script() // the second result is how sure the guess is
	return !slices.Contains([]string{"Hans", "Hant", "Jpan"}, script.String())
}
