package sandbox

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/widgets"
)

// palette returns a button for each brush: rubble, the eraser and the seven pieces. It also returns a way to take the next.
func palette(b *kit.Builder, style widgets.Style, p *painter) (_ fyne.CanvasObject, next func()) {
	brushes := []engine.Piece{engine.Rubble, engine.NoPiece}
	for piece := engine.PieceI; piece <= engine.PieceL; piece++ {
		brushes = append(brushes, piece)
	}
	edges := map[engine.Piece]*canvas.Rectangle{}
	choose := func(chosen engine.Piece) {
		p.brush = chosen
		for brush, edge := range edges {
			if edge.StrokeColor = color.Transparent; brush == chosen {
				edge.StrokeColor = theme.Color(theme.ColorNamePrimary)
			}
			edge.Refresh()
		}
	}
	var tiles []fyne.CanvasObject
	for _, brush := range brushes {
		button, picture := b.Button("", func() { choose(brush) }), widgets.NewPreview(style)
		switch brush {
		case engine.NoPiece:
			button.Icon = theme.ContentClearIcon()
		case engine.Rubble:
			picture.SetFigure(engine.Figure{Cell: cellOf(brush), Points: engine.FigureOf(engine.PieceO).Points})
		default:
			picture.SetFigure(engine.FigureOf(brush))
		}
		edges[brush] = &canvas.Rectangle{StrokeWidth: 2.5, CornerRadius: theme.Size(theme.SizeNameButtonRadius)}
		tiles = append(tiles, kit.AtLeast(fyne.NewSize(0, 40), container.NewStack(button, kit.Padded(4, 4, picture), edges[brush])))
	}
	choose(p.brush)
	return kit.Tiles(40, 5, tiles...), func() { choose(brushes[(slices.Index(brushes, p.brush)+1)%len(brushes)]) }
}
