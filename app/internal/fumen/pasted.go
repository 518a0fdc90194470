package fumen

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// longestWord tells a word of a sentence from a line of data.
const longestWord = 20

var versionMark = regexp.MustCompile(`(?:^|[^0-9A-Za-z])[vmdVMD]([0-9]{3})@`)

// pasted is a fumen's data as it was found in a text. Words that follow it
// are made of digits too, so only decoding can tell where it ends.
type pasted struct {
	height int
	data   digits
	// wordStarts holds each index of data at which such a word may start.
	wordStarts map[int]bool
}

// find takes the first fumen in the text.
func find(text string) (p pasted, err error) {
	// A link that was passed inside another link is percent-encoded twice.
	text = unescape(unescape(text))
	mark := versionMark.FindStringSubmatchIndex(text)
	if mark == nil {
		return p, ErrNotFumen
	}
	switch version := text[mark[2]:mark[3]]; version {
	case "115":
		p.height = maxRows
	case "110":
		p.height = oldRows
	default:
		return p, fmt.Errorf("%w, not %s", ErrVersion, version)
	}
	p.data, p.wordStarts = collectDigits(text[mark[1]:])
	return p, nil
}

// collectDigits stops at the first character that cannot be part of a fumen.
func collectDigits(text string) (data digits, wordStarts map[int]bool) {
	if end := strings.IndexFunc(text, endsData); end >= 0 {
		text = text[:end]
	}
	wordStarts = map[int]bool{}
	for word := range strings.FieldsSeq(text) {
		start := len(data)
		for _, char := range word {
			if digit := strings.IndexRune(alphabet, char); digit >= 0 {
				data = append(data, byte(digit))
			}
		}
		wordStarts[start] = len(data)-start <= longestWord
	}
	return data, wordStarts
}

// endsData lets pass the invisible characters with which web pages break long words.
func endsData(char rune) bool {
	return !strings.ContainsRune(alphabet+"?", char) && !unicode.IsSpace(char) && !unicode.Is(unicode.Cf, char)
}
