package look

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"

	"minofall/storage"
	"minofall/widgets"
)

// luminance is WCAG's relative luminance of a colour drawn over an opaque one.
func luminance(top, under color.Color) float64 {
	r, g, b, a := top.RGBA()
	ur, ug, ub, _ := under.RGBA()
	linear := func(over, beneath uint32) float64 {
		v := (float64(over) + float64(beneath)*(1-float64(a)/0xffff)) / 0xffff
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(r, ur) + 0.7152*linear(g, ug) + 0.0722*linear(b, ub)
}

func TestTextContrastMeetsWCAGAA(t *testing.T) {
	type names = []fyne.ThemeColorName
	anywhere := names{
		theme.ColorNameBackground, ColorNamePanel, theme.ColorNameButton, theme.ColorNameDisabledButton, widgets.ColorNameWell,
	}
	onPages := names{theme.ColorNameBackground, ColorNamePanel}
	for _, choice := range []storage.Theme{storage.ThemeDark, storage.ThemeLight} {
		colour := func(name fyne.ThemeColorName) color.Color {
			return New(storage.LanguageEnglish, choice, false).Color(name, theme.VariantDark)
		}
		for ink, grounds := range map[fyne.ThemeColorName]names{
			theme.ColorNameForeground: append(names{theme.ColorNameMenuBackground}, anywhere...),
			ColorNameMuted:            anywhere, theme.ColorNameDisabled: anywhere,
			theme.ColorNamePrimary: onPages, theme.ColorNameError: onPages, theme.ColorNameSuccess: onPages,
			theme.ColorNameWarning: onPages, ColorNameSpin: onPages,
			theme.ColorNameForegroundOnPrimary: {theme.ColorNamePrimary},
			theme.ColorNameForegroundOnError:   {theme.ColorNameError},
		} {
			for _, ground := range grounds {
				tints := names{ground}
				if len(grounds) != len(onPages) { // these are also the colours of controls
					tints = append(tints, theme.ColorNameFocus, theme.ColorNameHover)
				}
				for _, tint := range tints {
					a, b := luminance(colour(ink), color.Black)+0.05, luminance(colour(tint), colour(ground))+0.05
					assert.GreaterOrEqual(t, max(a/b, b/a), 4.5, "%s on %s under %s, %s", ink, ground, tint, choice)
				}
			}
		}
	}
}

func TestOnlyTheSystemThemeFollowsTheSystem(t *testing.T) {
	background := func(choice storage.Theme, system fyne.ThemeVariant) color.Color {
		return New(storage.LanguageEnglish, choice, false).Color(theme.ColorNameBackground, system)
	}
	assert.Equal(t, background(storage.ThemeDark, theme.VariantLight), background(storage.ThemeSystem, theme.VariantDark))
	assert.Equal(t, background(storage.ThemeLight, theme.VariantDark), background(storage.ThemeSystem, theme.VariantLight))
	assert.NotEqual(t, background(storage.ThemeSystem, theme.VariantDark), background(storage.ThemeSystem, theme.VariantLight))
}
