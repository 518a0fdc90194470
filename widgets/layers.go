package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
)

// layeredRenderer slips the larger effects in among a boardRenderer's objects, under the
// pieces so that they never hide them, and holds all in one container that a nudge moves.
type layeredRenderer struct {
	*boardRenderer
	root []fyne.CanvasObject
}

func newLayeredRenderer(r *boardRenderer) *layeredRenderer {
	effects := &r.effects
	overStack := []fyne.CanvasObject{&effects.sweep.band, &effects.sparks.root, &effects.confetti.root}
	if r.board.caption != nil {
		overStack = append(overStack, r.board.caption)
	}
	objects := r.Objects()
	stack := slices.Index(objects, fyne.CanvasObject(r.stack))
	effects.nudged.Objects = slices.Concat(
		objects[:stack], []fyne.CanvasObject{&effects.danger.glow, r.stack}, overStack, objects[stack+1:],
	)
	layered := &layeredRenderer{r, []fyne.CanvasObject{&effects.nudged}}
	layered.resizeLayers(r.board.Size())
	return layered
}

func (r *layeredRenderer) Objects() []fyne.CanvasObject { return r.root }

func (r *layeredRenderer) Layout(size fyne.Size) {
	r.resizeLayers(size)
	r.boardRenderer.Layout(size)
}

func (r *layeredRenderer) resizeLayers(size fyne.Size) {
	r.effects.nudged.Resize(size)
	r.effects.sparks.root.Resize(size)
	r.effects.confetti.root.Resize(size)
}
