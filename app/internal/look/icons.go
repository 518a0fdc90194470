package look

import (
	"embed"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

//go:embed icons/*.svg
var iconFiles embed.FS

// Icon is a picture of one of the game's moves.
type Icon string

// The icons.
const (
	IconLeft          Icon = "left"
	IconRight         Icon = "right"
	IconSoftDrop      Icon = "soft-drop"
	IconHardDrop      Icon = "hard-drop"
	IconClockwise     Icon = "clockwise"
	IconAnticlockwise Icon = "anticlockwise"
	IconHalfTurn      Icon = "half-turn"
	IconHold          Icon = "hold"
)

// Resource returns the icon in the present theme's colours.
func (i Icon) Resource() fyne.Resource {
	return i.coloured(hexColour(theme.ColorNameForeground), hexColour(theme.ColorNamePrimary))
}

// OnPrimary is Resource for a background of the primary colour.
func (i Icon) OnPrimary() fyne.Resource {
	ink := hexColour(theme.ColorNameForegroundOnPrimary)
	return i.coloured(ink, ink)
}

// coloured replaces the white of a file's arrows and the blue of its piece, as Fyne's themed resources have only one colour.
func (i Icon) coloured(arrows, piece string) fyne.Resource {
	file, err := iconFiles.ReadFile("icons/" + string(i) + ".svg")
	if err != nil {
		panic(err) // the files are built in
	}
	picture := strings.NewReplacer("#ffffff", arrows, "#0000ff", piece).Replace(string(file))
	return fyne.NewStaticResource(string(i)+arrows+piece+".svg", []byte(picture)) // Fyne caches a picture by its name
}

func hexColour(name fyne.ThemeColorName) string {
	r, g, b, _ := theme.Color(name).RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
