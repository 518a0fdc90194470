package storage

// Theme is a choice of colours.
type Theme string

// The themes.
const (
	ThemeDark   Theme = "dark"
	ThemeLight  Theme = "light"
	ThemeSystem Theme = "system"
)

// Language is a choice of language.
type Language string

// The languages.
const (
	LanguageSystem  Language = "system"
	LanguageEnglish Language = "en"
	// LanguageChinese is in simplified characters.
	LanguageChinese            Language = "zh-Hans"
	LanguageTraditionalChinese Language = "zh-Hant"
	LanguageJapanese           Language = "ja"
	LanguageSpanish            Language = "es"
)

// languages returns what a stored setting may name. Any other tag falls back to the default.
func languages() []Language {
	return []Language{
		LanguageSystem,
		LanguageEnglish,
		LanguageChinese,
		LanguageTraditionalChinese,
		LanguageJapanese,
		LanguageSpanish,
	}
}

// Skin is a way to draw the blocks.
type Skin string

// The skins.
const (
	SkinSoft     Skin = "soft"
	SkinFlat     Skin = "flat"
	SkinBevelled Skin = "bevelled"
	SkinJoined   Skin = "joined"
	SkinEightBit Skin = "eight_bit"
	SkinNeon     Skin = "neon"
)

// Tune is a choice of music.
type Tune string

// The tunes. TuneAny is a different one in each game.
const (
	TuneAny        Tune = "any"
	TuneDaybreak   Tune = "daybreak"
	TunePaperBoats Tune = "paper_boats"
	TuneNightTrain Tune = "night_train"
)

// Hints is a set of the hints that a first game shows.
type Hints int

// The hints.
const (
	HintMove Hints = 1 << iota
	HintTurn
	HintSoftDrop
	HintHardDrop
	HintHold
	HintPause
	AllHints = HintPause<<1 - 1
)

// TouchStyle is a way to play without a keyboard.
type TouchStyle string

// The touch styles.
const (
	TouchGestures TouchStyle = "gestures"
	TouchButtons  TouchStyle = "buttons"
)

// ButtonSize is a size of the on-screen buttons.
type ButtonSize string

// The sizes.
const (
	ButtonsSmall  ButtonSize = "small"
	ButtonsMedium ButtonSize = "medium"
	ButtonsLarge  ButtonSize = "large"
)
