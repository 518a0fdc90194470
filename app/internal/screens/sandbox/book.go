package sandbox

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/fumen"
	"minofall/app/internal/kit"
	"minofall/engine"
)

// longestComment is the most characters shown. Fyne takes long to wrap the 4,095 that a page may have.
const longestComment = 1000

// Book is the pages of the fumen that was pasted last, or none.
type Book struct {
	Pages []fumen.Page
	open  int
}

func (b *Book) page() fumen.Page { return b.Pages[b.open] }

// IsQuiz reports whether the open page sets the pieces too.
func (b *Book) IsQuiz() bool {
	_, isQuiz := b.page().Position()
	return isQuiz
}

func (b *Book) turned(by int) (_ Book, ok bool) {
	to := b.open + by
	return Book{b.Pages, to}, to >= 0 && to < len(b.Pages)
}

// piece returns the open page's, for as long as the board is that page's.
func (b *Book) piece(board engine.Rows) engine.Figure {
	if len(b.Pages) > 0 {
		if page, _ := b.page().Position(); page.Board == board {
			return b.page().Figure()
		}
	}
	return engine.Figure{}
}

// bar returns the buttons that turn the pages, round the open one's number and over its comment.
func (b *Book) bar(build *kit.Builder, commentHeight float32, turn func(by int)) *fyne.Container {
	bar := kit.TightVBox()
	if len(b.Pages) > 1 {
		number := kit.Centred(kit.BoldText(build.Say("Page %d of %d", b.open+1, len(b.Pages)), theme.TextSize(), theme.ColorNameForeground))
		back, forward := build.IconButton(theme.NavigateBackIcon(), func() { turn(-1) }), build.IconButton(theme.NavigateNextIcon(), func() { turn(1) })
		bar.Add(container.NewBorder(nil, nil, back, forward, kit.Fitted(number)))
	}
	for _, page := range b.Pages {
		if page.Comment != "" { // then each page has the room, so that the board keeps its size
			comment := build.Paragraph(fmt.Sprintf("%.*s", longestComment, b.page().Comment))
			bar.Add(kit.AtLeast(fyne.NewSize(0, commentHeight), container.NewVScroll(comment)))
			break
		}
	}
	return bar
}
