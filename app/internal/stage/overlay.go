package stage

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
)

// overlay is what lies over the board of a seat that has a hud.
type overlay struct {
	seat      *seatView
	countdown *canvas.Text
	ribbon    *fyne.Container
	teaching  *teaching
}

func newOverlay(words *text.Catalogue, view *seatView, seat Seat, cheer string) *overlay {
	return &overlay{
		seat: view, countdown: kit.BoldText("", 1, theme.ColorNameForeground), ribbon: newRibbon(cheer),
		teaching: newTeaching(words, seat.Hints, seat.HintsUsed, view),
	}
}

func (o *overlay) draw(view *engine.View) {
	number := ""
	if n := countdownNumber(view); n > 0 {
		number = strconv.Itoa(n)
	}
	kit.SetText(o.countdown, number)
}

func (o *overlay) place(board kit.Rect) {
	board.Centre(board.W, min(board.W, board.H)/2).PlaceText(o.countdown, fyne.TextAlignCenter)
	board.Centre(board.W, min(board.W, board.H)/4).Place(o.ribbon)
}
