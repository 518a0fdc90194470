package text

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// LineBreakMark is a hair space, which has no width in the app's fonts. Fyne breaks
// lines only at white space, and does not count the zero-width space as that.
const LineBreakMark = "\u200a"

// MarkLineBreaks puts a LineBreakMark wherever Unicode lets a line of Chinese or Japanese
// break: not before closing punctuation or a long vowel, and not inside a Latin word.
// Text in other scripts comes back as it was.
func MarkLineBreaks(paragraph string) string {
	if !strings.ContainsFunc(paragraph, isUnspaced) {
		return paragraph
	}
	var breaker segmenter.Segmenter
	breaker.InitWithString(paragraph)
	var marked strings.Builder
	previous := ' '
	for pieces := breaker.LineIterator(); pieces.Next(); {
		piece := pieces.Line().Text
		if !unicode.IsSpace(previous) && (isUnspaced(previous) || isUnspaced(piece[0])) {
			marked.WriteString(LineBreakMark)
		}
		marked.WriteString(string(piece))
		previous = piece[len(piece)-1]
	}
	return marked.String()
}

// isUnspaced reports whether a character is Chinese or Japanese, or their punctuation.
func isUnspaced(r rune) bool {
	const punctuationAndKana, lastKana, fullWidth, lastFullWidth = 0x3000, 0x30ff, 0xff00, 0xffef
	return unicode.Is(unicode.Han, r) || punctuationAndKana <= r && r <= lastKana || fullWidth <= r && r <= lastFullWidth
}
