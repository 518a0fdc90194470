package sim

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sample = `{"queue":"IO","board":["XXX....XXX"],"moves":"drop"}
{"rules":"retro","level":9,"seed":12345,"moves":"cw left*3 +down 1500"}
{"width":4,"board":["🧱.é."],"handling":{"das":80,"arr":0},"moves":"+left 100 drop -left hold"}
`

func run(t *testing.T, input string) (output string, refused int) {
	t.Helper()
	var out strings.Builder
	refused, err := Run(strings.NewReader(input), &out)
	require.NoError(t, err)
	return out.String(), refused
}

func inUTF16(t *testing.T, order binary.ByteOrder, text string) string {
	t.Helper()
	data, err := binary.Append(nil, order, utf16.Encode([]rune(byteOrderMark+text)))
	require.NoError(t, err)
	return string(data)
}

func TestAnAnswerHasEveryFieldInOrder(t *testing.T) {
	out, _ := run(t, `{"queue":"IOTSZJL","board":["XXX....XXX"],"moves":"drop"}`)
	assert.Equal(t, `{"board":[],"piece":"O","cells":[[4,19],[4,20],[5,19],[5,20]],"hold":"","next":"TSZJL",`+
		`"score":938,"lines":1,"sent":10,"level":1,"over":false}`+"\n", out)
}

func TestTheWayAFileWasSavedMakesNoDifference(t *testing.T) {
	want, refused := run(t, sample)
	require.Zero(t, refused)
	replaced := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sample) }
	for name, variant := range map[string]string{
		"byte-order mark":     byteOrderMark + sample,
		"joined marked files": replaced("\n", "\n"+byteOrderMark),
		"CRLF":                replaced("\n", "\r\n"),
		"CR":                  replaced("\n", "\r"),
		"UTF-16 LE":           inUTF16(t, binary.LittleEndian, replaced("\n", "\r\n")),
		"UTF-16 BE":           inUTF16(t, binary.BigEndian, sample),
		"no last newline":     strings.TrimSpace(sample),
		"blank lines":         "\n" + replaced("\n", "\n \t\n\n"),
		"extra spaces":        replaced(" ", "  ", "*", " * ", `:"`, `: " `, `"]`, ` " ]`, "IO", "I O"),
		"upper case":          strings.ToUpper(sample),
		"lower case":          strings.ToLower(sample),
		"decimal points":      replaced(":9", ":9.0", ":80", ":80.00", "12345", "12345.0"),
		"seed in quotes":      replaced("12345", `"12345"`),
		"null for a default":  replaced(`{"queue"`, `{"level":null,"seed":null,"handling":null,"queue"`),
		"Windows-1252":        replaced("é", "\xe9"),
	} {
		got, _ := run(t, variant)
		assert.Equal(t, want, got, name)
	}
}

func TestARefusalNamesItsLineAndCause(t *testing.T) {
	for line, cause := range map[string]string{
		`{"moves":`:                     "bad JSON: unexpected EOF",
		`[{}]`:                          "bad JSON: a line must be one object",
		`null`:                          "bad JSON: a line must be one object",
		`{} {}`:                         "bad JSON: more text follows the object",
		`{"colour":1}`:                  `unknown field "colour"`,
		`{"handling":{"dcd":1}}`:        `unknown field "dcd"`,
		`{"rules":"nope"}`:              `unknown rule set "nope"`,
		`{"moves":"left jump"}`:         `unknown move "jump"`,
		`{"moves":"-5"}`:                `unknown move "-5"`,
		`{"moves":"left*"}`:             `move "left*" needs a whole number after its *`,
		`{"moves":["left"]}`:            "moves: found array, where a string belongs",
		`{"queue":"IX"}`:                "unknown piece 'X' in the queue",
		`{"board":["XXX"]}`:             "board row 1 is 3 wide, not 10",
		`{"board":"XXX"}`:               "board: found string, where a list of strings belongs",
		`{"handling":3}`:                "handling: found number, where an object belongs",
		`{"level":1.5}`:                 "level: found 1.5, where a whole number within its range belongs",
		`{"level":"2"}`:                 `level: found "2", where a whole number`,
		`{"handling":{"das":1.0e2}}`:    "handling.das: found 1.0e2, where a whole number",
		`{"seed":-1}`:                   "seed: found -1, where a whole number",
		`{"seed":18446744073709551616}`: "seed: found 18446744073709551616, where a whole number",
		`{"level":0}`:                   "level 0 is out of range (1 to 15)",
		`{"rules":"plain","level":2}`:   "level 2 is out of range (1 to 1)",
		`{"rules":"retro","level":20}`:  "level 20 is out of range (0 to 19)",
		`{"rules":"retro","level":29}`:  "level 29 is out of range (0 to 19)",
		`{"rules":"retro","version":2,"level":28}`: "level 28 is out of range (0 to 19, or 29)",
		`{"rules":"retro","version":3}`:            "unknown version 3 of retro (the newest is 2)",
		`{"version":0}`:                            "unknown version 0 of modern (the newest is 1)",
		`{"version":"2"}`:                          `version: found "2", where a whole number`,
		"\x00\x01":                                 "not a script: it is binary data",
		`{"width":3}`:                              "width 3 is out of range (4 to 20)",
		`{"height":41}`:                            "height 41 is out of range (10 to 40)",
		`{"handling":{"das":501}}`:                 "das 501 is out of range (0 to 500)",
		`{"handling":{"arr":-1}}`:                  "arr -1 is out of range (0 to 200)",
		`{"handling":{"sdf":41}}`:                  "sdf 41 is out of range (0 to 40)",
		`{"handling":{"guard":301}}`:               "guard 301 is out of range (0 to 300)",
		`{"moves":"99999999999999999999"}`:         "over 24 hours of play",
	} {
		out, refused := run(t, "{}\r\n\r\n"+line+"\n{}")
		answers := strings.Split(strings.TrimSpace(out), "\n")
		require.Len(t, answers, 3, line)
		var got refusal
		require.NoError(t, json.Unmarshal([]byte(answers[1]), &got))
		assert.Contains(t, got.Error, "line 3: "+cause)
		assert.Equal(t, 1, refused, line)
		assert.Equal(t, answers[0], answers[2], "the line after %s still runs", line)
	}
}

func TestAScriptPlaysVersion1UnlessItSaysOtherwise(t *testing.T) {
	play := func(version string) string {
		out, refused := run(t, `{"rules":"retro","level":19,"moves":"1000","version":`+version+`}`)
		require.Zero(t, refused)
		return out
	}
	assert.Equal(t, play("1"), play("null"))
	assert.NotEqual(t, play("1"), play("2"))
}

func TestEachLimitIsExact(t *testing.T) {
	padded := func(size int) string { return "{" + strings.Repeat(" ", size-2) + "}" }
	rows := func(n int) string { return `{"board":[` + strings.Repeat(`"X.........",`, n-1) + `"X........."]}` }
	for cause, lines := range map[string][2]string{
		"over 1 MiB":           {byteOrderMark + padded(maxLineBytes), padded(maxLineBytes + 1)},
		"over a million moves": {`{"moves":"0*999999 left"}`, `{"moves":"0*999999 left*2"}`},
		"over 24 hours":        {`{"moves":"3600000*24"}`, `{"moves":"3600000*24 1"}`},
		"only 40 fit":          {rows(40), rows(41)},
	} {
		_, refused := run(t, lines[0]+"\r\n")
		assert.Zero(t, refused, cause)
		out, _ := run(t, lines[1])
		assert.Contains(t, out, cause)
	}
}

func TestAnOverlongLineIsSkippedWhole(t *testing.T) {
	out, refused := run(t, strings.Repeat(" ", 2*maxLineBytes)+"{}\n{}")
	assert.Equal(t, 1, refused)
	assert.Equal(t, 2, strings.Count(out, "\n"))
}

func TestBrokenUTF16SpoilsOnlyItsOwnLine(t *testing.T) {
	text := inUTF16(t, binary.LittleEndian, "?\n{}\n{}")
	out, refused := run(t, strings.Replace(text, "?\x00", "\x00\xd8", 1)+"x")
	assert.Equal(t, 2, refused, "half a surrogate pair, and half a character")
	assert.Contains(t, strings.Split(out, "\n")[1], `"over":false`)
}

func TestEachLineIsAnsweredBeforeTheNextIsRead(t *testing.T) {
	in, questions := io.Pipe()
	answers, out := io.Pipe()
	go func() {
		_, err := Run(in, out)
		out.CloseWithError(err)
	}()
	reader := bufio.NewReader(answers)
	for _, ending := range []string{"\n", "\r", "\r\n"} {
		_, err := io.WriteString(questions, `{"queue":"T"}`+ending)
		require.NoError(t, err)
		answer, err := reader.ReadString('\n')
		require.NoError(t, err)
		assert.Contains(t, answer, `"piece":"T"`)
	}
	require.NoError(t, questions.Close())
}

func TestAFailureToReadOrWriteIsAnError(t *testing.T) {
	broken := errors.New("broken")
	_, err := Run(iotest.ErrReader(broken), io.Discard)
	require.EqualError(t, err, "reading line 1: broken")
	_, err = Run(io.MultiReader(strings.NewReader("{}\n"), iotest.ErrReader(broken)), io.Discard)
	require.EqualError(t, err, "reading line 2: broken")

	reader, out := io.Pipe()
	reader.CloseWithError(broken)
	_, err = Run(strings.NewReader("{}"), out)
	assert.EqualError(t, err, "answering line 1: broken")
}

func FuzzRun(f *testing.F) {
	for line := range strings.Lines(sample) {
		f.Add([]byte(line))
	}
	f.Add([]byte("\xff\xfe{\x00}\x00\r\x00\x00\xd8"))
	f.Add([]byte(`{"rules":"console","height":10,"handling":{"sdf":0,"guard":0},"moves":"+right ccw flip 16*600"}`))
	f.Fuzz(func(t *testing.T, input []byte) {
		var out bytes.Buffer
		refused, err := Run(bytes.NewReader(input), &out)
		if errors.Is(err, errBinary) {
			return
		}
		require.NoError(t, err)
		for line := range bytes.Lines(out.Bytes()) {
			var got struct {
				answer
				refusal
			}
			require.NoError(t, json.Unmarshal(line, &got))
			if got.Error != "" {
				refused--
				continue
			}
			require.Len(t, got.Cells, 4*len(got.Piece))
			require.False(t, got.Over && got.Piece != "")
		}
		require.Zero(t, refused)
	})
}
