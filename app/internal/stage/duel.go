package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/widgets"
)

// duel is what two equal seats add to a stage: their names, and the column between them.
type duel struct {
	between gaugeViews
	seats   []Seat
	names   []*canvas.Text
}

func newDuel(words *text.Catalogue, config Config) *duel {
	d := &duel{between: newGaugeViews(words, *config.Between, config.Settings.HiddenGauges), seats: config.Seats}
	for _, seat := range config.Seats {
		d.names = append(d.names, kit.Centred(kit.BoldText("", 1, SeatColour(seat.ID))))
	}
	return d
}

// SeatColour is that of a seat's name, and of its line in a chart.
func SeatColour(seat engine.Seat) fyne.ThemeColorName {
	if seat == engine.FirstSeat {
		return theme.ColorNamePrimary
	}
	return widgets.RivalColour
}

func (d *duel) objects() []fyne.CanvasObject {
	objects := []fyne.CanvasObject{d.names[0], d.names[1]}
	for _, g := range d.between.all {
		objects = append(objects, g.caption, g.readout)
	}
	return objects
}

func (d *duel) placeName(seat int, r kit.Rect) { r.PlaceName(d.names[seat], d.seats[seat].Name) }

func (d *duel) draw(view *engine.View) {
	for _, g := range d.between.all {
		g.update(view, view.Board(engine.FirstSeat))
	}
}
