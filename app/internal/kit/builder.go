package kit

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/text"
)

// Builder makes the controls of one page.
type Builder struct {
	Words *text.Catalogue
	// Touch is set on a phone or tablet.
	Touch bool

	kit  *Kit
	page *Page
}

// Build returns the page that a function makes.
func (k *Kit) Build(build func(*Builder) fyne.CanvasObject) *Page {
	page := &Page{kit: k}
	page.Root = build(&Builder{Words: k.words, Touch: k.touch, kit: k, page: page})
	return page
}

// Say is short for Words.Say.
func (b *Builder) Say(phrase text.Phrase, values ...any) string {
	return b.Words.Say(phrase, values...)
}

// Page returns the page that is being built, for a screen that moves the focus or scrolls later.
func (b *Builder) Page() *Page { return b.page }

// SetMain chooses the button that has the focus first, and that Enter presses
// if no other button has the focus. It may be nil.
func (b *Builder) SetMain(main *Button) { b.page.SetMain(main) }
