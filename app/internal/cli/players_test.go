package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPlayTakesAPlayer(t *testing.T) {
	assert.Empty(t, succeed(t, "play", "zen").launches[0].Player)
	assert.Equal(t, "Zoë", succeed(t, "play", "zen", "--player", " Zoe\u0308 ").launches[0].Player)
	for name, cause := range map[string]string{
		"": "cannot be empty", strings.Repeat("猫", 25): "at most 24 characters", "a\x1b[2J": "control characters",
	} {
		assertFailed(t, runWithInput("", "play", "zen", "--player", name), exitUsage, cause)
	}
}
