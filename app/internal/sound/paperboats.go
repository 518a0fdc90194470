package sound

// paperBoats is a calm waltz in F major, with its middle in D minor: A B A′, each in two halves. It is model-made.
func paperBoats() tune {
	var (
		downbeat = part{bass, "r - - - - ."}
		lilt     = part{bass, "r - - - f -"}
		waltz    = part{piano, ". . 123 - 123 ."}
		ripple   = part{harp, "1 2 3 4 3 2"}
		chords   = part{pad, "123 - - - - -"}
		shake    = part{shaker, ". . x . x ."}
		sway     = part{shaker, ". . x x x ."}
		snare    = part{brush, ". . . . . . | . . . . x ."}
	)
	const (
		question, answer = "F | Am | Bb | F | Gm | Dm | Gm7 | C", "F | Am | Bb | F | Gm | Bb | C7 | F"

		plain   = "A4 - C5 - F5 -    | E5 - - - C5 -   | D5 - F5 - Bb5 -   |"
		adorned = "A4 Bb4 C5 E5 F5 - | E5 - A5 E5 C5 - | D5 E5 F5 A5 Bb5 - |"
	)
	return tune{tempo: 104, stepsPerBar: 6, sections: []section{{
		chords:  question,
		melody:  part{bell, plain + "A5 - - - F5 - | G5 - - A5 Bb5 - | A5 - F5 - D5 - | Bb4 - D5 - F5 - | E5 - - - . ."},
		backing: []part{downbeat, waltz},
	}, {
		chords:  answer,
		melody:  part{bell, plain + "A5 - - - C6 - | Bb5 - - A5 G5 - | F5 - D5 - F5 - | E5 - - F5 G5 - | F5 - - - . ."},
		backing: []part{downbeat, waltz, shake},
	}, {
		chords: "Dm | Am | Bb | F | Gm | Dm | Bb | C",
		melody: part{flute, `
			F5 - - E5 D5 F5   | E5 - - - A4 -  | D5 - - C5 Bb4 D5 | C5 - - - F4 - |
			Bb4 - - A4 G4 Bb4 | A4 - D5 - F5 - | F5 - - E5 D5 -   | E5 - - - G5 -`},
		backing: []part{downbeat, ripple, shake},
	}, {
		chords: "Dm | Am | Bb | F | Gm7 | Bb | Csus | C7",
		melody: part{flute, `
			A5 - - G5 F5 A5 | C6 - - - A5 -   | Bb5 - - A5 G5 F5 | A5 - - - C5 - |
			Bb4 - D5 - F5 - | D5 - F5 - Bb5 - | G5 - - - F5 -    | E5 - C5 - Bb4 -`},
		backing: []part{lilt, ripple, chords, sway, snare},
	}, {
		chords:  question,
		melody:  part{bell, adorned + "A5 - C6 A5 F5 - | G5 - Bb5 A5 G5 - | A5 G5 F5 E5 D5 - | Bb4 C5 D5 E5 F5 - | E5 - G5 E5 C5 -"},
		backing: []part{lilt, waltz, sway, snare},
	}, {
		chords:  answer,
		melody:  part{bell, adorned + "A5 - F5 A5 C6 - | Bb5 - - A5 G5 - | F5 E5 D5 E5 F5 - | E5 - G5 - E5 - | F5 - - - - ."},
		backing: []part{downbeat, ripple, chords, shake},
	}}}
}
