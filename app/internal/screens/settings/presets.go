package settings

import (
	"slices"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
)

// preset is a whole handling under a plain name.
type preset struct {
	name     text.Phrase
	handling engine.Handling
}

// presets has the slowest first. Their times are whole frames.
func presets() []preset {
	return []preset{
		{"Relaxed", engine.Handling{DAS: 267, ARR: 67, SDF: 10, Guard: 200}},
		{"Standard", engine.DefaultHandling()},
		{"Fast", engine.Handling{DAS: 133, ARR: 17, SDF: 40, Guard: 100}},
		{"Expert", engine.Handling{DAS: 100, ARR: 0, SDF: 0, Guard: 67, Cut: 17}},
	}
}

// presetChoice is a drop-down of the presets. A handling that matches none joins
// them as Custom, so that a look through the others does not lose it.
type presetChoice struct {
	choice  *kit.Choice
	words   *text.Catalogue
	offered []preset
}

func newPresetChoice(b *kit.Builder, handling engine.Handling, onChosen func(engine.Handling)) *presetChoice {
	p := &presetChoice{words: b.Words, offered: presets()}
	places := kit.Span(0, len(p.offered)) // one more, for Custom; show names them
	p.choice = kit.NewChoice(b, places, func(int) string { return "" }, 0, func(i int) { onChosen(p.offered[i].handling) })
	p.show(handling)
	return p
}

func (p *presetChoice) show(handling engine.Handling) {
	i := slices.IndexFunc(p.offered, func(offer preset) bool { return offer.handling == handling })
	if i < 0 {
		p.offered = append(presets(), preset{"Custom", handling})
		i = len(p.offered) - 1
	}
	p.choice.Options = nil
	for _, offer := range p.offered {
		p.choice.Options = append(p.choice.Options, p.words.Say(offer.name))
	}
	p.choice.Selected = p.choice.Options[i] // SetSelected would call back
	p.choice.Refresh()
}
