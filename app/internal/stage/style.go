package stage

import (
	"minofall/storage"
	"minofall/widgets"
)

// BoardStyle returns how the player likes a board drawn.
func BoardStyle(s storage.Settings) widgets.Style {
	skins := map[storage.Skin]widgets.Skin{
		storage.SkinSoft: widgets.SkinSoft, storage.SkinFlat: widgets.SkinFlat, storage.SkinBevelled: widgets.SkinBevelled,
		storage.SkinJoined: widgets.SkinJoined, storage.SkinEightBit: widgets.SkinEightBit, storage.SkinNeon: widgets.SkinNeon,
	}
	return widgets.Style{
		Ghost: s.Ghost, Grid: s.Grid, Patterns: s.ColourBlind, Effects: !s.ReduceMotion, Skin: skins[s.Skin],
		GhostStrength: widgets.Strength(s.GhostStrength), GridStrength: widgets.Strength(s.GridStrength),
	}
}

// quietStyle is for a board that is not featured: effects would draw the eye, and cost a frame in every tick.
func quietStyle(s storage.Settings) widgets.Style {
	style := BoardStyle(s)
	style.Ghost, style.Grid, style.Effects = false, false, false
	return style
}
