package review

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
)

const (
	cardMargin    = 1.5 * kit.Gap
	headingHeight = 22
)

// heading is a card's first line: its title, and a cost at its end, which may be empty.
type heading struct{ title, cost *canvas.Text }

func newHeading(title, cost string) heading {
	return heading{kit.BoldText(title, 1, theme.ColorNameForeground), kit.BoldText(cost, 1, theme.ColorNameError)}
}

func (h heading) arrange(r kit.Rect) {
	if h.cost.Text != "" {
		width := min(fyne.MeasureText(h.cost.Text, 13, h.cost.TextStyle).Width+1, 0.68*r.W)
		r.CutRight(width).Centre(width, 18).PlaceText(h.cost, fyne.TextAlignTrailing)
		r.CutRight(kit.Gap)
	}
	r.PlaceText(h.title, fyne.TextAlignLeading)
}

func (h heading) object() fyne.CanvasObject {
	return kit.Arranged(fyne.NewSize(0, headingHeight), h.arrange, h.title, h.cost)
}

// closedCard is a button that opens a card. With nothing to open, it is only the words.
func closedCard(b *kit.Builder, h heading, summary string, open func()) fyne.CanvasObject {
	line := kit.Text(summary, 1, look.ColorNameMuted)
	objects := []fyne.CanvasObject{h.title, h.cost, line}
	if open != nil {
		objects = append([]fyne.CanvasObject{b.Button("", open).As(widget.LowImportance)}, objects...)
	}
	return container.NewStack(kit.Panel(), kit.Arranged(fyne.NewSize(0, 56), func(r kit.Rect) {
		if open != nil {
			r.Place(objects[0])
		}
		r = r.Inset(cardMargin, kit.Gap)
		h.arrange(r.CutTop(headingHeight))
		r.PlaceText(line, fyne.TextAlignLeading)
	}, objects...))
}

func openCard(h heading, body ...fyne.CanvasObject) fyne.CanvasObject {
	panel := kit.Panel()
	panel.StrokeColor, panel.StrokeWidth = theme.Color(theme.ColorNamePrimary), 1.5
	return container.NewStack(panel, kit.Padded(1.25*kit.Gap, cardMargin, kit.VBox(append([]fyne.CanvasObject{h.object()}, body...)...)))
}

// choosable gives a button an edge, which markChosen shows.
type choosable struct {
	root fyne.CanvasObject
	edge *canvas.Rectangle
}

func newChoosable(button *kit.Button) choosable {
	edge := &canvas.Rectangle{StrokeWidth: 1.5, CornerRadius: theme.Size(theme.SizeNameButtonRadius)}
	return choosable{container.NewStack(button, kit.Padded(2, 2, edge)), edge}
}

func (c choosable) markChosen(chosen bool) {
	if c.edge.StrokeColor = color.Transparent; chosen {
		c.edge.StrokeColor = theme.Color(theme.ColorNamePrimary)
	}
	c.edge.Refresh()
}
