package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/look"
)

// Panel returns the rounded background of a group.
func Panel() *canvas.Rectangle {
	panel := canvas.NewRectangle(theme.Color(look.ColorNamePanel))
	panel.CornerRadius = 10
	return panel
}

// EdgedPanel is a Panel that may lie over others.
func EdgedPanel() *canvas.Rectangle {
	panel := Panel()
	panel.StrokeColor, panel.StrokeWidth = theme.Color(theme.ColorNameSeparator), 1
	return panel
}

// OnPanel puts objects one under another on a Panel.
func OnPanel(objects ...fyne.CanvasObject) *fyne.Container { return onto(Panel(), objects) }

// OnEdgedPanel is OnPanel for an EdgedPanel.
func OnEdgedPanel(objects ...fyne.CanvasObject) *fyne.Container { return onto(EdgedPanel(), objects) }

func onto(panel *canvas.Rectangle, objects []fyne.CanvasObject) *fyne.Container {
	return container.NewStack(panel, Padded(1.5*Gap, 1.5*Gap, VBox(objects...)))
}

// Card turns a button into a large one, with a title, a line under it, and a value at its end.
func Card(b *Button, about TitleAndBlurb, value string) *fyne.Container {
	strong, quiet := theme.ColorNameForeground, look.ColorNameMuted
	if b.Importance == widget.HighImportance {
		strong, quiet = theme.ColorNameForegroundOnPrimary, theme.ColorNameForegroundOnPrimary
	}
	title, line, trailing := BoldText(about.Title, 0, strong), Text(about.Blurb, 0, quiet), Text(value, 14, strong)
	return Arranged(fyne.NewSize(0, 56), func(r Rect) {
		r.Place(b)
		const roomy = 260
		narrow := r.W < roomy
		r = r.Inset(min(r.W/16, 2*Gap), Gap)
		first := r.CutTop(22)
		beside := first.CutRight(fyne.MeasureText(value, 14, fyne.TextStyle{}).Width+Gap/2).Inset(0, 1)
		if !narrow { // the value then stands beside both lines
			beside.Y += r.CutRight(beside.W).H / 2
		}
		beside.PlaceText(trailing, fyne.TextAlignTrailing)
		first.PlaceText(title, fyne.TextAlignLeading)
		r.CutTop(17).PlaceText(line, fyne.TextAlignLeading)
	}, b, title, line, trailing)
}
