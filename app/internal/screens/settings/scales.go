package settings

import (
	"cmp"
	"strconv"

	"minofall/app/internal/text"
)

// scale is the whole numbers that a slider passes through, and how they are written and typed.
type scale interface {
	limits() (lowest, highest int)
	write(int) string
	// notations has one for each field that a value can be typed in.
	notations() []notation
	// advice says what can be typed.
	advice() string
}

// notation is one way to type a value.
type notation struct {
	caption string
	write   func(int) string
	read    func(string) (int, error)
}

// delayScale is milliseconds from 0, which are also shown and typed as frames.
type delayScale struct {
	words *text.Catalogue
	most  int
}

func (s delayScale) limits() (lowest, highest int) { return 0, s.most }

func (s delayScale) write(ms int) string {
	return s.words.Say("%d ms", ms) + " · " + s.words.Say("%s f", s.frames(ms))
}

func (s delayScale) frames(ms int) string { return s.words.Hundredths(framesOf(ms)) }

func (s delayScale) notations() []notation {
	in := func(bare timeUnit) func(string) (int, error) {
		return func(typed string) (int, error) { return readDelay(s.words, typed, bare, s.most) }
	}
	return []notation{
		{s.words.Say("Milliseconds"), strconv.Itoa, in(milliseconds)},
		{s.words.Say("Frames at 60 Hz"), s.frames, in(frames)},
	}
}

func (s delayScale) advice() string {
	return s.words.Say("Type 0 to %d ms, or 0 to %s frames.", s.most, s.frames(s.most))
}

// dropScale is the soft drop's factors. The engine's 0 is the fastest of all, so its place is above the rest.
type dropScale struct {
	words *text.Catalogue
	most  int
}

func (s dropScale) limits() (lowest, highest int) { return 1, s.most + 1 }

func (s dropScale) placeOf(factor int) int { return cmp.Or(factor, s.most+1) }

func (s dropScale) factorAt(place int) int { return place % (s.most + 1) }

func (s dropScale) write(place int) string {
	if s.factorAt(place) == 0 {
		return s.words.Say("Instant")
	}
	return strconv.Itoa(place) + "×"
}

func (s dropScale) notations() []notation {
	return []notation{{s.words.Say("Speed"), s.write, func(typed string) (int, error) {
		factor, err := readFactor(s.words, typed, s.most)
		return s.placeOf(factor), err
	}}}
}

func (s dropScale) advice() string {
	return s.words.Say("Type a whole number from 1 to %d, or 0 for instant.", s.most)
}
