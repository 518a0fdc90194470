package touch

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"minofall/widgets"
)

// heard is a Reader that notes its events.
type heard []widgets.Touch

func (h *heard) Read(t widgets.Touch, _ time.Time) { *h = append(*h, t) }
func (h *heard) Tick(time.Time)                    {}
func (h *heard) Reset()                            { *h = nil }

func TestAFingerStaysWithTheHalfInWhichItWentDown(t *testing.T) {
	var left, right heard
	piece := func() int { return 0 }
	halves := Halves{Left: Half{&left, piece}, Right: Half{&right, piece}, Middle: func() float32 { return 500 }}
	at := func(phase widgets.TouchPhase, finger int, x float32) widgets.Touch {
		return widgets.Touch{Phase: phase, Finger: finger, Position: fyne.NewPos(x, 0)}
	}
	for _, event := range []widgets.Touch{
		at(widgets.TouchBegan, 0, 400), at(widgets.TouchBegan, 1, 700), at(widgets.TouchMoved, 0, 560), at(widgets.TouchEnded, 0, 560),
		at(widgets.TouchMoved, 0, 690), // iOS has given it the number that came free
		at(widgets.TouchBegan, 0, 100), // and its lift was lost
	} {
		halves.Read(event, time.Time{})
	}
	assert.Equal(t, heard{
		at(widgets.TouchBegan, 1, 400), at(widgets.TouchMoved, 1, 560), at(widgets.TouchEnded, 1, 560), at(widgets.TouchBegan, 3, 100),
	}, left)
	assert.Equal(t, heard{at(widgets.TouchBegan, 2, 700), at(widgets.TouchMoved, 2, 690), at(widgets.TouchCancelled, 2, 690)}, right)
}
