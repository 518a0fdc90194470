package fumen

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// escape is JavaScript's function of that name.
func escape(text string) string {
	return escapeUnless(text, func(char rune, _ string) bool {
		return strings.ContainsRune(alphabet+"@*_-.", char)
	})
}

// escapeSparingly gives the shortest printable text that unescape turns back.
func escapeSparingly(text string) string {
	return escapeUnless(text, func(char rune, from string) bool {
		_, size := leadingEscape(from)
		return isPrintable(char) && size == 0
	})
}

func isPrintable(char rune) bool { return ' ' <= char && char <= '~' }

// escapeUnless asks about each character, with the text from there on.
func escapeUnless(text string, isPlain func(char rune, from string) bool) string {
	var escaped []byte
	for i, char := range text {
		switch {
		case isPlain(char, text[i:]):
			escaped = append(escaped, byte(char))
		case char <= 0xff:
			escaped = fmt.Appendf(escaped, "%%%02X", char)
		default:
			for _, unit := range utf16.AppendRune(nil, char) {
				escaped = fmt.Appendf(escaped, "%%u%04X", unit)
			}
		}
	}
	return string(escaped)
}

// unescape is JavaScript's function of that name: a percent sign that starts no escape stays.
func unescape(text string) string {
	units := make([]uint16, 0, len(text))
	for text != "" {
		unit, size := leadingEscape(text)
		if size > 0 {
			units = append(units, unit)
		} else {
			var char rune
			char, size = utf8.DecodeRuneInString(text)
			units = utf16.AppendRune(units, char)
		}
		text = text[size:]
	}
	return string(utf16.Decode(units))
}

// leadingEscape reads %XX or %uXXXX. The size is 0 if the text starts with neither.
func leadingEscape(text string) (unit uint16, size int) {
	start, end := len("%"), len("%XX")
	if strings.HasPrefix(text, "%u") {
		start, end = len("%u"), len("%uXXXX")
	}
	if len(text) < end || text[0] != '%' {
		return 0, 0
	}
	number, err := strconv.ParseUint(text[start:end], 16, 16)
	if err != nil {
		return 0, 0
	}
	return uint16(number), end
}
