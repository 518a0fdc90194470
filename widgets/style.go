package widgets

// Style is the player's choice of how cells are drawn.
type Style struct {
	Ghost, Grid bool
	// Patterns marks each piece with its own shape, for those who cannot tell the colours apart.
	Patterns bool
	// Effects turns on flashes, trails and warnings.
	Effects bool
	Skin    Skin
	// GhostStrength and GridStrength count only while Ghost and Grid are set.
	GhostStrength, GridStrength Strength
}

// Skin is a way to draw the cells. Any value but those named draws as SkinSoft.
type Skin uint8

// The skins.
const (
	SkinSoft Skin = iota
	SkinFlat
	SkinBevelled
	// SkinJoined draws the cells of a piece as one shape.
	SkinJoined
	SkinEightBit
	SkinNeon
)

// Strength is how plainly something shows, from 1 to 100. The zero Strength is the usual 50.
type Strength int

// between returns the value for the strength, given those at its least, its usual and its most.
func (s Strength) between(least, usual, most float64) float64 {
	const half = 50
	switch {
	case s <= 0:
		return usual
	case s < half:
		return least + (usual-least)*float64(s)/half
	}
	return usual + (most-usual)*clamp01(float64(s-half)/half)
}

// SetStyle changes how the Board is drawn.
func (b *Board) SetStyle(style Style) {
	if b.style != style {
		b.style = style
		b.Refresh()
	}
}
