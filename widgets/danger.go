package widgets

import (
	"math"

	"fyne.io/fyne/v2/canvas"

	"minofall/engine"
)

// safeShare is how much of the well's height a stack may fill with no danger.
const safeShare = 0.7

// InDanger reports whether the stack, with the garbage that waits, is close to the rim. It does not depend on the Style.
func (b *Board) InDanger() bool { return b.danger() >= 0.5 }

// danger rises from 0 to 1 on the way there.
func (b *Board) danger() float64 {
	safe := int(math.Round(safeShare * float64(b.view.Height)))
	return clamp01(float64(b.view.StackHeight+b.view.Garbage-safe) / float64(max(b.view.Height-safe, 1)))
}

// dangerGlow is red light that comes down from the rim, behind the stack. It never
// pulses, as that would repaint the window for as long as the danger lasts.
type dangerGlow struct{ glow canvas.LinearGradient }

func (d *dangerGlow) draw(r *boardRenderer) (visibilityChanged bool) {
	b := r.board
	danger := b.danger()
	visible := danger > 0 && b.style.Effects && !b.concealed
	if visible {
		rows := int(math.Ceil((0.15 + 0.2*danger) * float64(b.view.Height)))
		r.metrics.place(&d.glow, r.metrics.area(engine.Point{Y: b.view.Height - rows}, r.metrics.columns, rows))
		red := r.tiles.colour(engine.Red)
		tintGradient(&d.glow, faded(red, 0.15+0.45*danger), faded(red, 0))
	}
	return setVisible(&d.glow, visible)
}
