package stage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// teaching shows the player's controls: in play those that are still new, and in a pause all of them.
type teaching struct {
	// One of beside and inWell is visible. The second is drawn by the board, under its pieces.
	beside, inWell, inPause *hintList
	board                   *widgets.Board
	pausePanel              *fyne.Container
	used                    storage.Hints
	// foot is the share of the well's height that lies under inWell.
	foot float32
	// early shows inWell during the countdown too.
	early bool
}

func newTeaching(words *text.Catalogue, hints []input.Hint, used storage.Hints, seat *seatView) *teaching {
	t := &teaching{
		beside: newHintList(words, hints), inWell: newHintList(words, hints), inPause: newHintList(words, hints),
		board: seat.board, used: used,
	}
	seat.board.SetCaption(container.NewWithoutLayout(t.inWell.root, seat.hud.callout.root))
	t.pausePanel = container.NewStack(kit.EdgedPanel(), kit.Padded(kit.Gap, kit.Gap, t.inPause.root))
	t.pausePanel.Hide()
	return t
}

// HideHints takes away the hints that a seat's player has used.
func (s *Stage) HideHints(seat engine.Seat, used storage.Hints) {
	for _, o := range s.overlays {
		if o.seat.id == seat {
			o.teaching.used = used
		}
	}
}

// draw is told whether a call-out is showing in the well.
func (t *teaching) draw(stage *fyne.Container, view *engine.View, board *engine.Board, calling bool) {
	kit.SetShown(stage, t.pausePanel, view.Phase == engine.Paused && len(t.inPause.ids) > 0)
	show := func(list *hintList, wanted bool) {
		if wanted {
			list.hide(stage, t.used)
		} else {
			list.hide(stage, storage.AllHints)
		}
	}
	show(t.beside, view.Phase == engine.Running || view.Phase == engine.CountingDown)
	inPlay := view.Phase == engine.Running || t.early && view.Phase == engine.CountingDown
	show(t.inWell, inPlay && !calling && float32(board.StackHeight) <= t.foot*float32(board.Height))
}

// place takes the first of the spaces beside the board that will do. A phone has none, so there they go in the well.
func (t *teaching) place(well kit.Rect, spaces ...kit.Rect) {
	i := slices.IndexFunc(spaces, t.beside.fits)
	if t.beside.root.Hidden, t.inWell.root.Hidden = i < 0, i >= 0; i >= 0 {
		t.beside.placeIn(spaces[i])
		return
	}
	const top, most = 0.25, 0.3 // below the rows in which a new piece is steered
	height := min(t.inWell.size().Height, most*well.H)
	t.foot = 1 - top - height/well.H
	well.X, well.Y = well.X-t.board.Position().X, well.Y-t.board.Position().Y
	well.CutTop(top * well.H)
	t.inWell.placeIn(well.CutTop(height).Inset(kit.Gap/2, 0))
}

// placeByPause stands the list under the pause's menu, which it returns moved up to make room; or else beside it.
func (t *teaching) placeByPause(whole, menu kit.Rect) kit.Rect {
	size := t.inPause.size().AddWidthHeight(2*kit.Gap, 2*kit.Gap)
	list := menu.Centre(min(max(menu.W, size.Width), whole.W), size.Height)
	switch both := menu.H + kit.Gap + size.Height; {
	case len(t.inPause.ids) == 0:
	case both <= whole.H-2*kit.Fingertip:
		menu = menu.Centre(list.W, both)
		menu.Y = min(max(menu.Y, kit.Fingertip), whole.H-both)
		menu.X = max(min(menu.X, whole.W-menu.W), 0)
		list = menu.CutBottom(size.Height)
		menu.CutBottom(kit.Gap)
	default:
		list.W = min(size.Width, whole.W-menu.W-kit.Gap)
		menu.X = max(menu.X, list.W+kit.Gap)
		list.X, list.Y = menu.X-kit.Gap-list.W, max(whole.H-list.H-2*kit.Gap, 0)
	}
	list.Place(t.pausePanel)
	return menu
}
