package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// RevealFocus scrolls to the focused control, which Fyne does not do by itself.
func (p *Page) RevealFocus() {
	focused := p.Focused()
	if focused == p.revealed {
		return
	}
	p.revealed = focused
	if object, ok := focused.(fyne.CanvasObject); ok {
		p.Reveal(object)
	}
}

// Reveal scrolls as little as shows all of an object, or as much of its top as fits.
func (p *Page) Reveal(object fyne.CanvasObject) {
	for _, scroll := range p.scrolls {
		if top, inside := depthIn(scroll.Content, object); inside {
			lowest := top + object.Size().Height + Gap - scroll.Size().Height
			scroll.ScrollToOffset(fyne.NewPos(0, max(min(max(scroll.Offset.Y, lowest), top-Gap), 0)))
		}
	}
}

// mainScroll returns nil if nothing scrolls.
func (p *Page) mainScroll() *container.Scroll {
	if len(p.scrolls) == 0 {
		return nil
	}
	return p.scrolls[0]
}

// ScrollBy moves the scrolling part down by a share of its height, and reports whether there is one.
func (p *Page) ScrollBy(pages float32) bool {
	scroll := p.mainScroll()
	if scroll == nil {
		return false
	}
	end := max(scroll.Content.Size().Height-scroll.Size().Height, 0)
	scroll.ScrollToOffset(fyne.NewPos(0, min(max(scroll.Offset.Y+pages*scroll.Size().Height, 0), end)))
	return true
}

// depthIn returns how far below the top of parent an object lies.
func depthIn(parent, object fyne.CanvasObject) (y float32, inside bool) {
	if box, ok := parent.(*fyne.Container); ok {
		for _, child := range box.Objects {
			if y, inside = depthIn(child, object); inside {
				return y + child.Position().Y, true
			}
		}
	}
	return 0, parent == object
}
