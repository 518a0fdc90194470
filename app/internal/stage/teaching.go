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
)

// teaching shows the player's controls: in play those that are still new, and in a pause all of them.
type teaching struct {
	inPlay, inPause *hintList
	pausePanel      *fyne.Container
	used            storage.Hints
	// inWell is set if there is no room beside the board. The list's foot is then that share of the way up the well.
	inWell bool
	foot   float32
}

func newTeaching(words *text.Catalogue, hints []input.Hint, used storage.Hints) *teaching {
	t := &teaching{inPlay: newHintList(words, hints), inPause: newHintList(words, hints), used: used}
	t.pausePanel = container.NewStack(kit.EdgedPanel(), kit.Padded(kit.Gap, kit.Gap, t.inPause.root))
	t.pausePanel.Hide()
	return t
}

// HideHints takes away the hints that the player has used.
func (s *Stage) HideHints(used storage.Hints) { s.teaching.used = used }

// draw is told whether a call-out is showing in the well.
func (t *teaching) draw(stage *fyne.Container, view *engine.View, board *engine.Board, calling bool) {
	paused := view.Phase == engine.Paused
	kit.SetShown(stage, t.pausePanel, paused && len(t.inPause.ids) > 0)
	inTheWay := t.inWell && (view.Phase == engine.CountingDown || calling || float32(board.StackHeight) > t.foot*float32(board.Height))
	if paused || view.Phase == engine.Ended || inTheWay {
		t.inPlay.hide(storage.AllHints)
	} else {
		t.inPlay.hide(t.used)
	}
}

// place takes the first of the spaces beside the board that will do. A phone has none, so there they go in the well.
func (t *teaching) place(well kit.Rect, beside ...kit.Rect) {
	i := slices.IndexFunc(beside, t.inPlay.fits)
	if t.inWell = i < 0; !t.inWell {
		t.inPlay.placeIn(beside[i])
		return
	}
	const top, most = 0.25, 0.3 // below the rows in which a new piece is steered
	height := min(t.inPlay.size().Height, most*well.H)
	t.foot = 1 - top - height/well.H
	well.CutTop(top * well.H)
	t.inPlay.placeIn(well.CutTop(height).Inset(kit.Gap/2, 0))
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
