package coaching

import (
	"minofall/app/internal/text"
	"minofall/engine"
)

// openerWords is an opener's name, and a line on what it earns.
type openerWords struct{ name, earns text.Phrase }

func wordsOfOpeners() map[engine.Opener]openerWords {
	return map[engine.Opener]openerWords{
		engine.TKI:                {"TKI opener", "A T-spin double in the first seven pieces"},
		engine.MKO:                {"MKO stacking", "Keep the T for a T-spin double"},
		engine.PerfectClearOpener: {"Perfect-clear opener", "An empty board in ten pieces"},
		engine.DTCannon:           {"DT cannon", "A T-spin double, then a triple"},
		engine.Albatross:          {"Albatross special", "A T-spin double in mid-air, then a triple"},
		engine.Hachispin:          {"Hachispin", "A T-spin single, then a triple"},
		engine.Gamushiro:          {"Gamushiro stacking", "A T-spin triple with the second T"},
	}
}

// NameOpener returns "" for no opener, or for one that has no name here.
func NameOpener(words *text.Catalogue, opener engine.Opener) string {
	known, ok := wordsOfOpeners()[opener]
	if !ok {
		return ""
	}
	return words.Say(known.name)
}

// DescribeOpener says in a short line what an opener earns. It returns "" where NameOpener does.
func DescribeOpener(words *text.Catalogue, opener engine.Opener) string {
	known, ok := wordsOfOpeners()[opener]
	if !ok {
		return ""
	}
	return words.Say(known.earns)
}
