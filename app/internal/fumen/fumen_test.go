package fumen

import (
	"encoding/json"
	"errors"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// spinDouble has two pages, and a board.
const spinDouble = "v115@HhD8FeC8CeH8AeE8JeFLJvhAAAA"

type sample struct {
	Source, Input string
	Pages         json.RawMessage
}

func samples(t testing.TB) (all []sample) {
	t.Helper()
	file, err := os.ReadFile("testdata/made.jsonl")
	require.NoError(t, err)
	for line := range strings.Lines(string(file)) {
		var s sample
		require.NoError(t, json.Unmarshal([]byte(line), &s))
		all = append(all, s)
	}
	require.NotEmpty(t, all)
	return all
}

func decode(t *testing.T, text string) []Page {
	t.Helper()
	pages, err := Decode(text)
	require.NoError(t, err, "%.200q", text)
	return pages
}

func encode(t *testing.T, pages ...Page) string {
	t.Helper()
	text, err := Encode(pages)
	require.NoError(t, err)
	return text
}

// barePages is the data of that many pages that store nothing, which must be a multiple of 64.
func barePages(count int) string { return strings.Repeat("vh/"+strings.Repeat("AAA", 64), count/64) }

func TestSamplesDecodeAsListedAndEncodeToTheSame(t *testing.T) {
	for _, s := range samples(t) {
		t.Run(s.Source, func(t *testing.T) {
			pages := decode(t, s.Input)
			got, err := json.Marshal(pages)
			require.NoError(t, err)
			assert.JSONEq(t, string(s.Pages), string(got))
			assert.Equal(t, pages, decode(t, encode(t, pages...)))
		})
	}
}

func TestEncodeWritesWhatOtherProgramsDo(t *testing.T) {
	for _, s := range samples(t) {
		for _, about := range []string{"an empty page", "no two neighbours", "T-spin double", "comments of 1 to 5", "printable", "CJK", "first hold"} {
			if strings.Contains(s.Source, about) {
				assert.Equal(t, s.Input, encode(t, decode(t, s.Input)...), s.Source)
			}
		}
	}
}

func TestEveryPrefixIsCutShortOrHasFewerPages(t *testing.T) {
	for _, s := range samples(t) {
		whole := decode(t, s.Input)
		text := s.Input
		if !strings.HasPrefix(text, "v115@") {
			text = encode(t, whole...)
		}
		for end := len("v115@"); end < len(text); end++ {
			pages, err := Decode(text[:end])
			if err != nil {
				require.ErrorIs(t, err, ErrCutShort, text[:end])
				continue
			}
			require.Less(t, len(pages), len(whole), text[:end])
			require.Equal(t, whole[:len(pages)], pages)
		}
	}
}

func TestVersion110HasTwoRowsFewer(t *testing.T) {
	const size = 220
	var d digits
	d.put((noChange+int(rubble))*size, runDigits)
	d.put(noChange*size+size-2, runDigits)
	d.put((204*4+2)*8+int(kindT), actionDigits)
	board := append([]string{"X........."}, slices.Repeat([]string{".........."}, 20)...)
	assert.Equal(t, []Page{{Board: board, Piece: &Piece{"T", "spawn", 4, 0}}}, decode(t, d.text("v110@")))
}

func TestTextAsItIsPasted(t *testing.T) {
	want, data := decode(t, spinDouble), strings.TrimPrefix(spinDouble, "v115@")
	for _, text := range []string{
		"\ufeff \t" + spinDouble + "\r\n\r\n",
		"D115@" + data,
		"https://example.org/#?d=m115@" + data + "&amp;lng=en",
		"https://example.org/?" + spinDouble + "#top",
		"https://example.org/?to=" + url.QueryEscape("https://example.org/?d="+url.QueryEscape(spinDouble)) + "&from=mail",
		"(see " + spinDouble + ").",
		"[this](https://example.org/?" + spinDouble + ") is 100% safe",
		"`" + spinDouble + "`",
		"テト譜「" + spinDouble + "」です",
		"Ask david115@example.org whether " + spinDouble + " is a good start",
		"Is it " + spinDouble + "? I think so",
		spinDouble + " a",
		spinDouble + "\nhttps://example.org/",
		spinDouble + "\nv115@vhAAgH",
		"v115@" + data[:7] + "\r\n  " + data[7:21] + "\n" + data[21:] + "\nThanks",
		"v115@" + data[:7] + "\u200b" + data[7:9] + "\u00ad" + data[9:12] + "\u00a0" + data[12:],
	} {
		assert.Equal(t, want, decode(t, text), text)
	}
}

func TestTextThatIsRefused(t *testing.T) {
	for text, cause := range map[string]error{
		"":                     ErrNotFumen,
		"vhAAgH":               ErrNotFumen,
		"david115@example.org": ErrNotFumen,
		"v105@7eAA4G":          ErrVersion,
		"v120@vhAAgH":          ErrVersion,
		"v115@":                ErrCutShort,
		"v115@vhBAgH":          ErrCutShort,
		"v115@HhD8FeC8…":       ErrCutShort,
		"v115@AevhAAgH":        ErrDamaged, // 241 cells
		"v115@AAuhAgH":         ErrDamaged, // less than a gap
		"v115@A8uhAgHA8uhAAA":  ErrDamaged, // more than rubble
		"v115@vhAA//":          ErrDamaged, // unknown flags
		"v115@vhABAA":          ErrDamaged, // an I through the wall
		"v115@vhAAgWBAfBAAA":   ErrDamaged, // character 95
		"v115@vhAAgH\n" + strings.Repeat("A", 47): ErrDamaged, // too long for a word
	} {
		_, err := Decode(text)
		assert.ErrorIs(t, err, cause, text)
	}
}

func TestLimits(t *testing.T) {
	most := make([]Page, MaxPages)
	assert.Len(t, decode(t, encode(t, most...)), MaxPages)

	wordy := Page{Comment: strings.Repeat("a", maxEscaped)}
	longQuiz := Page{Comment: "#Q=[](T)" + strings.Repeat("I", 4000)}
	for _, text := range []string{
		"v115@" + barePages(MaxPages+64),
		spinDouble + strings.Repeat(" ", MaxLength),
		encode(t, wordy) + barePages(3000),
		encode(t, longQuiz) + barePages(3000),
	} {
		_, err := Decode(text)
		assert.ErrorIs(t, err, ErrTooLarge)
	}
	for _, pages := range [][]Page{
		append(most, Page{}),
		slices.Repeat([]Page{wordy}, 3000),
		slices.Repeat([]Page{wordy, {}}, 300),
	} {
		_, err := Encode(pages)
		assert.ErrorIs(t, err, ErrTooLarge)
	}
}

func TestACommentThatWasCutInsideAnEscapeIsKept(t *testing.T) {
	cut := unescape(escape(strings.Repeat("消", 700))[:maxEscaped])
	require.True(t, strings.HasSuffix(cut, "消%u6"))
	assert.Equal(t, cut, decode(t, encode(t, Page{Comment: cut}))[0].Comment)
}

func TestBadPagesAreNamed(t *testing.T) {
	tower := slices.Repeat([]string{"X........."}, 24)
	for cause, page := range map[string]Page{
		"row 2 from the top: a fumen's board has 10 columns, not 3": {Board: []string{"X.........", "XXX"}},
		"row 1 from the top: 'é' is no cell":                        {Board: []string{"é........."}},
		"a fumen's board has 23 rows, but the stack is 24 high":     {Board: tower},
		"a fumen's board has 23 rows, but the T is above them":      {Piece: &Piece{"T", "spawn", 4, 22}},
		"the I is beyond a wall":                                    {Piece: &Piece{"I", "spawn", 8, 0}},
		"the T is below the floor":                                  {Piece: &Piece{"T", "reverse", 4, 0}},
		`"X" is no piece`:                                           {Piece: &Piece{"X", "spawn", 4, 4}},
		`"north" is no rotation`:                                    {Piece: &Piece{"T", "north", 4, 4}},
		"the comment is not UTF-8":                                  {Comment: "\xff"},
		"the fumen is too large: the comment takes 4200 characters": {Comment: strings.Repeat("消", 700)},
	} {
		_, err := Encode([]Page{{}, page})
		assert.ErrorContains(t, err, "page 2: "+cause)
	}
	_, err := Encode(nil)
	assert.ErrorContains(t, err, "at least one page")
}

func FuzzDecode(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Input[:min(len(s.Input), 400)])
	}
	f.Add("v110@7eAA4G")
	f.Fuzz(func(t *testing.T, text string) {
		pages, err := Decode(text)
		if err != nil {
			causes := []error{ErrNotFumen, ErrCutShort, ErrDamaged, ErrVersion, ErrTooLarge}
			require.True(t, slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) }), err)
			return
		}
		require.Equal(t, pages, decode(t, encode(t, pages...)))
	})
}
