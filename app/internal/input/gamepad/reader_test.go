package gamepad

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"minofall/app/internal/platform"
	"minofall/storage"
)

type keys = []storage.Key

// hand gives a Reader one state in each frame.
type hand struct {
	reader   Reader
	hardDrop storage.Key
	now      time.Time
}

func newHand(hardDrop storage.Key) *hand { return &hand{hardDrop: hardDrop, now: time.Unix(0, 0)} }

func (h *hand) read(pad platform.Gamepad) keys {
	h.now = h.now.Add(time.Second / 60)
	return h.reader.Read(pad, func(key storage.Key) bool { return key == h.hardDrop }, h.now)
}

func (h *hand) hold(down ...storage.Key) keys { return h.read(platform.Gamepad{Down: down}) }

// tilt takes degrees clockwise from straight up.
func (h *hand) tilt(by, degrees float64) keys {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return h.read(platform.Gamepad{X: by * sin, Y: -by * cos})
}

func TestAStickHasADeadZoneAndDoesNotChatterAtItsEdge(t *testing.T) {
	h := newHand(Up)
	for degrees := 0.0; degrees < 360; degrees += 5 {
		assert.Empty(t, h.tilt(0.45, degrees))
	}
	assert.Equal(t, keys{Right}, h.tilt(0.55, 90))
	assert.Equal(t, keys{Right}, h.tilt(0.45, 90))
	assert.Empty(t, h.tilt(0.3, 90))
	assert.Equal(t, keys{Left, Down}, h.tilt(1, 225), "a diagonal shifts and soft-drops")
}

func TestOnlyAStickThatIsAimedHardDrops(t *testing.T) {
	for degrees := 25.0; degrees <= 335; degrees += 5 {
		h := newHand(Up)
		for range 30 {
			assert.NotContains(t, h.tilt(1, degrees), Up, "at %v°", degrees)
		}
	}
	h := newHand(Up)
	assert.Empty(t, h.tilt(0.6, 0), "it may yet turn out a diagonal")
	assert.Equal(t, keys{Up}, h.tilt(0.9, 15))
	assert.Equal(t, keys{Up}, h.tilt(0.6, 30), "a wobble is no second press")
}

func TestAStickThatSpringsBackOrSweepsPastDoesNotHardDrop(t *testing.T) {
	h := newHand(Up)
	h.tilt(1, 180)
	h.tilt(0, 0)
	assert.Empty(t, h.tilt(0.9, 0))

	for degrees := -90.0; degrees <= 90; degrees += 15 {
		assert.NotContains(t, h.tilt(1, degrees), Up, "at %v°", degrees)
	}
}

func TestADiagonalOfTheDPadDoesNotHardDrop(t *testing.T) {
	for _, drop := range []storage.Key{Up, Down} {
		h := newHand(drop)
		for range 30 {
			assert.Equal(t, keys{Left}, h.hold(Left, drop))
		}
		for range 5 {
			assert.Empty(t, h.hold(drop), "the thumb is rolling off")
		}
		h.hold(drop)
		assert.Equal(t, keys{drop}, h.hold(drop), "it has stayed, and so means it")

		h.hold(Left)
		assert.Equal(t, keys{drop}, h.hold(drop), "a clean press does not wait")
	}
}

func TestADirectionThatDoesNotHardDropWorksOnADiagonal(t *testing.T) {
	assert.Equal(t, keys{Left, Up, A}, newHand(A).hold(Left, Up, A))
}

func TestATriggerIsAButton(t *testing.T) {
	h := newHand(Up)
	assert.Empty(t, h.read(platform.Gamepad{LeftTrigger: -1}))
	assert.Equal(t, keys{LT, RT}, h.read(platform.Gamepad{LeftTrigger: 0.5, RightTrigger: 1}))
	assert.Equal(t, keys{LT}, h.read(platform.Gamepad{LeftTrigger: -0.1, RightTrigger: -0.5}))
}
