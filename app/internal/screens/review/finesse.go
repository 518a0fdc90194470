package review

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/widgets"
)

// faultsShown caps the finesse list; the worst habits show in the first few.
const faultsShown = 8

func (s *Screen) finesseCard(b *kit.Builder) fyne.CanvasObject {
	rows := []fyne.CanvasObject{
		kit.Caption(b.Say("FINESSE")),
		kit.Unpadded(b.Paragraph(b.Say("Pieces placed with more presses than needed: %d", len(s.faults)))),
	}
	for _, fault := range s.faults[:min(len(s.faults), faultsShown)] {
		piece := widgets.NewPreview(stage.BoardStyle(s.profile.Settings()))
		piece.SetFigure(atOrigin(fault.Placed))
		rows = append(rows, container.NewBorder(nil, nil, kit.AtLeast(fyne.NewSquareSize(44), piece), nil, kit.TightVBox(
			kit.Text(b.Say("Piece %d · your presses: %d", fault.Piece+1, fault.Presses), 12, look.ColorNameMuted),
			kit.Unpadded(b.Paragraph(describeKeys(b, fault.Shortest))),
		)))
	}
	return kit.OnPanel(rows...)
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

func describeKeys(b *kit.Builder, strokes []engine.Keystroke) string {
	names := map[engine.Button]string{
		engine.Left: "←", engine.Right: "→", engine.TurnHalf: b.Say("half turn"),
		engine.TurnClockwise: b.Say("clockwise"), engine.TurnAnticlockwise: b.Say("anticlockwise"),
	}
	var steps []string
	for _, stroke := range strokes {
		step := names[stroke.Button]
		if stroke.Held {
			step = b.Say("%s to the wall", step)
		}
		steps = append(steps, step)
	}
	return b.Say("Shorter: %s", strings.Join(append(steps, b.Say("drop")), ", "))
}
