package storage

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is in characters as a person counts them: a letter with its accents is one, and so is a flag.
const MaxNameLength = 24

// maxNameBytes leaves room for a name made of the longest emoji.
const maxNameBytes = 1024

// What can be wrong with a name.
var (
	ErrNameEmpty     = errors.New("a name cannot be empty")
	ErrNameTooLong   = fmt.Errorf("a name has at most %d characters", MaxNameLength)
	ErrNameCharacter = errors.New("a name must be UTF-8 text with no control characters")
	ErrNameTaken     = errors.New("another player has that name")
	ErrNameRemoved   = errors.New("a removed player's games are kept under that name")
)

// CleanName returns a name as it is stored: trimmed, and in Unicode's composed form.
func CleanName(typed string) (string, error) {
	if !utf8.ValidString(typed) {
		return "", ErrNameCharacter
	}
	name := norm.NFC.String(strings.TrimSpace(typed))
	switch {
	case strings.ContainsFunc(name, isControl):
		return "", ErrNameCharacter
	case nameKey(name) == "":
		return "", ErrNameEmpty
	case len(name) > maxNameBytes || countCharacters(name) > MaxNameLength:
		return "", ErrNameTooLong
	}
	return name, nil
}

// isControl also finds what would break a line, or turn round the text that follows the name.
func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

func countCharacters(text string) (count int) {
	for characters := graphemes.FromString(text); characters.Next(); {
		count++
	}
	return count
}

// nameKey is equal for names that differ only in case, in spacing, or in what cannot be seen.
func nameKey(name string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, name)
	return strings.Join(strings.Fields(norm.NFD.String(cases.Fold().String(norm.NFD.String(visible)))), " ")
}
