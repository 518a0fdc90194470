// Package look is the app's Fyne theme: its colours, sizes and fonts.
package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/storage"
	"minofall/widgets"
)

// Colours that Fyne has no name for.
const (
	ColorNamePanel fyne.ThemeColorName = "minofallPanel"
	ColorNameMuted fyne.ThemeColorName = "minofallMuted"
	ColorNameSpin  fyne.ThemeColorName = "minofallSpin"
)

type minofallTheme struct {
	fyne.Theme
	choice storage.Theme
	touch  bool
}

// New returns the theme for the player's choice, with a language's own fonts. For touch, controls are larger.
func New(language storage.Language, choice storage.Theme, touch bool) fyne.Theme {
	return withFonts(&minofallTheme{Theme: theme.DefaultTheme(), choice: choice, touch: touch}, language)
}

func (t *minofallTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameButtonRadius, theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 8
	case theme.SizeNamePopupRadius, theme.SizeNameDialogRadius:
		return 10
	case theme.SizeNameInnerPadding:
		if t.touch {
			return 12
		}
	case theme.SizeNameModalBlurRadius:
		return 0 // a blur costs a whole frame on a software renderer
	}
	return t.Theme.Size(name)
}

func (t *minofallTheme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	variant := system
	switch t.choice {
	case storage.ThemeDark:
		variant = theme.VariantDark
	case storage.ThemeLight:
		variant = theme.VariantLight
	}
	dark, light, ok := palette(name)
	if !ok {
		return t.Theme.Color(name, variant)
	}
	hex := dark
	if variant == theme.VariantLight {
		hex = light
	}
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

// palette returns a colour in both variants, as 0xRRGGBBAA.
func palette(name fyne.ThemeColorName) (dark, light uint32, ok bool) {
	switch name {
	case theme.ColorNameBackground:
		return 0x141724ff, 0xeef0f7ff, true
	case ColorNamePanel, theme.ColorNameOverlayBackground, theme.ColorNameHeaderBackground:
		return 0x1e2234ff, 0xffffffff, true
	case theme.ColorNameButton, theme.ColorNameInputBackground:
		return 0x282f49ff, 0xdae0f2ff, true
	case theme.ColorNameMenuBackground:
		return 0x323a5aff, 0xe4e9f7ff, true
	case theme.ColorNameDisabledButton:
		return 0x1a1e2eff, 0xe8ebf4ff, true
	case widgets.ColorNameWell:
		return 0x0b0d16ff, 0xe2e6f1ff, true
	case theme.ColorNameSeparator:
		return 0x2d344dff, 0xb0b8d0ff, true
	case theme.ColorNameInputBorder, theme.ColorNameScrollBar:
		return 0x667094ff, 0x7d87a6ff, true
	case theme.ColorNameScrollBarBackground:
		return 0, 0, true
	case theme.ColorNameForeground:
		return 0xeef1fbff, 0x171b2cff, true
	case ColorNameMuted, theme.ColorNamePlaceHolder, theme.ColorNameDisabled:
		return 0xaab3ceff, 0x49526eff, true
	case theme.ColorNamePrimary, theme.ColorNameHyperlink:
		return 0x6b98faff, 0x2654ccff, true
	case theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnError:
		return 0x0b1020ff, 0xffffffff, true
	case theme.ColorNameFocus, theme.ColorNameSelection:
		return 0x6b98fa30, 0x2654cc24, true
	case theme.ColorNameHover:
		return 0xffffff1a, 0x171b2c18, true
	case theme.ColorNameShadow:
		return 0x00000099, 0x171b2c44, true
	case theme.ColorNameError:
		return 0xff7b86ff, 0xb3202fff, true
	case theme.ColorNameSuccess:
		return 0x6fdc82ff, 0x17692bff, true
	case theme.ColorNameWarning:
		return 0xf7d154ff, 0x7a5600ff, true
	case ColorNameSpin:
		return 0xbf91f7ff, 0x7232c8ff, true
	}
	return 0, 0, false
}
