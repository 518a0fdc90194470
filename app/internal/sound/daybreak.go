package sound

// daybreak is a cheerful stroll in C major, with a light swing: A A′ B C A″. It is model-made.
func daybreak() tune {
	var (
		stroll  = part{bass, "r - . f r - f ."}
		walk    = part{bass, "r - f - r - f o"}
		comping = part{piano, ". . 123 . . 123 - ."}
		ripple  = part{harp, "1 2 3 4 3 2 3 2"}
		chords  = part{pad, "123 - - - 123 - - -"}
		shake   = part{shaker, "x . x x x . x x"}
		beat    = part{kick, "x . . . x . . ."}
		snare   = part{brush, ". . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . x x x"}
	)
	const opening = "E5 - G5 E5 - D5 C5 - | B4 - E5 G5 - - . . | A5 - C6 A5 - G5 F5 - | G5 - - E5 - - . E5 |" +
		"F5 - A5 F5 - E5 D5 - | C5 - E5 A5 - - . G5 |"
	return tune{tempo: 116, stepsPerBar: 8, swing: 0.22, sections: []section{{
		chords:  "C | Em | F | C | Dm7 | Am | F | G",
		melody:  part{flute, opening + "F5 - E5 F5 A5 - F5 E5 | D5 - - - . G4 C5 D5"},
		backing: []part{stroll, comping, shake},
	}, {
		chords:  "C | Em | F | C | Dm7 | Am | F G | C",
		melody:  part{flute, opening + "A5 G5 F5 E5 D5 - B4 - | C5 - - - - - . ."},
		backing: []part{stroll, comping, shake, beat, snare},
	}, {
		chords: "F | G | Em | Am | Dm7 | Em | F | Gsus G",
		melody: part{reed, `
			A4 - - C5 F5 - - E5 | D5 - - - B4 - . .   | G4 - - B4 E5 - - D5 | C5 - - - A4 - C5 E5 |
			F5 - - E5 D5 - F5 - | G5 - - F5 E5 - G5 - | A5 - - G5 F5 - A5 - | C6 - - - B5 - . .`},
		backing: []part{walk, ripple, shake, beat, snare},
	}, {
		chords: "Am | F | C | G | Am | F | Dm7 | G7",
		melody: part{bell, `
			. E5 E5 D5 C5 - A4 - | . A4 C5 D5 C5 - . .  | . G5 G5 F5 E5 - C5 -  | . B4 D5 E5 D5 - . . |
			. E5 E5 D5 C5 - E5 - | . A5 A5 G5 F5 - A5 - | F5 - D5 F5 - E5 D5 C5 | B4 - D5 - F5 - . .`},
		backing: []part{{bass, "r - - - - - f -"}, {pad, "123 - - - - - - -"}, {shaker, ". . x . . . x ."}},
	}, {
		chords: "C | Em | F | C | Dm7 | Am | F G | C",
		melody: part{flute, `
			E5 F5 G5 E5 - D5 C5 - | B4 - E5 G5 B5 - G5 - | A5 B5 C6 A5 - G5 F5 - | G5 - E5 G5 C6 - . . |
			F5 G5 A5 F5 - E5 D5 - | C5 - E5 A5 C6 - - B5 | A5 - F5 A5 G5 - B5 -  | C6 - - - - - . .`},
		backing: []part{walk, ripple, chords, shake, beat, snare},
	}}}
}
