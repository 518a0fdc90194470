package fumen

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

const (
	// maxEscaped is the most characters in a comment, once it is escaped.
	maxEscaped = 4095
	// A group of characters is one number, in which a space is 0.
	groupLength = 4
	groupBase   = 96
)

func (d *digits) takeComment() (string, error) {
	length, err := d.take(lengthDigits)
	if err != nil {
		return "", err
	}
	var escaped []byte
	for len(escaped) < length {
		group, err := d.take(groupDigits)
		if err != nil {
			return "", err
		}
		for range min(groupLength, length-len(escaped)) {
			char := ' ' + rune(group%groupBase)
			if !isPrintable(char) {
				return "", fmt.Errorf("%w: the comment is not text", ErrDamaged)
			}
			escaped, group = append(escaped, byte(char)), group/groupBase
		}
	}
	return unescape(string(escaped)), nil
}

func (d *digits) putComment(comment string) error {
	if !utf8.ValidString(comment) {
		return errors.New("the comment is not UTF-8")
	}
	escaped := escape(comment)
	if len(escaped) > maxEscaped {
		// A comment that was cut in the middle of an escape fits again only in this way.
		escaped = escapeSparingly(comment)
	}
	if len(escaped) > maxEscaped {
		return fmt.Errorf("%w: the comment takes %d characters when escaped, and %d fit", ErrTooLarge, len(escaped), maxEscaped)
	}
	d.put(len(escaped), lengthDigits)
	for chars := range slices.Chunk([]byte(escaped), groupLength) {
		group := 0
		for _, char := range slices.Backward(chars) {
			group = group*groupBase + int(char-' ')
		}
		d.put(group, groupDigits)
	}
	return nil
}
