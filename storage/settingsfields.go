package storage

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"minofall/engine"
)

// Beyond these, a value can only be damage.
const (
	minWindowSide = 100
	maxWindowSide = 16_384
)

// field is one value of a Settings, under its name in settings.json.
// The file and SetSettings both go through set, so they are held to the same limits.
type field struct {
	name string
	get  func() string
	// set reports whether the text is allowed, and changes nothing if it is not.
	set     func(text string) bool
	allowed func() string
}

func (s *Settings) fields() []field {
	return []field{
		onOff("ghost", &s.Ghost),
		onOff("grid", &s.Grid),
		number("previews", &s.Previews, 0, engine.MaxPreviews),
		onOff("reduce_motion", &s.ReduceMotion),
		onOff("colour_blind", &s.ColourBlind),
		choice("theme", &s.Theme, ThemeDark, ThemeLight, ThemeSystem),
		choice("language", &s.Language, languages()...),
		choice("skin", &s.Skin, SkinSoft, SkinFlat, SkinBevelled, SkinJoined, SkinEightBit, SkinNeon),
		number("ghost_strength", &s.GhostStrength, 1, MaxStrength),
		number("grid_strength", &s.GridStrength, 1, MaxStrength),
		number("volume", &s.Volume, 0, MaxVolume),
		number("music_volume", &s.MusicVolume, 0, MaxVolume),
		onOff("muted", &s.Muted),
		choice("tune", &s.Tune, TuneAny, TuneDaybreak, TunePaperBoats, TuneNightTrain),
		choice("touch", &s.Touch, TouchGestures, TouchButtons),
		number("drag_step", &s.DragStep, MinDragStep, MaxDragStep),
		onOff("drag_step_chosen", &s.DragStepChosen),
		onOff("tap_clockwise", &s.TapClockwise),
		onOff("left_handed", &s.LeftHanded),
		choice("button_size", &s.ButtonSize, ButtonsSmall, ButtonsMedium, ButtonsLarge),
		number("button_height", &s.ButtonHeight, 0, MaxButtonHeight),
		onOff("haptics", &s.Haptics),
		onOff("mouse_play", &s.MousePlay),
		onOff("show_keys", &s.ShowKeys),
		onOff("swap_pads", &s.SwapPads),
	}
}

func handlingFields(h *engine.Handling) []field {
	most := engine.MaxHandling()
	return []field{
		number("das", &h.DAS, 0, most.DAS),
		number("arr", &h.ARR, 0, most.ARR),
		number("sdf", &h.SDF, 0, most.SDF),
		number("guard", &h.Guard, 0, most.Guard),
		number("cut", &h.Cut, 0, most.Cut),
	}
}

func (s *Settings) memoryFields() []field {
	m := &s.Memory
	return []field{
		number("window_width", &m.WindowWidth, minWindowSide, maxWindowSide),
		number("window_height", &m.WindowHeight, minWindowSide, maxWindowSide),
		choice("mode", &m.Mode, engine.AllModes()...),
		rulesField(m),
		levelField(m), // after the rules, which decide what it may be
		onOff("endless", &m.Endless),
		number("rival", &m.Rival, 1, engine.RivalLevels),
		matchLength("first_to", &m.FirstTo),
		matchLength("duel_first_to", &m.DuelFirstTo),
		number("custom_width", &m.CustomWidth, engine.MinWidth, engine.MaxWidth),
		number("custom_height", &m.CustomHeight, engine.MinHeight, engine.MaxHeight),
		customGoalField(m),
		customRulesField(m),
		s.hintsField(),
		onOff("gestures_explained", &m.GesturesExplained),
	}
}

func (s *Settings) hintsField() field { return number("hints_used", &s.Memory.HintsUsed, 0, AllHints) }

func (s *Settings) allFields() []field {
	all := slices.Concat(s.fields(), handlingFields(&s.Handling), s.memoryFields())
	for i := range s.Seats {
		all = slices.Concat(all, s.Seats[i].fields(), handlingFields(&s.Seats[i].Handling))
	}
	return all
}

func (s Settings) clone() Settings {
	s.Keys, s.Pad, s.Seats, s.HiddenGauges = maps.Clone(s.Keys), maps.Clone(s.Pad), s.Seats.clone(), slices.Clone(s.HiddenGauges)
	return s
}

// repaired returns a clone as settings.json would read: each value that is not allowed is at its default.
func (s Settings) repaired() Settings {
	repaired, given := DefaultSettings(), s.allFields()
	for i, f := range repaired.allFields() {
		f.set(given[i].get())
	}
	untold := new(mistakes)
	repaired.Keys, repaired.Pad = keyboardKeySet().bind(s.Keys.asTyped(), untold), padKeySet().bind(s.Pad.asTyped(), untold)
	repaired.Seats.bindKeys([...]typedKeys{s.Seats[0].Keys.asTyped(), s.Seats[1].Keys.asTyped()}, untold)
	repaired.HiddenGauges = untold.knownGauges(s.HiddenGauges)
	return repaired
}

// newField makes the field of a value, given how to read one from text.
func newField[T any](name string, value *T, read func(string) (T, bool), allowed func() string) field {
	return field{
		name: name, allowed: allowed,
		get: func() string { return fmt.Sprint(*value) },
		set: func(text string) bool {
			v, ok := read(text)
			if ok {
				*value = v
			}
			return ok
		},
	}
}

func onOff(name string, value *bool) field {
	return newField(name, value, func(text string) (bool, bool) {
		on, err := strconv.ParseBool(strings.ToLower(strings.TrimSpace(text)))
		return on, err == nil
	}, func() string { return "true or false" })
}

func number[T ~int | ~int64](name string, value *T, low, high T) field {
	return newField(name, value, func(text string) (T, bool) {
		n, ok := wholeNumber(text)
		return T(n), ok && low <= T(n) && T(n) <= high
	}, func() string { return fmt.Sprintf("a whole number from %d to %d", low, high) })
}

func choice[T ~string](name string, value *T, known ...T) field {
	return newField(name, value, func(text string) (T, bool) { return spelled(text, known) },
		func() string { return "one of " + listed(known) })
}

// rulesField also sets the level to its default, which is the rule set's lowest.
func rulesField(m *Memory) field {
	f := choice("rules", &m.Rules, engine.AllRules()...)
	setRules := f.set
	f.set = func(text string) bool {
		ok := setRules(text)
		m.Level = m.Rules.Traits().LowestLevel
		return ok
	}
	return f
}

func levelField(m *Memory) field {
	return newField("level", &m.Level, func(text string) (int, bool) {
		level, ok := wholeNumber(text)
		return level, ok && slices.Contains(m.Rules.StartLevels(), level)
	}, func() string { return fmt.Sprintf("one of %s under %s", listed(m.Rules.StartLevels()), m.Rules) })
}

func matchLength(name string, value *int) field {
	return newField(name, value, func(text string) (int, bool) {
		wins, ok := wholeNumber(text)
		return wins, ok && slices.Contains(engine.MatchLengths(), wins)
	}, func() string { return "one of " + listed(engine.MatchLengths()) })
}

// wholeNumber takes 100, 100.0 and 1e2 alike.
func wholeNumber(text string) (int, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
		return 0, false
	}
	return int(n), true
}

// spelled returns the known name that a text spells.
func spelled[T ~string](text string, known []T) (T, bool) {
	if slices.Contains(known, T(text)) {
		return T(text), true
	}
	for _, name := range known {
		if fold(string(name)) == fold(text) {
			return name, true
		}
	}
	return "", false
}

// fold drops what people vary in a name: its case, its spaces, and what joins its words.
func fold(name string) string {
	name = strings.ToLower(strings.Join(strings.Fields(name), ""))
	if strings.HasSuffix(name, "-") || strings.HasSuffix(name, "_") {
		return name // it joins nothing, as in "Num -"
	}
	return strings.ReplaceAll(strings.ReplaceAll(name, "_", ""), "-", "")
}

func listed[T any](values []T) string {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = fmt.Sprint(value)
	}
	return strings.Join(words, ", ")
}
