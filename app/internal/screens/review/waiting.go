package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/widgets"
)

// waiting is what shows while the coach is at work: the chart as it grows, and how far that has come.
type waiting struct {
	line     *widgets.Chart
	progress *widget.ProgressBar
	doing    *widget.Label
	// lastStage is what the coach does once the bar is full.
	lastStage string
}

func newWaiting(b *kit.Builder, pieces int) *waiting {
	w := &waiting{
		line: widgets.NewChart(), progress: widget.NewProgressBar(),
		doing: b.Paragraph(b.Say("The coach is looking at each piece.")), lastStage: b.Say("The coach is looking at the whole game."),
	}
	w.progress.Max = float64(max(pieces, 1))
	w.progress.TextFormatter = func() string { return "" } // it is unreadable on the empty part
	return w
}

func (w *waiting) chart() fyne.CanvasObject {
	well := kit.Panel()
	well.FillColor = theme.Color(widgets.ColorNameWell)
	return container.NewStack(well, kit.Padded(kit.Gap, kit.Gap, kit.AtLeast(fyne.Size{}, w.line)))
}

func (w *waiting) card(b *kit.Builder, cancel func()) fyne.CanvasObject {
	button := b.Button(b.Say("Cancel"), cancel)
	b.SetMain(button)
	return kit.OnPanel(kit.Unpadded(w.doing), kit.AtLeast(fyne.NewSize(0, kit.Gap), w.progress), button)
}

func (w *waiting) show(qualities []float64) {
	if judged := float64(len(qualities)); judged != w.progress.Value {
		w.line.SetSeries(widgets.Series{Values: qualities, Top: bestQuality, Length: int(w.progress.Max)})
		if w.progress.SetValue(judged); judged == w.progress.Max {
			w.doing.SetText(w.lastStage)
		}
	}
}
