package settings

import (
	"errors"
	"math"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"minofall/app/internal/text"
)

// Why a typed value is refused.
var (
	errUnreadable = errors.New("not a number in a known unit")
	errOutOfRange = errors.New("out of range")
)

var (
	// amount is a sign, a decimal number and whatever follows it.
	amount = regexp.MustCompile(`^([-+]?) ?(\d+\.?\d*|\.\d+) ?(.*)$`)
	// thousands is what may be 1,000 or 1.500 with its digits grouped.
	thousands = regexp.MustCompile(`^[1-9]\d*\.\d00$`)
)

// The names that a unit may be typed by. These hold in every language, and a translation adds its own.
const (
	millisecondNames text.Phrase = "ms msec millisecond milliseconds"
	frameNames       text.Phrase = "f fr frame frames"
	factorNames      text.Phrase = "x times"
)

// timeUnit is how many of a unit make a second.
type timeUnit int64

const (
	milliseconds timeUnit = 1000
	frames       timeUnit = 60
)

// plain undoes what keyboards and input methods do to a value: its width, case, spaces and decimal sign.
func plain(typed string) string {
	typed = strings.Join(strings.Fields(strings.ToLower(norm.NFKC.String(typed))), " ")
	return strings.Map(func(r rune) rune {
		switch r {
		case ',', '。', '、':
			return '.'
		case '−':
			return '-'
		case '×':
			return 'x'
		}
		return r
	}, typed)
}

// quantity is a typed number, which is exact so that a half rounds the same way every time.
type quantity struct {
	value        *big.Rat
	digits, unit string
}

func readQuantity(plain string) (quantity, error) {
	parts := amount.FindStringSubmatch(plain)
	if parts == nil {
		return quantity{}, errUnreadable
	}
	value, ok := new(big.Rat).SetString(parts[1] + parts[2])
	if !ok {
		return quantity{}, errUnreadable
	}
	return quantity{value, parts[2], strings.TrimSuffix(parts[3], ".")}, nil
}

func (q quantity) isIn(words *text.Catalogue, names text.Phrase) bool {
	return slices.Contains(strings.Fields(string(names)+" "+words.Say(names)), q.unit)
}

// nearest rounds a half up, and refuses what is below 0 or comes to more than the most.
func nearest(value *big.Rat, most int) (int, error) {
	raised := new(big.Rat).Add(value, big.NewRat(1, 2))
	whole := new(big.Int).Quo(raised.Num(), raised.Denom())
	if value.Sign() < 0 || whole.Cmp(big.NewInt(int64(most))) > 0 {
		return 0, errOutOfRange
	}
	return int(whole.Int64()), nil
}

// readDelay returns the nearest millisecond. A number is in the bare unit unless it names another.
func readDelay(words *text.Catalogue, typed string, bare timeUnit, most int) (ms int, err error) {
	q, err := readQuantity(plain(typed))
	if err != nil {
		return 0, err
	}
	unit := bare
	switch {
	case q.isIn(words, millisecondNames):
		unit = milliseconds
	case q.isIn(words, frameNames):
		unit = frames
	case q.unit != "":
		return 0, errUnreadable
	}
	if unit == milliseconds && thousands.MatchString(q.digits) {
		return 0, errOutOfRange // rather than take a second for a millisecond
	}
	return nearest(q.value.Mul(q.value, big.NewRat(int64(milliseconds), int64(unit))), most)
}

// readFactor returns a soft drop's factor, or 0 for instant, which is also known by the player's own word.
func readFactor(words *text.Catalogue, typed string, most int) (factor int, err error) {
	typed = plain(typed)
	if slices.Contains([]string{plain(words.Say("Instant")), "instant", "inf", "infinite", "infinity"}, typed) {
		return 0, nil
	}
	q, err := readQuantity(strings.TrimPrefix(typed, "x"))
	switch {
	case err != nil:
		return 0, err
	case q.unit != "" && !q.isIn(words, factorNames):
		return 0, errUnreadable
	case !q.value.IsInt() || thousands.MatchString(q.digits):
		return 0, errOutOfRange // to round 0.4 would make the slowest drop the fastest
	}
	return nearest(q.value, most)
}

// framesOf has the fewest decimals that read back as the same millisecond: 167 ms is 10 frames, not 10.02.
func framesOf(ms int) float64 {
	const msInFrame = float64(milliseconds) / float64(frames)
	rounded := func(parts float64) float64 { return math.Round(float64(ms)/msInFrame*parts) / parts }
	for _, parts := range []float64{1, 10} {
		if int(math.Round(rounded(parts)*msInFrame)) == ms {
			return rounded(parts)
		}
	}
	return rounded(100)
}
