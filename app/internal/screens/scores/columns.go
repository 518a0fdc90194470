package scores

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
)

// The columns of a row of games.
const (
	gameColumn = iota
	playerColumn
	dateColumn
	linesColumn
	levelColumn
	timeColumn
	speedColumn
	accuracyColumn
	resultColumn
	columnCount
)

const (
	// tableWidth is the least width at which games are shown in columns.
	tableWidth float32 = 700
	// dateWidth is for a date in small type.
	dateWidth     float32 = 100
	headingHeight float32 = 28
)

// leadingColumn is the one that a row starts with.
func leadingColumn(of tab) int {
	if of == topTenTab {
		return playerColumn
	}
	return gameColumn
}

// hasColumn leaves the game out of the top ten, as the choices above it name that, and the accuracy, which ranks nothing.
func hasColumn(of tab, column int) bool {
	return of != topTenTab || column != gameColumn && column != accuracyColumn
}

func alignmentOf(column int) fyne.TextAlign {
	if column <= dateColumn {
		return fyne.TextAlignLeading
	}
	return fyne.TextAlignTrailing
}

// cutRank parts a row, less its margins, into the rank's disc and the rest. Only the top ten have ranks.
func cutRank(r kit.Rect, of tab) (disc, rest kit.Rect) {
	r = r.Inset(kit.Gap, 0)
	if of == topTenTab {
		disc = r.CutLeft(discSide)
		r.CutLeft(1.25 * kit.Gap)
	}
	return disc, r
}

func tableColumns(r kit.Rect, of tab) (cells [columnCount]kit.Rect) {
	width, shares := r.W, [columnCount]float32{0.205, 0.125, 0.15, 0.06, 0.065, 0.075, 0.095, 0.1, 0.125}
	if of == topTenTab {
		shares[gameColumn], shares[playerColumn] = 0, shares[gameColumn]+shares[playerColumn]+shares[accuracyColumn]
		shares[accuracyColumn] = 0
	}
	for i, share := range shares {
		cells[i] = r.CutLeft(share * width)
		if i < dateColumn {
			cells[i].CutRight(kit.Gap)
		}
	}
	return cells
}

func tableHeading(b *kit.Builder, of tab) fyne.CanvasObject {
	names := [columnCount]text.Phrase{"GAME", "PLAYER", "DATE", "LINES", "LEVEL", "TIME", "PIECES/S", "ACCURACY", "RESULT"}
	var captions [columnCount]*canvas.Text
	var objects []fyne.CanvasObject
	for i, name := range names {
		captions[i] = kit.Caption(b.Say(name))
		objects = append(objects, captions[i])
	}
	return kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		_, rest := cutRank(r.Centre(r.W, 16), of)
		for i, cell := range tableColumns(rest, of) {
			captions[i].Hidden = r.W < tableWidth || !hasColumn(of, i)
			cell.PlaceText(captions[i], alignmentOf(i))
		}
	}, objects...)
}
