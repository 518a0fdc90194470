package stage

import (
	"minofall/storage"
	"minofall/widgets"
)

// BoardStyle returns how the player likes a board drawn.
func BoardStyle(s storage.Settings) widgets.Style {
	return widgets.Style{Ghost: s.Ghost, Grid: s.Grid, Patterns: s.ColourBlind, Effects: !s.ReduceMotion}
}

// quietStyle is for a board that is not featured: effects would draw the eye, and cost a frame in every tick.
func quietStyle(s storage.Settings) widgets.Style {
	style := BoardStyle(s)
	style.Ghost, style.Grid, style.Effects = false, false, false
	return style
}
