package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Slider is Fyne's slider, with the app's keys and a focus ring.
type Slider struct {
	widget.Slider
	keyRelay
	page *Page
	// dragging is set from a drag's first move, and scrolls if that was a finger's, up or down.
	dragging bool
	scrolls  *container.Scroll
}

// Slider returns a slider of whole numbers.
func (b *Builder) Slider(lowest, highest, value int, onChanged func(int)) *Slider {
	s := &Slider{keyRelay: keyRelay{b.kit}, page: b.page}
	s.Min, s.Max, s.Step, s.Value = float64(lowest), float64(highest), 1, float64(value)
	s.OnChanged = func(value float64) { onChanged(int(value)) }
	s.ExtendBaseWidget(s)
	return s
}

// Dragged lets a swipe that starts on the slider scroll the page.
func (s *Slider) Dragged(e *fyne.DragEvent) {
	if d := e.Dragged; !s.dragging {
		s.dragging, s.scrolls = true, nil
		if s.kit.touch && max(d.DY, -d.DY) > max(d.DX, -d.DX) {
			s.scrolls = s.page.mainScroll()
		}
	}
	if s.scrolls != nil {
		s.scrolls.Scrolled(&fyne.ScrollEvent{Scrolled: e.Dragged})
		return
	}
	s.Slider.Dragged(e)
}

// DragEnd implements fyne.Draggable.
func (s *Slider) DragEnd() {
	s.dragging = false
	s.Slider.DragEnd()
}

// TypedKey implements fyne.Focusable.
func (s *Slider) TypedKey(e *fyne.KeyEvent) {
	if !s.kit.typedKey(e, upAndDown) {
		s.Slider.TypedKey(e)
	}
}

// CreateRenderer implements fyne.Widget.
func (s *Slider) CreateRenderer() fyne.WidgetRenderer {
	return s.kit.ringed(s, s.Slider.CreateRenderer())
}
