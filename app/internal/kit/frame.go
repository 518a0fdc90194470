package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// Scrolling returns a column that scrolls, which follows the focus. The page keys move a page's first.
func (b *Builder) Scrolling(width float32, content fyne.CanvasObject) *container.Scroll {
	return b.Scroll(Column(width, Padded(Gap/2, 0, content)))
}

// Scroll is Scrolling with no column and no margin.
func (b *Builder) Scroll(content fyne.CanvasObject) *container.Scroll {
	scroll := container.NewVScroll(content)
	b.page.scrolls = append(b.page.scrolls, scroll)
	return scroll
}

// Header returns a page's title between a Back button and any others. Back is
// the page's main button, unless another is made so.
func (b *Builder) Header(width float32, title string, onBack func(), others ...fyne.CanvasObject) fyne.CanvasObject {
	back := b.IconButton(theme.NavigateBackIcon(), onBack)
	if b.page.main == nil {
		b.SetMain(back)
	}
	heading := BoldText(title, 20, theme.ColorNameForeground)
	fitted := Arranged(fyne.Size{}, func(r Rect) { r.Centre(r.W-Gap, 28).PlaceText(heading, fyne.TextAlignLeading) }, heading)
	// In this order, so that the focus goes from left to right.
	bar := container.NewBorder(nil, nil, back, container.NewHBox(others...), fitted)
	bar.Objects = append(bar.Objects[1:], fitted)
	return Column(width, Padded(Gap, 0, bar))
}

// Frame puts a body between a top and a foot, either of which may be nil. Unlike
// container.NewBorder's, its focus goes from top to bottom.
func Frame(top, body, foot fyne.CanvasObject) *fyne.Container {
	border := container.NewBorder(top, foot, nil, nil, body)
	if top != nil {
		border.Objects[0], border.Objects[1] = top, body
	}
	return border
}

// MenuCorner returns where a phone's menu button stands.
func MenuCorner() Rect { return Rect{X: Gap / 2, W: Fingertip, H: Fingertip} }
