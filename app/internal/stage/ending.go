package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/engine"
)

// Succeeded reports whether a game ended as its player wished.
func Succeeded(outcome engine.Outcome) bool {
	return outcome == engine.Completed || outcome == engine.Won
}

// newRibbon returns the band that crosses a winner's board, hidden.
func newRibbon(words string) *fyne.Container {
	band := canvas.NewRectangle(theme.Color(theme.ColorNameSuccess))
	label := kit.BoldText(words, 1, theme.ColorNameBackground)
	ribbon := kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		r = r.Inset(r.W/20, 0)
		band.CornerRadius = r.H / 5
		r.Place(band)
		r.Inset(r.W/14, r.H/8).PlaceText(label, fyne.TextAlignCenter)
	}, band, label)
	ribbon.Hide()
	return ribbon
}

// ShowEnding greys a share of each board whose game was lost, and crosses
// one that has a hud with a ribbon if it was won.
func (s *Stage) ShowEnding(view *engine.View, share float64) {
	for _, seat := range s.seats {
		if recorded := s.racing && seat.hud == nil; !recorded && !Succeeded(view.Outcome.For(seat.id)) {
			seat.board.FillRows(int(min(share, 1) * float64(view.Board(seat.id).Height)))
		}
	}
	for _, o := range s.overlays {
		kit.SetShown(s.Root, o.ribbon, Succeeded(view.Outcome.For(o.seat.id)))
	}
}
