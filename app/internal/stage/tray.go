package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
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

// newTrays returns the hold and the queue that the rules have, with at most that many previews.
func newTrays(words *text.Catalogue, rules engine.Traits, previews int, style widgets.Style) (hold, next *tray) {
	holds, previewRows := 0, float32(4) // pieces of the older rules may arrive upright
	if rules.Hold {
		holds, previewRows = 1, 2
	}
	return newTray(words.Say("HOLD"), holds, 2, style), newTray(words.Say("NEXT"), min(rules.Previews, previews), previewRows, style)
}

func newTray(name string, pieces int, rows float32, style widgets.Style) *tray {
	t := &tray{rows: rows}
	panel, title := newTrayPanel(), kit.Caption(name)
	objects := []fyne.CanvasObject{panel, title}
	for range pieces {
		t.pieces = append(t.pieces, widgets.NewPreview(style))
		objects = append(objects, t.pieces[len(t.pieces)-1])
	}
	t.root = kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		r.Place(panel)
		width := r.W
		r = r.Inset(width*0.09, width*0.06)
		align := fyne.TextAlignLeading
		if width <= widestColumn {
			align = fyne.TextAlignCenter
		}
		r.CutTop(trayCaption(width)).PlaceText(title, align)
		slot := r.H / float32(max(pieces, 1))
		cell := min(trayCell(width), slot/(rows+0.4))
		for _, piece := range t.pieces {
			r.CutTop(slot).Centre(4*cell, slot).Place(piece)
		}
	}, objects...)
	if pieces == 0 {
		t.root.Hide()
	}
	return t
}

// newTrayPanel looks like a kit.Panel. With no graphics card those of the trays took a quarter of
// each frame, so only its ends are rounded rectangles, and between them is a thick line as in the well.
func newTrayPanel() *fyne.Container {
	top, bottom := kit.Panel(), kit.Panel()
	body := canvas.NewLine(top.FillColor)
	left, right := canvas.NewRectangle(top.FillColor), canvas.NewRectangle(top.FillColor) // over the line's soft edges
	return kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		const side = 3
		r.W, r.H = float32(int(r.W)), float32(int(r.H))
		radius := min(top.CornerRadius, r.H/2)
		// The ends are a little narrow, as each part is rounded to pixels by itself and they must not bulge.
		kit.Rect{W: r.W - 1, H: 2 * radius}.Place(top)
		kit.Rect{Y: r.H - 2*radius, W: r.W - 1, H: 2 * radius}.Place(bottom)
		r = r.Inset(0, radius-1)
		body.Position1, body.Position2, body.StrokeWidth = fyne.NewPos(r.W/2, r.Y), fyne.NewPos(r.W/2, r.Y+r.H), max(r.W-side, 0)
		r.CutLeft(side).Place(left)
		r.CutRight(side).Place(right)
	}, top, bottom, body, left, right)
}

func trayCaption(width float32) float32 { return max(width*0.13, 14) }

// trayCell is the side of a piece's cell. A narrow tray gives up its margins first.
func trayCell(width float32) float32 { return max(width/6, min(width/4.4, 13)) }

// height returns the room that the tray would like at a width.
func (t *tray) height(width float32) float32 {
	if len(t.pieces) == 0 {
		return 0
	}
	cell := trayCell(width)
	return width*0.12 + trayCaption(width) + float32(len(t.pieces))*(t.rows*cell+max(0.8*cell, 11))
}

// leastHeight is the height below which its pieces are hard to tell apart at a glance.
func (t *tray) leastHeight() float32 {
	const leastCell, caption = 10, 24
	return caption + float32(len(t.pieces))*(t.rows+0.4)*leastCell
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
