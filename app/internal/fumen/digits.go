package fumen

import "strings"

const (
	alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	base     = len(alphabet)
)

// The digits that each kind of number takes.
const (
	repeatDigits = 1
	runDigits    = 2
	lengthDigits = 2
	actionDigits = 3
	groupDigits  = 5
)

// digits is a fumen's data, as values below base. Its numbers are little-endian.
type digits []byte

// take removes a number from the front.
func (d *digits) take(count int) (number int, err error) {
	if len(*d) < count {
		return 0, ErrCutShort
	}
	for i := count - 1; i >= 0; i-- {
		number = number*base + int((*d)[i])
	}
	*d = (*d)[count:]
	return number, nil
}

func (d *digits) put(number, count int) {
	for range count {
		*d = append(*d, byte(number%base))
		number /= base
	}
}

// text has a question mark wherever other programs put one, for a browser to break the line at.
func (d digits) text(prefix string) string {
	const lineLength = 47
	var text strings.Builder
	text.WriteString(prefix)
	for i, digit := range d {
		if (len(prefix)+i)%lineLength == 0 {
			text.WriteByte('?')
		}
		text.WriteByte(alphabet[digit])
	}
	return text.String()
}
