package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/widgets"
)

// Text returns one line in a colour of the theme.
func Text(content string, size float32, colour fyne.ThemeColorName) *canvas.Text {
	return &canvas.Text{Text: content, TextSize: size, Color: theme.Color(colour)}
}

// BoldText is Text in bold.
func BoldText(content string, size float32, colour fyne.ThemeColorName) *canvas.Text {
	t := Text(content, size, colour)
	t.TextStyle.Bold = true
	return t
}

// Caption returns the small heading of a number or a panel.
func Caption(content string) *canvas.Text { return BoldText(content, 12, look.ColorNameMuted) }

// Fitted returns a line of text that shrinks rather than outgrow its room.
func Fitted(t *canvas.Text) *fyne.Container {
	height := t.MinSize().Height + 0.5
	return Arranged(fyne.NewSize(0, height), func(r Rect) { r.Centre(r.W, height).PlaceText(t, t.Alignment) }, t)
}

// Name is Fitted for what a player has typed, which is cut short instead.
func Name(t *canvas.Text) *fyne.Container {
	name, height := t.Text, t.MinSize().Height+0.5
	return Arranged(fyne.NewSize(0, height), func(r Rect) { r.Centre(r.W, height).PlaceName(t, name) }, t)
}

// Centred centres a text, and returns it.
func Centred(t *canvas.Text) *canvas.Text {
	t.Alignment = fyne.TextAlignCenter
	return t
}

// SetText repaints only if the text has changed.
func SetText(t *canvas.Text, content string) {
	if t.Text != content {
		t.Text = content
		t.Refresh()
	}
}

// Paragraph returns text that wraps.
func (b *Builder) Paragraph(content string) *widget.Label {
	label := widget.NewLabel(text.MarkLineBreaks(content))
	label.Wrapping = fyne.TextWrapWord
	return label
}

// Note returns a paragraph of small, quiet text.
func (b *Builder) Note(content string) *widget.Label {
	label := b.Paragraph(content)
	label.Importance, label.SizeName = widget.LowImportance, theme.SizeNameCaptionText
	return label
}

// Unpadded undoes a label's padding, so that it lines up with plain text.
func Unpadded(label *widget.Label) fyne.CanvasObject {
	return Padded(-theme.InnerPadding(), -theme.InnerPadding(), label)
}

// Stat returns a value under its caption.
func Stat(name, value string) *fyne.Container {
	return TightVBox(Fitted(Caption(name)), Fitted(BoldText(value, 18, theme.ColorNameForeground)))
}

// Labelled puts a name before a control.
func Labelled(name string, control fyne.CanvasObject) *fyne.Container {
	return Row(Text(name, theme.TextSize(), theme.ColorNameForeground), control)
}

// TitleAndBlurb is a name with a line that explains it.
type TitleAndBlurb struct{ Title, Blurb string }

// Glossary returns a table of terms and what they do.
func Glossary(entries []TitleAndBlurb) *fyne.Container {
	table := container.New(layout.NewGridLayoutWithColumns(2))
	for _, e := range entries {
		table.Add(BoldText(e.Title, theme.TextSize(), theme.ColorNameForeground))
		table.Add(Padded(0, Gap/2, Text(e.Blurb, theme.TextSize(), theme.ColorNameForeground)))
	}
	return table
}

// Title returns the logo over the name, or beside it where there is little height.
func Title(size float32) fyne.CanvasObject {
	logo, name := widgets.NewLogo(), BoldText("Minofall", size, theme.ColorNameForeground)
	return Arranged(fyne.NewSize(0, 2.6*size), func(r Rect) {
		if r.H >= 60 {
			r.CutTop(r.H*0.36).Centre(r.W, r.H*0.42).Place(logo)
			r.Centre(r.W, min(r.H, 1.6*size)).PlaceText(name, fyne.TextAlignCenter)
			return
		}
		height := min(r.H, 40)
		r = r.Centre(5.6*height, height)
		r.CutLeft(2.2 * height).Place(logo)
		r.PlaceText(name, fyne.TextAlignTrailing)
	}, logo, name)
}
