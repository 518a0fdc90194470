package sound

// nightTrain drives along in A minor, three and three and two to the bar: A A′ B B′ C A″. It is model-made.
func nightTrain() tune {
	var (
		pulse  = part{bass, "r - . r - . r ."}
		drive  = part{bass, "r . r o r . f o"}
		wheels = part{harp, "1 2 3 1 2 3 4 2"}
		stabs  = part{piano, "123 - . 123 - . 123 ."}
		chords = part{pad, "123 - - - - - - -"}
		shake  = part{shaker, "x x x x x x x x"}
		beat   = part{kick, "x . . . x . . ."}
		snare  = part{brush, ". . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . x x x"}
	)
	const (
		opening = "A4 - - C5 - - E5 - | A5 - G5 - E5 - . . | F5 - - C5 - - A4 - | B4 - C5 - D5 - . . |"
		soaring = "A5 - - - - - G5 A5 | B5 - - - G5 - D5 - | G5 - - - - - F5 G5 | A5 - - - E5 - C5 - | F5 - - - - - E5 F5 |"
	)
	return tune{tempo: 140, stepsPerBar: 8, sections: []section{{
		chords:  "Am | Am7 | F | G | Am | C | Dm | Em",
		melody:  part{reed, opening + "A4 - - C5 - - E5 - | G5 - - E5 - - G5 - | A5 - - F5 - - D5 - | E5 - - - - - . ."},
		backing: []part{pulse, wheels, shake},
	}, {
		chords:  "Am | Am7 | F | G | Am | F | G | Am",
		melody:  part{reed, opening + "C5 - - E5 - - A5 - | C6 - - A5 - - F5 - | G5 - - D5 - - G5 - | A5 - - - - - . ."},
		backing: []part{pulse, wheels, shake, beat, snare},
	}, {
		chords:  "F | G | C | Am | Dm | G | C | C",
		melody:  part{flute, soaring + "G5 - - - D5 - B4 - | C5 - - D5 E5 - G5 - | E5 - - - - - . ."},
		backing: []part{drive, stabs, shake, beat, snare},
	}, {
		chords:  "F | G | C | Am | Dm | F | Esus | Em",
		melody:  part{flute, soaring + "A5 - - - F5 - A5 - | B5 - - - A5 - - - | G5 - - - E5 - . ."},
		backing: []part{drive, wheels, chords, shake, beat, snare},
	}, {
		chords: "Dm | Am | Dm | Am | F | C | Dm7 | Em",
		melody: part{bell, `
			. . A4 D5 F5 - D5 - | E5 - - C5 - - . . | . . A4 D5 F5 - A5 - | E5 - - - - - . . |
			. . C5 F5 A5 - F5 - | G5 - - E5 - - . . | F5 - - E5 D5 - C5 - | B4 - - - - - . .`},
		backing: []part{{bass, "r - - - - - r ."}, chords, {shaker, ". . x . . . x x"}},
	}, {
		chords: "Am | Am7 | F | G | Am | F | G | Am",
		melody: part{reed, `
			A4 - A4 C5 - D5 E5 - | A5 - G5 A5 E5 - C5 E5 | F5 - F5 C5 - B4 A4 - | B4 - C5 D5 G5 - D5 B4 |
			C5 - C5 E5 - G5 A5 - | C6 - B5 A5 - G5 F5 -  | G5 - D5 G5 B5 - G5 - | A5 - - - - - . .`},
		backing: []part{drive, wheels, chords, shake, beat, snare},
	}}}
}
