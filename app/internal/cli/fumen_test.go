package cli

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"minofall/engine"
)

const (
	spinFumen = "v115@HhD8FeC8CeH8AeE8JeFLJvhAAAA"
	spinPages = `{"board":["XXXX......","XXX...XXXX","XXXX.XXXXX"],"comment":"","piece":{"type":"T","rotation":"reverse","x":4,"y":1}}
{"board":["XXXX......"],"comment":"","piece":null}
`
)

// asSaved returns a text as editors and shells write it.
func asSaved(t *testing.T, text string) []string {
	t.Helper()
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	require.NoError(t, err)
	return []string{text, strings.TrimSpace(text), "\ufeff" + windows, wide, strings.ReplaceAll("\n"+text, "\n", "\n \n")}
}

func TestFumenPrintsALineForEachPage(t *testing.T) {
	want := result{stdout: spinPages}
	assert.Equal(t, want, succeed(t, "fumen", "https://example.org/?"+spinFumen))
	assert.Equal(t, want, runWithInput(spinFumen, "fumen", "-"))
	for _, input := range asSaved(t, spinFumen+"\n") {
		assert.Equal(t, want, runWithInput(input, "fumen"), input)
	}
}

func TestFumenEncodesThoseLines(t *testing.T) {
	for _, input := range asSaved(t, spinPages) {
		assert.Equal(t, result{stdout: spinFumen + "\n"}, runWithInput(input, "fumen", "--encode"), input)
	}
}

func TestFumenLeavesHTMLAlone(t *testing.T) {
	text := runWithInput(`{"comment":"<é&>"}`, "fumen", "--encode").stdout
	assert.Equal(t, `{"board":[],"comment":"<é&>","piece":null}`+"\n", succeed(t, "fumen", text).stdout)
}

func TestFumenNamesWhatIsWrong(t *testing.T) {
	assertFailed(t, runWithInput("", "fumen"), exitFailure, "no fumen")
	assertFailed(t, runWithInput("", "fumen", spinFumen[:30]), exitFailure, "page 2: the fumen is cut short")
	assertFailed(t, runWithInput("", "fumen", "--encode"), exitFailure, "at least one page")
	assertFailed(t, runWithInput("", "fumen", "--encode", spinFumen), exitUsage, "takes no TEXT")
	for line, cause := range map[string]string{
		"null":                              "it is not one JSON object",
		"{} {}":                             "it is not one JSON object",
		"{\"comment\":\"\xe9\"}":            "it is not UTF-8 text",
		`{"bord":[]}`:                       `unknown field "bord"`,
		`{"board":"XXXXXXXXX."}`:            "board cannot be this string",
		`{"piece":{"x":1.5}}`:               "piece.x cannot be this number 1.5",
		`{"piece":{"type":"T"}}`:            "the piece needs both x and y",
		`{"board":["XXX"]}`:                 "row 1 from the top: a fumen's board has 10 columns, not 3",
		strings.Repeat(" ", 70_000) + "{ }": "it is over 64 KiB long",
	} {
		r := runWithInput("{}\n\n"+line+"\n{}\n", "fumen", "--encode")
		assertFailed(t, r, exitFailure, "minofall: line 3: "+cause)
		assert.Empty(t, r.stdout)
	}
}

func TestPlayStartsASandboxFromAFumen(t *testing.T) {
	link := "https://example.org/?" + spinFumen
	launches := succeed(t, "play", "sandbox", "--fumen", link).launches
	require.Len(t, launches, 1)
	assert.Equal(t, link, launches[0].Fumen)
	assert.Equal(t, engine.Position{Board: "XXXX....../XXX...XXXX/XXXX.XXXXX"}, launches[0].Play.Position)

	assertFailed(t, runWithInput("", "play", "sprint", "--fumen", link), exitUsage, "sprint does not take --fumen")
	assertFailed(t, runWithInput("", "play", "sandbox", "--fumen="), exitUsage, "no fumen")
	cut := "v115@vh/" + strings.Repeat("A", 100)
	assertFailed(t, runWithInput("", "play", "sandbox", "--fumen", cut), exitUsage, `A...": page 34: the fumen is cut short`)
}

// endless repeats itself for ever, though not always whole.
type endless string

func (e endless) Read(into []byte) (int, error) { return copy(into, e), nil }

func TestFumenStopsReadingEndlessInput(t *testing.T) {
	for _, c := range []struct{ args, input, cause string }{
		{"fumen", "A", "over 1 MiB"},
		{"fumen --encode", "{}\n", "over 10000 pages"},
		{"fumen --encode", strings.Repeat(" ", 1000) + "\n", "over 64 MiB"},
	} {
		var stderr bytes.Buffer
		code := Program{Stdin: endless(c.input), Stderr: &stderr}.Run(strings.Fields(c.args))
		assertFailed(t, result{code: code, stderr: stderr.String()}, exitFailure, c.cause)
	}
}

func FuzzPageLines(f *testing.F) {
	f.Add(spinPages)
	f.Add(`{"comment":"#Q=[](O)I; 消%","piece":{"type":"O","rotation":"left","x":1,"y":0}}` + "\r\n\r\n{}")
	f.Fuzz(func(t *testing.T, input string) {
		r := runWithInput(input, "fumen", "--encode")
		if r.code != exitOK {
			assertFailed(t, r, exitFailure, "")
			return
		}
		lines := succeed(t, "fumen", r.stdout).stdout
		again := runWithInput(lines, "fumen", "--encode").stdout
		require.Equal(t, lines, succeed(t, "fumen", again).stdout)
	})
}
