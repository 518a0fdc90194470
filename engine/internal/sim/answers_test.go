package sim

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// endless repeats one byte for ever.
type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestALineWithNoEndStopsTheRun(t *testing.T) {
	var out strings.Builder
	_, err := Run(io.MultiReader(strings.NewReader("{}\n"), endless('y')), &out)
	require.EqualError(t, err, "reading line 2: the input is not a script: the line has no end within 64 MiB")
	assert.Equal(t, 1, strings.Count(out.String(), "\n"), "the line before it was answered")
}

func TestABinaryFileGetsOneErrorAndIsNotReadToItsEnd(t *testing.T) {
	for name, in := range map[string]io.Reader{
		"endless noise":       rand.NewChaCha8([32]byte{}),
		"a small picture":     strings.NewReader("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"),
		"text after a header": strings.NewReader("\x7fELF\x02\n" + strings.Repeat("{\"\nsymbol\n", 1000)),
		"unmarked UTF-16":     strings.NewReader("{\x00}\x00\n\x00{\x00}\x00\n\x00"),
	} {
		var out strings.Builder
		_, err := Run(in, &out)
		assert.ErrorContains(t, err, "the input is not a script", name)
		assert.Empty(t, out.String(), name)
	}
	out, refused := run(t, strings.Repeat("\x00", 2*maxLineBytes))
	assert.Equal(t, 1, refused)
	assert.Contains(t, out, "line 1: not a script")
}

func TestStrayBytesSpoilOnlyTheirOwnLines(t *testing.T) {
	want, _ := run(t, sample)
	for name, stray := range map[string]string{
		"a NUL":             "\x00\n",
		"a NUL in a script": "{\"moves\":\"le\x00ft\"}\n",
		"a NUL before one":  "\x00{}\n",
		"a title":           "Probl\xe8mes\nand a line of text\n",
		"a long run":        strings.Repeat("\x00", 2*maxLineBytes) + "\n",
		"many lines":        strings.Repeat("\x01\n", maxWaiting-1),
	} {
		count := strings.Count(stray, "\n")
		out, refused := run(t, stray+sample)
		assert.Equal(t, count, refused, name)
		assert.True(t, strings.HasPrefix(out, `{"error":"line 1: `), name)
		assert.Equal(t, want, strings.SplitN(out, "\n", count+1)[count], name)

		out, refused = run(t, sample+stray+stray+sample)
		assert.Equal(t, 2*count, refused, name)
		assert.True(t, strings.HasPrefix(out, want) && strings.HasSuffix(out, want), name)
	}
}
