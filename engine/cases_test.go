package engine_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

// object is a JSON object whose values are compared as text.
type object map[string]json.RawMessage

// expectSim plays a script and checks the fields that want names; "error": true expects a refusal.
func expectSim(t *testing.T, script, want string) {
	t.Helper()
	var out bytes.Buffer
	refused, err := engine.Simulate(strings.NewReader(script), &out)
	require.NoError(t, err)
	var got, wanted object
	require.NoError(t, json.Unmarshal(out.Bytes(), &got))
	require.NoError(t, json.Unmarshal([]byte(want), &wanted))
	require.NotEmpty(t, wanted)

	_, refusal := wanted["error"]
	require.Equal(t, refusal, refused == 1, "%s gave %s", script, &out)
	delete(wanted, "error")
	for name, value := range wanted {
		assert.JSONEq(t, string(value), string(got[name]), "%s after %s", name, script)
	}
}

func TestCases(t *testing.T) {
	files, err := filepath.Glob("testdata/cases/*.jsonl")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		for line := range bytes.Lines(data) {
			var c struct {
				Name          string
				Given, Expect json.RawMessage
			}
			require.NoError(t, json.Unmarshal(line, &c))
			t.Run(c.Name, func(t *testing.T) { expectSim(t, string(c.Given), string(c.Expect)) })
		}
	}
}
