package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"minofall/app/internal/coaching"
	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/widgets"
)

// faultsShown caps the finesse list; the worst habits show in the first few.
const faultsShown = 8

func (s *Screen) finesseCard(b *kit.Builder) fyne.CanvasObject {
	title, faults := newHeading(b.Say("Finesse"), ""), s.found.Faults
	if len(faults) == 0 {
		return closedCard(b, title, b.Say("No piece took extra keys"), nil)
	}
	summary := b.Words.Plural("{{.PluralCount}} pieces took extra keys", len(faults))
	if s.open != finesseTopic {
		return closedCard(b, title, summary, func() { s.choose(finesseTopic) })
	}
	rows := []fyne.CanvasObject{kit.Unpadded(b.Paragraph(summary))}
	for i, fault := range faults[:min(len(faults), faultsShown)] {
		show := b.Button("", func() { s.showPiece(fault.Piece) })
		if i == 0 {
			b.SetMain(show)
		}
		piece := widgets.NewPreview(stage.BoardStyle(s.profile.Settings()))
		piece.SetFigure(atOrigin(fault.Placed))
		words := kit.TightVBox(
			kit.Fitted(kit.Text(b.Say("Piece %d · your presses: %d", fault.Piece+1, fault.Presses), 12, look.ColorNameMuted)),
			kit.Unpadded(b.Paragraph(b.Say("Shorter: %s", coaching.DescribeKeys(b.Words, fault.Shortest)))),
		)
		row := container.NewBorder(nil, nil, kit.AtLeast(fyne.NewSquareSize(40), piece), nil, kit.Padded(0, kit.Gap/2, words))
		rows = append(rows, container.NewStack(show, kit.Padded(kit.Gap/2, kit.Gap, row)))
	}
	return openCard(title, rows...)
}

// atOrigin moves a figure so that its lowest and leftmost cells are at 0.
func atOrigin(figure engine.Figure) engine.Figure {
	corner := figure.Points[0]
	for _, at := range figure.Points {
		corner = engine.Point{X: min(corner.X, at.X), Y: min(corner.Y, at.Y)}
	}
	for i, at := range figure.Points {
		figure.Points[i] = engine.Point{X: at.X - corner.X, Y: at.Y - corner.Y}
	}
	return figure
}
