package settings

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/text"
	"minofall/storage"
)

func TestDelaysAreReadAsPeopleTypeThem(t *testing.T) {
	words := text.New(storage.LanguageJapanese, "")
	for typed, want := range map[string]int{
		"117": 117, "117ms": 117, " 117\u00a0MS ": 117, "+117": 117, "0117": 117, "16.667": 17, "16,4": 16, "0": 0, "500": 500,
		"7.5f": 125, "7,5 F": 125, "7 frames": 117, "1 fr.": 17, ".5f": 8, "2.f": 33, "30f": 500, "1.500f": 25,
		"１１７": 117, "７．５ｆ": 125, "７，５　Ｆ": 125, "7。5ｆ": 125, "7フレーム": 117, "117ミリ秒": 117, "117㎳": 117,
		"0.03f": 1, "0.029f": 0, "2.01f": 34,
	} {
		ms, err := readDelay(words, typed, milliseconds, 500)
		assert.NoError(t, err, typed)
		assert.Equal(t, want, ms, typed)
	}
	for typed, want := range map[string]int{"7": 117, "7,5": 125, "7ms": 7} {
		ms, err := readDelay(words, typed, frames, 500)
		assert.NoError(t, err, typed)
		assert.Equal(t, want, ms, typed)
	}
}

func TestBadDelaysAreRefused(t *testing.T) {
	words := text.New(storage.LanguageJapanese, "")
	for want, all := range map[error][]string{
		errOutOfRange: {"501", "500.5", "30.1f", "-1", "−0.1", "1,000", "1.500 ms", "18446744073709551617"},
		errUnreadable: {"", "f", ".", "fast", "7s", "1 17", "1.2.3", "1e2", "0x10", "1/2", "NaN", "7f ms"},
	} {
		for _, typed := range all {
			_, err := readDelay(words, typed, milliseconds, 500)
			assert.ErrorIs(t, err, want, typed)
		}
	}
}

func TestFactorsAreRead(t *testing.T) {
	words := text.New(storage.LanguageSpanish, "")
	for typed, want := range map[string]int{
		"20": 20, "20x": 20, "20 ×": 20, "X20": 20, "２０ veces": 20, "20,0": 20, "1": 1, "40": 40,
		"0": 0, "Instant": 0, "al  instante": 0, "INF": 0,
	} {
		factor, err := readFactor(words, typed, 40)
		assert.NoError(t, err, typed)
		assert.Equal(t, want, factor, typed)
	}
	for typed, want := range map[string]error{
		"41": errOutOfRange, "0.4": errOutOfRange, "-1": errOutOfRange, "1,000": errOutOfRange, "20ms": errUnreadable, "x": errUnreadable,
	} {
		_, err := readFactor(words, typed, 40)
		assert.ErrorIs(t, err, want, typed)
	}
}

func TestWhatIsShownReadsBackTheSame(t *testing.T) {
	for _, language := range text.Languages() {
		words := text.New(language, "")
		for _, scale := range []scale{delayScale{words, 500}, dropScale{words, 40}} {
			lowest, highest := scale.limits()
			for _, notation := range scale.notations() {
				for value := lowest; value <= highest; value++ {
					read, err := notation.read(notation.write(value))
					require.NoError(t, err, "%s %d", language, value)
					require.Equal(t, value, read, language)
				}
			}
		}
	}
	spanish := delayScale{text.New(storage.LanguageSpanish, ""), 500}
	assert.Equal(t, []string{"10", "7,5", "0,06"}, []string{spanish.frames(167), spanish.frames(125), spanish.frames(1)})
}

func FuzzTypedValues(f *testing.F) {
	words := text.New(storage.LanguageJapanese, "")
	for _, seed := range []string{"117", "7,5 F", "７．５ｆ", "-0", "1,000", "x20", "7フレーム", "\xff", "99999999999999999999f"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		within := func(value, most int, err error) {
			if err != nil {
				require.Contains(t, []error{errUnreadable, errOutOfRange}, err)
			}
			require.True(t, value >= 0 && value <= most, value)
		}
		ms, err := readDelay(words, typed, milliseconds, 500)
		within(ms, 500, err)
		if whole, notWhole := strconv.Atoi(typed); notWhole == nil && whole >= 0 && whole <= 500 {
			require.NoError(t, err)
			require.Equal(t, whole, ms)
		}
		ms, err = readDelay(words, typed, frames, 500)
		within(ms, 500, err)
		factor, err := readFactor(words, typed, 40)
		within(factor, 40, err)
	})
}
