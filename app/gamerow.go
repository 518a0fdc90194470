package app

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/storage"
)

// The columns of a row of games.
const (
	gameColumn = iota
	dateColumn
	linesColumn
	levelColumn
	timeColumn
	speedColumn
	resultColumn
	columnCount
)

// gameRow is one game in a list: a table's row where there is room, and two lines on a phone.
type gameRow struct {
	widget.BaseWidget
	cells [columnCount]*canvas.Text
	// details is the middle columns as one line, and marks what sets the game apart.
	details, marks *canvas.Text
}

func newGameRow() *gameRow {
	row := &gameRow{details: newText("", 1, look.ColorNameMuted), marks: newText("", 1, look.ColorNameMuted)}
	for i := range row.cells {
		row.cells[i] = newText("", 1, theme.ColorNameForeground)
	}
	row.cells[resultColumn].TextStyle.Bold = true
	row.ExtendBaseWidget(row)
	return row
}

// tableWidth is the least width at which games are shown in columns.
const tableWidth float32 = 600

func (row *gameRow) CreateRenderer() fyne.WidgetRenderer {
	objects := []fyne.CanvasObject{row.details, row.marks}
	for _, cell := range row.cells {
		objects = append(objects, cell)
	}
	return widget.NewSimpleRenderer(arranged(fyne.NewSize(0, 50), row.arrange, objects...))
}

func (row *gameRow) arrange(r rect) {
	wide := r.w >= tableWidth
	r = r.inset(gap, 0)
	row.details.Hidden = wide
	for _, cell := range row.cells[linesColumn:resultColumn] {
		cell.Hidden = !wide
	}
	if wide {
		for i, cell := range tableColumns(r.centre(r.w, 19)) {
			if i == gameColumn && row.marks.Text != "" {
				cell.y -= 7
				rect{cell.x, cell.y + cell.h, cell.w, 15}.placeText(row.marks, fyne.TextAlignLeading)
			}
			cell.placeText(row.cells[i], alignmentOf(i))
		}
		return
	}
	first := r.cutTop(19)
	first.cutRight(92).placeText(row.cells[resultColumn], fyne.TextAlignTrailing)
	first.placeText(row.cells[gameColumn], fyne.TextAlignLeading)
	r.cutTop(15).placeText(row.details, fyne.TextAlignLeading)
	last := r.cutTop(15)
	last.cutLeft(110).placeText(row.cells[dateColumn], fyne.TextAlignLeading)
	last.placeText(row.marks, fyne.TextAlignTrailing)
}

func alignmentOf(column int) fyne.TextAlign {
	if column <= dateColumn {
		return fyne.TextAlignLeading
	}
	return fyne.TextAlignTrailing
}

func tableColumns(r rect) (cells [columnCount]rect) {
	width := r.w
	for i, share := range [columnCount]float32{0.29, 0.19, 0.08, 0.08, 0.1, 0.11, 0.15} {
		cells[i] = r.cutLeft(share*width).inset(2, 0)
	}
	return cells
}

// show fills the row. A rank of 0 is left out.
func (row *gameRow) show(u *ui, game *storage.Record, rank int) {
	name := u.gameName(game.Setup)
	if rank > 0 {
		name = strconv.Itoa(rank) + ".  " + name
	}
	values := [columnCount]string{
		name, formatDate(game.Date), u.words.Number(game.Lines), u.words.Number(game.FinalLevel),
		text.Clock(game.Time), u.words.Rate(game.PiecesPerSecond()), u.result(game.Summary),
	}
	for i, value := range values {
		row.cells[i].Text = value
	}
	row.details.Text = u.say("Lines %s · Level %s · %s · %s pieces/s",
		values[linesColumn], values[levelColumn], values[timeColumn], values[speedColumn])

	var marks []string
	if game.Touch {
		marks = append(marks, u.say("Touch"))
	}
	if game.GivenUp {
		marks = append(marks, u.say("Given up"))
	}
	if game.SeedChosen || game.Practice {
		marks = append(marks, u.say("Unranked"))
	}
	row.marks.Text = strings.Join(marks, " · ")
	row.Refresh()
}

func (u *ui) tableHeading() fyne.CanvasObject {
	names := [columnCount]string{
		u.say("GAME"), u.say("DATE"), u.say("LINES"), u.say("LEVEL"), u.say("TIME"), u.say("PIECES/S"), u.say("RESULT"),
	}
	var captions [columnCount]*canvas.Text
	var objects []fyne.CanvasObject
	for i, name := range names {
		captions[i] = caption(name)
		objects = append(objects, captions[i])
	}
	return arranged(fyne.NewSize(0, 16), func(r rect) {
		for i, cell := range tableColumns(r.inset(gap, 0)) {
			captions[i].Hidden = r.w < tableWidth
			cell.placeText(captions[i], alignmentOf(i))
		}
	}, objects...)
}
