package widgets

// Style is the player's choice of how cells are drawn.
type Style struct {
	Ghost, Grid bool
	// Patterns marks each piece with its own shape, for those who cannot tell the colours apart.
	Patterns bool
	// Effects turns on flashes, trails and warnings.
	Effects bool
}
