package settings

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/app/internal/text"
	"minofall/storage"
)

// field picks one of the settings.
type field[T any] func(*storage.Settings) *T

func (f field[T]) get(player *profile.Profile) T {
	settings := player.Settings()
	return *f(&settings)
}

func (f field[T]) setter(player *profile.Profile) func(T) {
	return func(value T) { player.Change(func(s *storage.Settings) { *f(s) = value }) }
}

func check(b *kit.Builder, player *profile.Profile, label text.Phrase, f field[bool]) fyne.CanvasObject {
	return b.Check(b.Say(label), f.get(player), f.setter(player))
}

func choice[T comparable](b *kit.Builder, player *profile.Profile, label text.Phrase, values []T, name func(T) string, f field[T]) fyne.CanvasObject {
	return kit.Labelled(b.Say(label), kit.NewChoice(b, values, name, f.get(player), f.setter(player)))
}

// namedBy returns a function that translates each value's phrase.
func namedBy[T comparable](b *kit.Builder, phrases map[T]text.Phrase) func(T) string {
	return func(value T) string { return b.Say(phrases[value]) }
}

// slider is a slider under its name and its value.
type slider struct {
	name, about            text.Phrase
	lowest, highest, value int
	// step is the least change, if that is more than 1.
	step   int
	format func(int) string
	set    func(int)
}

func (s slider) build(b *kit.Builder) fyne.CanvasObject {
	value := kit.BoldText(s.format(s.value), theme.TextSize(), theme.ColorNameForeground)
	heading := container.NewBorder(nil, nil, kit.Text(b.Say(s.name), theme.TextSize(), theme.ColorNameForeground), value)
	lines := kit.TightVBox(heading)
	if s.about != "" {
		lines.Add(kit.Unpadded(b.Note(b.Say(s.about))))
	}
	control := b.Slider(s.lowest, s.highest, s.value, func(n int) {
		value.Text = s.format(n)
		heading.Refresh()
		s.set(n)
	})
	control.Step = float64(max(s.step, 1))
	lines.Add(control)
	return lines
}

// percentOf shows a value as a share of another, as players do not know the unit that it is kept in.
func percentOf(b *kit.Builder, whole int) func(int) string {
	return func(part int) string { return b.Words.Percent(float64(part) / float64(whole)) }
}
