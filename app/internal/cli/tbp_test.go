package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTBPReportsABadLineAndReadsOn(t *testing.T) {
	assert.Equal(t, result{
		stdout: `{"type":"info","name":"Minofall","version":"1.2.3","author":"Minofall","features":[]}` + "\n" + `{"type":"ready"}` + "\n",
		stderr: "minofall: line 1: type is missing\n",
	}, runWithInput("{}\n"+`{"type":"rules"}`, "tbp"))
}
