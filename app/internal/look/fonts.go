package look

import (
	"embed"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"

	"minofall/app/internal/platform"
	"minofall/storage"
)

// Each font holds only what Fyne's own lacks of one language's words. Fyne falls back to
// its own for the rest, and then to the system's. scripts/subset-fonts makes them; see OFL.txt.
//
//go:embed fonts
var fonts embed.FS

// commonFont serves a language that has none of its own. It holds the arrows and the languages' names.
const commonFont = "common"

// fontOf reads one file, so the other languages' fonts never come into memory.
func fontOf(language storage.Language, weight string) fyne.Resource {
	for _, family := range []string{string(language), commonFont} {
		name := family + "-" + weight + ".otf"
		if content, err := fonts.ReadFile("fonts/" + name); err == nil {
			return fyne.NewStaticResource(name, content)
		}
	}
	panic("no common font of the weight " + weight) // they are built in
}

// DropEmoji keeps Fyne from parsing its emoji font once for each text style,
// which takes 20 MB; one in a name comes from the system's fonts. The no_emoji
// build tag does the same, but only for those who remember it.
// Call it before any text is measured.
func DropEmoji() { platform.ReplaceEmojiFont(fontOf(storage.LanguageEnglish, "regular").Content()) }

type fontTheme struct {
	fyne.Theme
	regular, bold fyne.Resource
}

func withFonts(base fyne.Theme, language storage.Language) fyne.Theme {
	return &fontTheme{base, fontOf(language, "regular"), fontOf(language, "bold")}
}

func (t *fontTheme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Monospace || style.Symbol:
		return t.Theme.Font(style)
	case style.Bold:
		return t.bold
	}
	return t.regular
}

// fontColour is a colour that equals no other font's. Fyne keeps a text's texture by its words,
// size, style and colour, and on a phone or in full screen keeps it through a change of font.
// Without this, a word that two languages share would stay in the last one's forms.
type fontColour struct {
	color.Color
	font string
}

func (t *fontTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	colour := t.Theme.Color(name, variant)
	if strings.HasPrefix(t.regular.Name(), commonFont) {
		return colour
	}
	return fontColour{colour, t.regular.Name()}
}
