package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"minofall/engine/internal/field"
)

func TestATurnOrHoldHeldThroughTheCountdownActsAsPlayStarts(t *testing.T) {
	for name, c := range map[string]struct {
		do   func(Controls)
		want []field.Input
	}{
		"a turn": {func(c Controls) { c.Press(TurnHalf) }, []field.Input{{Verb: field.Press, Button: TurnHalf}}},
		"the hold, then the turn, then the shift": {
			func(c Controls) { c.Press(Left); c.PressOnce(TurnClockwise); c.PressOnce(Hold) },
			[]field.Input{{Verb: field.Tap, Button: Hold}, {Verb: field.Tap, Button: TurnClockwise}, {Verb: field.Charge, Button: Left}},
		},
		"the later of two turns": {
			func(c Controls) { c.PressOnce(TurnClockwise); c.PressOnce(TurnAnticlockwise); c.Release(TurnClockwise) },
			[]field.Input{{Verb: field.Tap, Button: TurnAnticlockwise}},
		},
		"the earlier, once the later is let go": {
			func(c Controls) { c.PressOnce(TurnClockwise); c.PressOnce(TurnHalf); c.Release(TurnHalf) },
			[]field.Input{{Verb: field.Tap, Button: TurnClockwise}},
		},
		"not one that was let go": {func(c Controls) { c.PressOnce(Hold); c.Release(Hold); c.Tap(TurnClockwise) }, nil},
		"never a hard drop":       {func(c Controls) { c.Press(HardDrop); c.PressOnce(HardDrop) }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			inSession(t, seeded(Sprint, Modern), func(t *testing.T, s *Session) {
				s.Resume(time.Second)
				c.do(s.Controls(FirstSeat))
				elapse(999)
				assert.Zero(t, gameIn(s).log.Len())
				elapse(1)
				var logged []field.Input
				for _, e := range listed(s.Replay().log) {
					assert.Zero(t, e.at)
					logged = append(logged, e.Input)
				}
				assert.Equal(t, c.want, logged)
			})
		})
	}
}

func TestAPauseForgetsWhatWasHeldInTheCountdown(t *testing.T) {
	inSession(t, seeded(Marathon, Modern), func(t *testing.T, s *Session) {
		s.Resume(time.Second)
		s.Press(Hold)
		s.Pause()
		s.Resume(0)
		elapse(1)
		assert.Zero(t, snapshot(s).Player.Holds)
	})
}

func TestAViewTellsWhichButtonsAreInUse(t *testing.T) {
	inSession(t, seeded(Marathon, Modern), func(t *testing.T, s *Session) {
		s.Resume(0)
		s.Press(Left)
		elapse(40)
		s.Controls(FirstSeat).PressOnce(TurnClockwise)
		elapse(40)
		want := ButtonStates{Left: {true, Chosen[Millis](0)}, TurnClockwise: {false, Chosen[Millis](40)}}
		assert.Equal(t, [maxSeats]ButtonStates{want}, snapshot(s).Buttons)

		playback := NewPlayback(s.Replay())
		playback.SeekTo(80)
		assert.Equal(t, want, snapshot(playback).Buttons[FirstSeat])
		playback.SeekTo(39)
		assert.Equal(t, ButtonStates{Left: want[Left]}, snapshot(playback).Buttons[FirstSeat])
	})
}
