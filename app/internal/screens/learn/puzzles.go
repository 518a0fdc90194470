package learn

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/packs"
	"minofall/app/internal/shell"
)

// Puzzles lists the player's own puzzles, and the packs.
type Puzzles struct {
	Config
	host  *shell.Host
	packs []packs.Pack
}

// NewPuzzles returns the list of the packs given.
func NewPuzzles(host *shell.Host, config Config, all []packs.Pack) *Puzzles {
	return &Puzzles{Config: config, host: host, packs: all}
}

// Build implements shell.Screen. Its main card is My puzzles if any is due, and else the first pack that is not finished.
func (s *Puzzles) Build(b *kit.Builder) fyne.CanvasObject {
	header := b.Header(kit.PageWidth, b.Say("Puzzles"), s.host.Close)
	own := b.Button("", func() {
		s.Nav.ShowList(func(h *shell.Host) shell.Screen { return &ownPuzzles{Config: s.Config, host: h, shown: rowsAtOnce} })
	})
	line, due := b.Say("From your own mistakes"), len(s.Student.Due())
	if due > 0 {
		line = b.Words.Plural("{{.PluralCount}} of yours are due", due)
		b.SetMain(own.As(widget.HighImportance))
	}
	ownCard := kit.Card(own, kit.TitleAndBlurb{Title: b.Say("My puzzles"), Blurb: line}, b.Words.Number(len(s.Student.Progress.Puzzles())))
	next := slices.IndexFunc(s.packs, func(pack packs.Pack) bool { return s.Student.FirstUnsolved(pack) >= 0 })
	var cards []fyne.CanvasObject
	for i, pack := range s.packs {
		button := b.Button("", func() {
			s.Nav.ShowList(func(h *shell.Host) shell.Screen { return &packPage{Config: s.Config, host: h, packs: s.packs[i:]} })
		})
		if i == next && due == 0 {
			b.SetMain(button.As(widget.HighImportance))
		}
		solved := len(slices.DeleteFunc(slices.Clone(pack.Puzzles), func(p packs.Puzzle) bool { return !s.Student.HasSolved(p) }))
		about := kit.TitleAndBlurb{Title: strconv.Itoa(i+1) + ". " + b.Say(pack.Name), Blurb: b.Say("%d of %d solved", solved, len(pack.Puzzles))}
		cards = append(cards, kit.Card(button, about, ""))
	}
	return kit.Frame(header, b.Scrolling(kit.PageWidth, kit.VBox(ownCard, kit.Caption(b.Say("PACKS, EASIEST FIRST")), kit.Tiles(240, 2, cards...))), nil)
}

// packPage is one pack: its idea, and its puzzles by number.
type packPage struct {
	Config
	host *shell.Host
	// packs starts with its own.
	packs []packs.Pack
}

// Build implements shell.Screen.
func (s *packPage) Build(b *kit.Builder) fyne.CanvasObject {
	pack := s.packs[0]
	start := func(index int) func() { return func() { s.Nav.Start(s.Student.PackPuzzle(s.packs, index)) } }
	next := max(s.Student.FirstUnsolved(pack), 0)
	play := b.MainButton(b.Say("Play puzzle %d", next+1), start(next))
	var numbers []fyne.CanvasObject
	for i, puzzle := range pack.Puzzles {
		button := b.Button(strconv.Itoa(i+1), start(i))
		if s.Student.HasSolved(puzzle) {
			button.Icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
		}
		numbers = append(numbers, kit.AtLeast(fyne.NewSize(0, kit.Fingertip), button))
	}
	body := kit.VBox(kit.OnPanel(kit.Unpadded(b.Paragraph(b.Say(pack.Idea)))), kit.AtLeast(fyne.NewSize(0, kit.Fingertip), play), kit.Tiles(72, 5, numbers...))
	return kit.Frame(b.Header(kit.PageWidth, b.Say(pack.Name), s.host.Close), b.Scrolling(kit.PageWidth, body), nil)
}
