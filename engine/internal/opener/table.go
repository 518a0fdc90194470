package opener

import "minofall/engine/internal/puzzle"

// All returns the openers, the easiest first.
func All() []Opener {
	return []Opener{tki(), mko(), perfectClear(), dtCannon(), albatross(), hachispin(), gamushiro()}
}

func tki() Opener {
	return Opener{
		Name: TKI, bags: 2, ShapeWithin: 8, PayOff: PayOff{Kind: puzzle.Spin, Lines: 2, Within: 4},
		shapes: []shape{{
			"?..???????",
			"X..XX?????",
			"X...XXXXXX",
			"XX.XXXXXXX",
		}},
		steps: []step{{pictures: []picture{{
			"...JJJ....",
			"L..ZZJS...",
			"LtttZZSSOO",
			"LLtIIIISOO",
		}, {
			".......J..",
			"L..ZZ.SJJJ",
			"LtttZZSSOO",
			"LLtIIIISOO",
		}, {
			".........J",
			".........J",
			"L..ZZ.S.JJ",
			"LtttZZSSOO",
			"LLtIIIISOO",
		}, {
			"L..ZZ.S...",
			"LtttZZSSOO",
			"LLtIIIISOO",
		}, {
			".....S....",
			"L..ZZSS.OO",
			"LtttZZSJOO",
			"LLtIIIIJJJ",
		}, {
			"...SZZ....",
			"L..SSZZ...",
			"LtttSJJJOO",
			"LLtIIIIJOO",
		}}}},
	}
}

func mko() Opener {
	return Opener{
		Name: MKO, bags: 2, ShapeWithin: 8, PayOff: PayOff{Kind: puzzle.Spin, Lines: 2, Within: 8},
		shapes: []shape{{
			"??...?????",
			"X?...?X?.?",
			"XX...XX?.?",
			"XX...XXXXX",
			"XXX.XXXXXX",
		}},
		steps: []step{{pictures: []picture{{
			"S.....Z..I",
			"SS...ZZ..I",
			"JS...ZLOOI",
			"JJJ.LLLOOI",
		}, {
			"S.....ZI..",
			"SS...ZZI..",
			"JS...ZLIOO",
			"JJJ.LLLIOO",
		}}}, {takesSpares: true, pictures: []picture{{
			".....Z....",
			"X...ZZX...",
			"XX..ZXX...",
			"XXtttXXXXX",
			"XXXtXXXXXX",
		}, {
			".S........",
			"XSS...X...",
			"XXS..XX...",
			"XXtttXXXXX",
			"XXXtXXXXXX",
		}}}},
	}
}

// perfectClear is always dealt a clear that works with the I placed. Who has kept the I can still place it.
func perfectClear() Opener {
	return Opener{
		Name: PerfectClear, bags: 2, ShapeWithin: 7, PayOff: PayOff{Kind: puzzle.PerfectClear, Within: 4},
		shapes: []shape{{
			"..........",
			"XXXX....XX",
			"XXXX...XXX",
			"XXXX..XXXX",
			"XXXX...XXX",
		}, {
			"..........",
			"XXX.....XX",
			"XXX....XXX",
			"XXX...XXXX",
			"XXX....XXX",
		}},
		steps: []step{{pictures: []picture{{
			"LLLI....SS",
			"LOOI...SST",
			"JOOI..ZZTT",
			"JJJI...ZZT",
		}, {
			"JJJI....SS",
			"OOJI...SST",
			"OOLI..ZZTT",
			"LLLI...ZZT",
		}, {
			"ILLL....SS",
			"ILOO...SST",
			"IJOO..ZZTT",
			"IJJJ...ZZT",
		}, {
			"IJJJ....SS",
			"IOOJ...SST",
			"IOOL..ZZTT",
			"ILLL...ZZT",
		}}}},
	}
}

func dtCannon() Opener {
	return Opener{
		Name: DTCannon, bags: 3, ShapeWithin: 15, PayOff: PayOff{Kind: puzzle.Spin, Lines: 3, Within: 12},
		shapes: []shape{{
			"..XX??????",
			"...X??????",
			"XX.X??????",
			"X..X??????",
			"X...XXXXXX",
			"XX.XXXXXXX",
			"XX.XXXXXXX",
		}},
		steps: []step{{pictures: []picture{{
			"....T.....",
			"...TTTI...",
			"....SSIZZ.",
			"OO.SSLIJZZ",
			"OO.LLLIJJJ",
		}, {
			"....T.....",
			"...TTTI...",
			"....ZJILS.",
			"OO.ZZJILSS",
			"OO.ZJJILLS",
		}}}, {takesSpares: true, pictures: []picture{{
			"..LL....SS",
			"...LZZ.SSI",
			"JJ.LXZZOOI",
			"J..XXXXOOI",
			"JtttXXXXXI",
			"XXtXXXXXXX",
			"XX.XXXXXXX",
		}, {
			"..LL......",
			"...LZZ...I",
			"JJ.LXZZOOI",
			"J..XXXXOOI",
			"JtttXXXXXI",
			"XXtXXXXXXX",
			"XX.XXXXXXX",
		}}}, {takesSpares: true, pictures: []picture{{
			"..XX......",
			"...XXX...X",
			"XXtXXXXXXX",
			"XttXXXXXXX",
			"XXtXXXXXXX",
		}}}},
	}
}

func albatross() Opener {
	return Opener{
		Name: Albatross, bags: 3, ShapeWithin: 8, PayOff: PayOff{Kind: puzzle.Spin, Lines: 3, Within: 10},
		shapes: []shape{{
			"?..XX?????",
			"X...XXXXXX",
			"XX.XXXXXXX",
			".X.XXX...X",
		}},
		steps: []step{{pictures: []picture{{
			"...ZZ....I",
			"StttZZJJJI",
			"SStOOLLLJI",
			".S.OOL...I",
		}}}, {pictures: []picture{{
			"..LL.Z....",
			"...LZZ....",
			"JJtLZSIIII",
			"JttXXSSOOX",
			"JXtXXXSOOX",
		}}}},
	}
}

func hachispin() Opener {
	return Opener{
		Name: Hachispin, bags: 3, ShapeWithin: 8, PayOff: PayOff{Kind: puzzle.Spin, Lines: 3, Within: 10},
		shapes: []shape{{
			"??????X..?",
			"X..??XX..?",
			"X.XXXX...?",
			"XXXXXXX.XX",
			"XX...XXXX.",
		}},
		steps: []step{{pictures: []picture{{
			"......Z...",
			"I....ZZ...",
			"I.JJJZttt.",
			"ILLLJOOtSS",
			"IL...OOSS.",
		}}}, {takesSpares: true, pictures: []picture{{
			"JJ.....I..",
			"J....SSIOO",
			"JtZZSSXIOO",
			"XttZZXXILL",
			"XtXXXXXXXL",
			"XX...XXXXL",
		}, {
			"JJ........",
			"J....SS...",
			"JtZZSSXOOI",
			"XttZZXXOOI",
			"XtXXXXXXXI",
			"XX...XXXXI",
		}}}},
	}
}

func gamushiro() Opener {
	return Opener{
		Name: Gamushiro, bags: 3, ShapeWithin: 8, PayOff: PayOff{Kind: puzzle.Spin, Lines: 3, Within: 10},
		shapes: []shape{{
			"X?.????X??",
			"XX..??XX??",
			"XX.XXXXXXX",
			"XXX.XXXXXX",
		}},
		steps: []step{{pictures: []picture{{
			"........L.",
			"S......IL.",
			"SS....TILL",
			"JS.ZZTTIOO",
			"JJJ.ZZTIOO",
		}}}, {takesSpares: true, pictures: []picture{{
			"I.........",
			"I.........",
			"IJJ.....LL",
			"IJ....SSXL",
			"XJtZZSSXXL",
			"XXttZZXXXX",
			"XXtXXXXXXX",
			"XXX.XXXXXX",
		}}}},
	}
}
