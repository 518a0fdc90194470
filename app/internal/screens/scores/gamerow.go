package scores

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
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
	// highlight lies behind the game just played.
	highlight *canvas.Rectangle
}

func newGameRow() *gameRow {
	row := &gameRow{details: kit.Text("", 1, look.ColorNameMuted), marks: kit.Text("", 1, look.ColorNameMuted)}
	row.highlight = &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameSelection), CornerRadius: kit.Gap / 2}
	for i := range row.cells {
		row.cells[i] = kit.Text("", 1, theme.ColorNameForeground)
	}
	row.cells[resultColumn].TextStyle.Bold = true
	row.ExtendBaseWidget(row)
	return row
}

// tableWidth is the least width at which games are shown in columns.
const tableWidth float32 = 600

func (row *gameRow) CreateRenderer() fyne.WidgetRenderer {
	objects := []fyne.CanvasObject{row.highlight, row.details, row.marks}
	for _, cell := range row.cells {
		objects = append(objects, cell)
	}
	return widget.NewSimpleRenderer(kit.Arranged(fyne.NewSize(0, 50), row.arrange, objects...))
}

func (row *gameRow) arrange(r kit.Rect) {
	wide := r.W >= tableWidth
	r.Place(row.highlight)
	r = r.Inset(kit.Gap, 0)
	row.details.Hidden = wide
	for _, cell := range row.cells[linesColumn:resultColumn] {
		cell.Hidden = !wide
	}
	if wide {
		for i, cell := range tableColumns(r.Centre(r.W, 19)) {
			if i == gameColumn && row.marks.Text != "" {
				cell.Y -= 7
				kit.Rect{X: cell.X, Y: cell.Y + cell.H, W: cell.W, H: 15}.PlaceText(row.marks, fyne.TextAlignLeading)
			}
			cell.PlaceText(row.cells[i], alignmentOf(i))
		}
		return
	}
	first := r.CutTop(19)
	first.CutRight(92).PlaceText(row.cells[resultColumn], fyne.TextAlignTrailing)
	first.PlaceText(row.cells[gameColumn], fyne.TextAlignLeading)
	r.CutTop(15).PlaceText(row.details, fyne.TextAlignLeading)
	last := r.CutTop(15)
	last.CutLeft(110).PlaceText(row.cells[dateColumn], fyne.TextAlignLeading)
	last.PlaceText(row.marks, fyne.TextAlignTrailing)
}

func alignmentOf(column int) fyne.TextAlign {
	if column <= dateColumn {
		return fyne.TextAlignLeading
	}
	return fyne.TextAlignTrailing
}

func tableColumns(r kit.Rect) (cells [columnCount]kit.Rect) {
	width := r.W
	for i, share := range [columnCount]float32{0.29, 0.19, 0.08, 0.08, 0.1, 0.11, 0.15} {
		cells[i] = r.CutLeft(share*width).Inset(2, 0)
	}
	return cells
}

// show fills the row. A rank of 0 is left out.
func (row *gameRow) show(words *text.Catalogue, game *storage.Record, rank int, justPlayed bool) {
	names := modes.NamesIn(words)
	name := names.Game(game.Setup)
	if rank > 0 {
		name = strconv.Itoa(rank) + ".  " + name
	}
	values := [columnCount]string{
		name, text.Date(game.Date), words.Number(game.Lines), words.Number(game.FinalLevel),
		text.Clock(game.Time), words.Rate(game.PiecesPerSecond()), names.Result(game.Summary),
	}
	for i, value := range values {
		row.cells[i].Text = value
	}
	row.details.Text = words.Say("Lines %s · Level %s · %s · %s pieces/s",
		values[linesColumn], values[levelColumn], values[timeColumn], values[speedColumn])

	marks := names.Marks(game)
	if row.highlight.Hidden = !justPlayed; justPlayed {
		marks = slices.Insert(marks, 0, words.Say("Just played"))
	}
	row.marks.Text = strings.Join(marks, " · ")
	row.Refresh()
}

func tableHeading(b *kit.Builder) fyne.CanvasObject {
	names := [columnCount]text.Phrase{"GAME", "DATE", "LINES", "LEVEL", "TIME", "PIECES/S", "RESULT"}
	var captions [columnCount]*canvas.Text
	var objects []fyne.CanvasObject
	for i, name := range names {
		captions[i] = kit.Caption(b.Say(name))
		objects = append(objects, captions[i])
	}
	return kit.Arranged(fyne.NewSize(0, 16), func(r kit.Rect) {
		for i, cell := range tableColumns(r.Inset(kit.Gap, 0)) {
			captions[i].Hidden = r.W < tableWidth
			cell.PlaceText(captions[i], alignmentOf(i))
		}
	}, objects...)
}
