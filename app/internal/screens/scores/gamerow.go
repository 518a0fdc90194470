package scores

import (
	"cmp"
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

const discSide float32 = 28

// rowHeight is, with the list's padding, at least a fingertip.
func rowHeight(of tab) float32 {
	if of == topTenTab {
		return 44
	}
	return 58
}

// entry is a game as a list shows it.
type entry struct {
	game   *storage.Record
	player string
	// accuracy is empty for a game that has not been reviewed.
	accuracy string
	// rank is 0 for a game that has no place in a table.
	rank int
	// own sets the current player's games apart from those of others.
	own, justPlayed bool
	marks           []string
}

// gameRow is one game in a list: a table's row where there is room, and two or three lines on a phone.
type gameRow struct {
	widget.BaseWidget
	tab   tab
	cells [columnCount]*canvas.Text
	// player is the whole name, which its cell may cut short.
	player string
	rank   kit.RankDisc
	// details is the middle columns as one line, and marks what sets the game apart.
	details, marks *canvas.Text
	// highlight lies behind the game just played.
	highlight *canvas.Rectangle
}

func newGameRow(of tab) *gameRow {
	row := &gameRow{
		tab: of, rank: kit.NewRankDisc(0, discSide),
		details: kit.Text("", 1, look.ColorNameMuted), marks: kit.Text("", 1, look.ColorNameMuted),
		highlight: &canvas.Rectangle{FillColor: theme.Color(theme.ColorNameSelection), CornerRadius: kit.Gap},
	}
	for i := range row.cells {
		row.cells[i] = kit.Text("", 1, look.ColorNameMuted)
	}
	for _, column := range []int{leadingColumn(of), resultColumn} {
		row.cells[column] = kit.BoldText("", 1, theme.ColorNameForeground)
	}
	row.cells[gameColumn].Hidden = !hasColumn(of, gameColumn)
	row.ExtendBaseWidget(row)
	return row
}

func (row *gameRow) CreateRenderer() fyne.WidgetRenderer {
	objects := []fyne.CanvasObject{row.highlight, row.rank.Root, row.details, row.marks}
	for _, cell := range row.cells {
		objects = append(objects, cell)
	}
	return widget.NewSimpleRenderer(kit.Arranged(fyne.NewSize(0, rowHeight(row.tab)), row.arrange, objects...))
}

func (row *gameRow) arrange(r kit.Rect) {
	wide := r.W >= tableWidth
	r.Place(row.highlight)
	disc, r := cutRank(r, row.tab)
	disc.Place(row.rank.Root)
	row.details.Hidden = wide || row.tab == topTenTab
	for column := linesColumn; column < resultColumn; column++ {
		row.cells[column].Hidden = !wide || !hasColumn(row.tab, column)
	}
	switch {
	case wide:
		row.arrangeColumns(r)
	case row.tab == topTenTab:
		row.arrangeTwoLines(r)
	default:
		row.arrangeThreeLines(r)
	}
}

func (row *gameRow) arrangeColumns(r kit.Rect) {
	for i, cell := range tableColumns(r.Centre(r.W, 20), row.tab) {
		if i == leadingColumn(row.tab) && row.marks.Text != "" {
			cell.Y -= 7
			kit.Rect{X: cell.X, Y: cell.Y + cell.H, W: cell.W, H: 15}.PlaceText(row.marks, fyne.TextAlignLeading)
		}
		switch i {
		case playerColumn:
			cell.PlaceName(row.cells[i], row.player)
		case resultColumn:
			cell.Inset(0, -2).PlaceText(row.cells[i], alignmentOf(i))
		default:
			cell.PlaceText(row.cells[i], alignmentOf(i))
		}
	}
}

func (row *gameRow) arrangeTwoLines(r kit.Rect) {
	r = r.Centre(r.W, 36)
	row.placeResult(r.CutTop(21)).PlaceName(row.cells[playerColumn], row.player)
	r.CutLeft(dateWidth).PlaceText(row.cells[dateColumn], fyne.TextAlignLeading)
	r.PlaceText(row.marks, fyne.TextAlignTrailing)
}

func (row *gameRow) arrangeThreeLines(r kit.Rect) {
	r = r.Centre(r.W, 51)
	row.placeResult(r.CutTop(21)).PlaceText(row.cells[gameColumn], fyne.TextAlignLeading)
	second := r.CutTop(15)
	second.CutRight(dateWidth).PlaceText(row.cells[dateColumn], fyne.TextAlignTrailing)
	marksWidth := fyne.MeasureText(row.marks.Text, 11, fyne.TextStyle{}).Width
	second.CutRight(min(marksWidth, 0.7*second.W)).PlaceText(row.marks, fyne.TextAlignTrailing)
	second.CutRight(kit.Gap)
	second.PlaceName(row.cells[playerColumn], row.player)
	r.CutTop(15).PlaceText(row.details, fyne.TextAlignLeading)
}

// placeResult puts the result at the end of a line, and returns the rest.
func (row *gameRow) placeResult(line kit.Rect) kit.Rect {
	line.CutRight(92).PlaceText(row.cells[resultColumn], fyne.TextAlignTrailing)
	line.CutRight(kit.Gap / 2)
	return line
}

func (row *gameRow) show(words *text.Catalogue, e entry) {
	names, game := modes.NamesIn(words), e.game
	values := [columnCount]string{
		names.Game(game.Setup), e.player, text.Date(game.Date), words.Number(game.Lines), words.Number(game.FinalLevel),
		text.Clock(game.Time), words.Rate(game.PiecesPerSecond()), cmp.Or(e.accuracy, text.NoValue), names.Result(game.Summary),
	}
	for i, value := range values {
		row.cells[i].Text = value
	}
	row.details.Text = words.Say("Lines %s · Level %s · %s · %s pieces/s",
		values[linesColumn], values[levelColumn], values[timeColumn], values[speedColumn])
	if e.accuracy != "" {
		row.details.Text = words.Say("%s · accuracy %s", row.details.Text, e.accuracy)
	}
	row.player, row.cells[playerColumn].Color = e.player, theme.Color(theme.ColorNameForeground)
	if e.own {
		row.cells[playerColumn].Color = theme.Color(theme.ColorNamePrimary)
	}
	row.rank.SetRank(e.rank)
	row.highlight.Hidden, row.marks.Text = !e.justPlayed, strings.Join(e.marks, " · ")
	row.Refresh()
}
