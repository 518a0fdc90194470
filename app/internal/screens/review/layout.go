package review

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/kit"
)

const (
	// mostWidth is what the page spreads to, and leastBeside the least at which the cards stand beside the board.
	mostWidth, leastBeside float32 = 1000, 540
	// cardsWidth is the most that the cards need.
	cardsWidth float32 = 420
	// leastUnder has room for the chart, an open card and the top of the next, which shows that there are more.
	leastUnder   float32 = 276
	gaugeHeight  float32 = 35
	buttonHeight float32 = 44
	// sideWidth is the least width of a column that holds gauges beside the well.
	sideWidth float32 = 84
)

// frame lays out both of the coach's screens: the board with a chart and cards beside it, or
// under it on an upright phone. The chart may be nil. Only the cards scroll.
func frame(header, board, chart, cards fyne.CanvasObject) fyne.CanvasObject {
	objects := []fyne.CanvasObject{header, board, chart, cards}
	if chart == nil {
		objects = []fyne.CanvasObject{header, board, cards}
	}
	return kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		r = r.Centre(min(r.W, mostWidth), r.H)
		top, chartHeight := header.MinSize().Height, float32(44)
		switch beside := r.W >= leastBeside || r.W > r.H; {
		case beside && r.IsShort(): // a phone on its side has no height to spare
			r.CutLeft(min(0.5*r.W, 400)).Inset(0, kit.Gap/2).Place(board)
			r.CutTop(top).Place(header)
		case beside && r.H < 1.3*r.W:
			r.CutTop(top).Place(header)
			r.CutBottom(kit.Gap)
			r.CutLeft(r.W - min(0.48*r.W, cardsWidth+3*kit.Gap)).Place(board)
			r.CutTop(kit.Gap / 2)
			chartHeight = 96
		default:
			r.CutTop(top).Place(header)
			r.Y, r.H = r.Y-kit.Gap, r.H+kit.Gap // the rows above the rim are margin enough
			r.CutTop(min(0.6*r.H, r.H-leastUnder)).Place(board)
			r.CutTop(kit.Gap)
			chartHeight = max(chartHeight, r.H/6)
		}
		if chart != nil {
			r.CutTop(chartHeight).Inset(1.5*kit.Gap, 0).Place(chart)
			r.CutTop(kit.Gap / 2)
		}
		r.Place(cards)
	}, objects...)
}

// trayWidth is that of the hold and the queue, in the room that they share with the well.
func trayWidth(r kit.Rect) float32 { return min(max(min(r.W/6.5, r.H/6), 48), 84) }

// wellRoom is what is left between the trays.
func wellRoom(r kit.Rect) kit.Rect { return r.Inset(trayWidth(r)+2*kit.Gap, 0) }

// arrange puts the buttons and the gauges under the well, or beside it where that leaves it larger.
func (v *viewer) arrange(r kit.Rect) {
	const footHeight = buttonHeight + gaugeHeight + 2*kit.Gap
	over := r
	over.CutBottom(footHeight)
	between := r.Inset(sideWidth+2*kit.Gap, 0)
	if r.IsShort() && v.still.Cell(between) > v.still.Cell(wellRoom(over)) {
		v.arrangeBeside(r, between)
		return
	}
	well := v.still.Place(wellRoom(over), trayWidth(over), over.Y+over.H)
	foot := kit.Rect{X: r.X, Y: over.Y + over.H, W: r.W, H: footHeight}
	if well.H > 0.6*over.H { // else the queue reaches further down than the well
		foot.Y = well.Y + well.H
	}
	foot = foot.Centre(min(max(well.W, 250), r.W-2*kit.Gap), foot.H)
	foot.CutTop(kit.Gap)
	buttons := foot.CutTop(buttonHeight)
	buttons.CutLeft(56).Place(v.back)
	buttons.CutRight(56).Place(v.forward)
	v.place.arrange(buttons.Inset(kit.Gap/2, 0), fyne.TextAlignCenter)
	v.total.arrange(foot.CutRight(0.45*foot.W), fyne.TextAlignTrailing)
	v.clear.arrange(foot, fyne.TextAlignLeading)
}

func (v *viewer) arrangeBeside(r, between kit.Rect) {
	well := v.still.Place(between, trayWidth(r), r.Y+r.H-buttonHeight-kit.Gap)
	width := min(well.X-r.X-2*kit.Gap, 120)
	left := kit.Rect{X: well.X - kit.Gap - width, Y: r.Y, W: width, H: r.H}
	right := kit.Rect{X: well.X + well.W + kit.Gap, Y: r.Y, W: width, H: r.H}
	left.CutBottom(buttonHeight).Place(v.back)
	right.CutBottom(buttonHeight).Place(v.forward)
	for _, g := range []gauge{v.place, v.total, v.clear} {
		g.arrange(left.CutBottom(gaugeHeight+kit.Gap), fyne.TextAlignTrailing)
	}
}
