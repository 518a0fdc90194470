package stage

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/widgets"
)

// tray is the hold box or the queue: pieces under a caption.
type tray struct {
	root   *fyne.Container
	pieces []*widgets.Preview
	// rows is the height in cells that each piece needs.
	rows float32
}

func newTray(name string, pieces int, rows float32, style widgets.Style) *tray {
	t := &tray{rows: rows}
	panel, title := kit.Panel(), kit.Caption(name)
	objects := []fyne.CanvasObject{panel, title}
	for range pieces {
		t.pieces = append(t.pieces, widgets.NewPreview(style))
		objects = append(objects, t.pieces[len(t.pieces)-1])
	}
	t.root = kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		r.Place(panel)
		width := r.W
		r = r.Inset(width*0.09, width*0.06)
		r.CutTop(trayCaption(width)).PlaceText(title, fyne.TextAlignLeading)
		slot := r.H / float32(max(pieces, 1))
		cell := min(width/6, slot/(rows+0.4))
		for _, piece := range t.pieces {
			r.CutTop(slot).Centre(4*cell, slot).Place(piece)
		}
	}, objects...)
	if pieces == 0 {
		t.root.Hide()
	}
	return t
}

func trayCaption(width float32) float32 { return max(width*0.13, 14) }

// height returns the room that the tray would like at a width.
func (t *tray) height(width float32) float32 {
	if len(t.pieces) == 0 {
		return 0
	}
	return width*0.12 + trayCaption(width) + float32(len(t.pieces))*(t.rows+0.8)*width/6
}

func (t *tray) draw(figures []engine.Figure, concealed bool) {
	for i, piece := range t.pieces {
		if concealed {
			piece.SetFigure(engine.Figure{})
		} else {
			piece.SetFigure(figures[i])
		}
	}
}
