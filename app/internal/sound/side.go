package sound

// Side is where an effect is heard from.
type Side uint8

// The sides.
const (
	Centre Side = iota
	Left
	Right
	sideCount
)

// farGain is how loud a side is in the other ear. It is not silent, for a player with one earphone or speaker.
const farGain = 0.25

// sideSamples is a chunk of the effects of each Side.
type sideSamples [sideCount][chunk]float64

// inEars returns one moment of all the sides, as the left and the right channel have it.
func (s *sideSamples) inEars(i int) (left, right float64) {
	return s[Centre][i] + s[Left][i] + farGain*s[Right][i], s[Centre][i] + s[Right][i] + farGain*s[Left][i]
}
