package settings

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/engine"
)

// handlingForm edits one Handling, by preset, by slider or by typing. It knows nothing of whose that is.
type handlingForm struct {
	handling engine.Handling
	onChange func(engine.Handling)
	// followers bring each control up to the handling.
	followers []func()
}

// newHandlingForm returns a panel that starts from a handling, and reports each change, which is always within the limits.
func newHandlingForm(b *kit.Builder, dialogs *shell.Dialogs, handling engine.Handling, onChange func(engine.Handling)) fyne.CanvasObject {
	f := &handlingForm{handling: handling, onChange: onChange}
	presets := newPresetChoice(b, handling, f.set)
	f.followers = append(f.followers, func() { presets.show(f.handling) })
	panel := []fyne.CanvasObject{kit.Labelled(b.Say("Preset"), presets.choice)}
	for _, value := range handlingValues(b.Words) {
		panel = append(panel, f.row(b, dialogs, value))
	}
	return kit.OnPanel(panel...)
}

func (f *handlingForm) set(handling engine.Handling) {
	f.handling = handling
	for _, follow := range f.followers {
		follow()
	}
	f.onChange(handling)
}

// row is a slider under its name, and under its value as a button that asks for another.
func (f *handlingForm) row(b *kit.Builder, dialogs *shell.Dialogs, value handlingValue) fyne.CanvasObject {
	now := func() int { return value.get(f.handling) }
	set := func(n int) { f.set(value.with(f.handling, n)) }
	lowest, highest := value.scale.limits()
	slider := b.Slider(lowest, highest, now(), set)
	button := b.Button(value.scale.write(now()), func() {
		prompt := valuePrompt{dialogs: dialogs, title: b.Say(value.name), scale: value.scale, current: now(), accept: set}
		prompt.show()
	})
	name := kit.Fitted(kit.Text(b.Say(value.name), theme.TextSize(), theme.ColorNameForeground))
	heading := kit.Arranged(fyne.NewSize(0, button.MinSize().Height), func(r kit.Rect) {
		const usualWidth = 116 // so that the buttons line up
		r.CutRight(max(button.MinSize().Width, usualWidth)).Place(button)
		r.CutLeft(r.W - kit.Gap/2).Place(name)
	}, name, button)
	f.followers = append(f.followers, func() {
		if label := value.scale.write(now()); label != button.Text {
			button.SetText(label)
			heading.Refresh()
			slider.Value = float64(now()) // SetValue would call back
			slider.Refresh()
		}
	})
	return kit.TightVBox(heading, kit.Unpadded(b.Note(b.Say(value.about))), slider)
}

// handlingValue is one setting of a Handling, as a number on its scale.
type handlingValue struct {
	name, about text.Phrase
	scale       scale
	get         func(engine.Handling) int
	with        func(engine.Handling, int) engine.Handling
}

func handlingValues(words *text.Catalogue) []handlingValue {
	most := engine.MaxHandling()
	delay := func(name, about text.Phrase, pick func(*engine.Handling) *engine.Millis) handlingValue {
		return handlingValue{
			name: name, about: about, scale: delayScale{words, int(*pick(&most))},
			get: func(h engine.Handling) int { return int(*pick(&h)) },
			with: func(h engine.Handling, ms int) engine.Handling {
				*pick(&h) = engine.Millis(ms)
				return h
			},
		}
	}
	drop := dropScale{words, most.SDF}
	return []handlingValue{
		delay("Repeat delay (DAS)", "How long you hold a direction before it repeats.",
			func(h *engine.Handling) *engine.Millis { return &h.DAS }),
		delay("Repeat interval (ARR)", "The time between repeats. 0 slides to the wall at once.",
			func(h *engine.Handling) *engine.Millis { return &h.ARR }),
		{
			name: "Soft drop", about: "How many times faster than gravity.", scale: drop,
			get: func(h engine.Handling) int { return drop.placeOf(h.SDF) },
			with: func(h engine.Handling, place int) engine.Handling {
				h.SDF = drop.factorAt(place)
				return h
			},
		},
		delay("DAS cut delay", "How long a direction that you still hold leaves a new piece alone.",
			func(h *engine.Handling) *engine.Millis { return &h.Cut }),
		delay("Drop guard", "Ignores a hard drop this soon after a piece locked by itself.",
			func(h *engine.Handling) *engine.Millis { return &h.Guard }),
	}
}
