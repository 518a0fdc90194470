package stage

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// Gauge describes a captioned number beside the board.
type Gauge struct {
	Caption text.Phrase
	// Kind lets the player hide it. One with no Kind always shows.
	Kind storage.Gauge
	// Value runs in every frame, and Format only when the value has changed, so a
	// frame in which nothing happens allocates nothing. The board is the featured one.
	Value  func(*engine.View, *engine.Board) int64
	Format func(words *text.Catalogue, value int64, board *engine.Board) string
	// Colour, unless it is nil, runs with Format.
	Colour func() fyne.ThemeColorName
}

// Gauges is a game's numbers. Each list has the most important first.
type Gauges struct {
	Headline       Gauge
	Stats, Records []Gauge
	// Tally is small numbers with a letter each, which show together or not at all.
	Tally []Gauge
}

// gaugeView is a Gauge on the stage.
type gaugeView struct {
	Gauge
	words   *text.Catalogue
	caption *canvas.Text
	readout *widgets.Readout
	shown   int64
}

type gaugeViews struct {
	// headline is nil if it is hidden, and all the stats are too.
	headline                   *gaugeView
	stats, records, tally, all []*gaugeView
}

// newGaugeViews leaves out the hidden kinds. The first stat takes the place of a hidden headline.
func newGaugeViews(words *text.Catalogue, gauges Gauges, hidden []storage.Gauge) gaugeViews {
	viewsOf := func(list ...Gauge) (views []*gaugeView) {
		for _, g := range list {
			if !slices.Contains(hidden, g.Kind) {
				views = append(views, &gaugeView{g, words, kit.Caption(words.Say(g.Caption)), widgets.NewReadout(), math.MinInt64})
			}
		}
		return views
	}
	leading := append(viewsOf(gauges.Headline), viewsOf(gauges.Stats...)...)
	v := gaugeViews{records: viewsOf(gauges.Records...), tally: viewsOf(gauges.Tally...)}
	if len(leading) > 0 {
		v.headline, v.stats = leading[0], leading[1:]
	}
	v.all = slices.Concat(leading, v.records, v.tally)
	return v
}

// placeTally cuts two columns from the top of the room, if they fit.
func (v gaugeViews) placeTally(room *kit.Rect, lineHeight float32) {
	fits := room.H >= lineHeight*float32((len(v.tally)+1)/2)
	for pair := range slices.Chunk(v.tally, 2) {
		line := room.CutTop(lineHeight)
		for _, g := range pair {
			cell := line.CutLeft(room.W/2).Inset(2, 0)
			g.show(fits)
			cell.CutLeft(0.85*lineHeight).PlaceText(g.caption, fyne.TextAlignLeading)
			cell.Place(g.readout)
		}
	}
}

func (g *gaugeView) update(view *engine.View, board *engine.Board) {
	value := g.Value(view, board)
	if value == g.shown {
		return
	}
	g.shown = value
	if g.Colour != nil {
		g.readout.ColorName = g.Colour()
	}
	g.readout.SetText(g.Format(g.words, value, board))
}

func (g *gaugeView) show(shown bool) { g.caption.Hidden, g.readout.Hidden = !shown, !shown }

// place does nothing for a headline that is nil.
func (g *gaugeView) place(r kit.Rect, captionHeight float32, align fyne.TextAlign) {
	if g == nil {
		return
	}
	r.CutTop(captionHeight).PlaceText(g.caption, align)
	g.placeValue(r, align)
}

func (g *gaugeView) placeValue(r kit.Rect, align fyne.TextAlign) {
	if g.readout.Alignment != align {
		g.readout.Alignment = align
		g.readout.Refresh()
	}
	r.Place(g.readout)
}
