package storage

import "minofall/engine"

// The limits of the volumes, the strengths, Settings.DragStep and Settings.ButtonHeight.
const (
	MaxVolume       = 100
	MaxStrength     = 100
	MinDragStep     = 12
	MaxDragStep     = 60
	MaxButtonHeight = 160
)

// defaultDragStep is in every file of a player who never chose a step.
const defaultDragStep = 26

// Settings is everything that the player has chosen.
type Settings struct {
	Handling engine.Handling `json:"handling"`
	Keys     Bindings        `json:"keys"`
	// Pad is Keys for a gamepad.
	Pad Bindings `json:"pad"`

	Seats Seats `json:"seats"`
	// SwapPads gives a duel's first seat the second gamepad, and the second seat the first.
	SwapPads bool `json:"swap_pads"`

	Ghost        bool     `json:"ghost"`
	Grid         bool     `json:"grid"`
	Previews     int      `json:"previews"`
	ReduceMotion bool     `json:"reduce_motion"`
	ColourBlind  bool     `json:"colour_blind"`
	Theme        Theme    `json:"theme"`
	Language     Language `json:"language"`
	Skin         Skin     `json:"skin"`
	// GhostStrength and GridStrength say how plainly each shows, if it is on.
	GhostStrength int `json:"ghost_strength"`
	GridStrength  int `json:"grid_strength"`
	// ShowKeys draws the buttons that are being pressed beside the board.
	ShowKeys bool `json:"show_keys"`
	// HiddenGauges is sorted, and has none twice.
	HiddenGauges []Gauge `json:"hidden_gauges,omitempty"`

	// Volume is that of the effects. Muted silences the music too.
	Volume      int  `json:"volume"`
	MusicVolume int  `json:"music_volume"`
	Muted       bool `json:"muted"`
	Tune        Tune `json:"tune"`

	Touch TouchStyle `json:"touch"`
	// DragStep is how far a finger moves for one column, in device-independent units,
	// if HasDragStep. DragStepChosen makes even the default value count.
	DragStep       int  `json:"drag_step"`
	DragStepChosen bool `json:"drag_step_chosen"`
	// TapClockwise has every tap turn clockwise, on either side of the board.
	TapClockwise bool       `json:"tap_clockwise"`
	LeftHanded   bool       `json:"left_handed"`
	ButtonSize   ButtonSize `json:"button_size"`
	// ButtonHeight is how far the buttons stand above the foot of the screen, in device-independent units.
	ButtonHeight int  `json:"button_height"`
	Haptics      bool `json:"haptics"`
	// MousePlay lets a mouse make the gestures that a finger does.
	MousePlay bool `json:"mouse_play"`

	Memory Memory `json:"memory"`
}

// HasDragStep reports whether the player has set a DragStep. If not, a drag follows the size of a cell.
func (s Settings) HasDragStep() bool { return s.DragStepChosen || s.DragStep != defaultDragStep }

// Memory is what the app remembers unasked. Reset to defaults leaves it alone.
type Memory struct {
	WindowWidth  int `json:"window_width"`
	WindowHeight int `json:"window_height"`

	Mode    engine.Mode  `json:"mode"`
	Rules   engine.Rules `json:"rules"`
	Level   int          `json:"level"`
	Endless bool         `json:"endless"`
	Rival   int          `json:"rival"`
	// FirstTo is the wins that take a match against the bot, and DuelFirstTo a duel.
	FirstTo     int `json:"first_to"`
	DuelFirstTo int `json:"duel_first_to"`
	// CustomWidth and CustomHeight are the board of the last Custom game.
	CustomWidth  int `json:"custom_width"`
	CustomHeight int `json:"custom_height"`
	// CustomGoal and CustomRules are the rest of its choices.
	CustomGoal  engine.Goal        `json:"custom_goal,omitzero"`
	CustomRules engine.CustomRules `json:"custom_rules,omitzero"`

	// HintsUsed is the hints that the player no longer needs.
	HintsUsed Hints `json:"hints_used"`

	// GesturesExplained is kept as release 1.0 left it. The app goes by HintsUsed.
	GesturesExplained bool `json:"gestures_explained"`
}

// DefaultSettings returns the settings of a new player.
func DefaultSettings() Settings {
	modern := engine.Modern.Traits()
	return Settings{
		Handling: engine.DefaultHandling(),
		Keys:     defaultKeys(), Pad: defaultPad(), Seats: defaultSeats(),
		Ghost: true, Grid: true, Previews: engine.MaxPreviews,
		Theme: ThemeDark, Language: LanguageSystem, Skin: SkinSoft, GhostStrength: 50, GridStrength: 50,
		Volume: 60, MusicVolume: 50, Tune: TuneAny,
		Touch: TouchGestures, DragStep: defaultDragStep, ButtonSize: ButtonsMedium, Haptics: true,
		Memory: Memory{
			WindowWidth: 600, WindowHeight: 660,
			Mode: engine.Marathon, Rules: engine.Modern, Level: modern.LowestLevel, Rival: 1, FirstTo: 1, DuelFirstTo: 2,
			CustomWidth: modern.Width, CustomHeight: modern.Height,
		},
	}
}
