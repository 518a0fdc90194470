package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
)

const toastTime = 2 * time.Second

// toast is a few words that lie over the screen for a moment. Unlike a banner it moves nothing.
type toast struct {
	root  *fyne.Container
	until time.Time
}

func newToast() *toast {
	t := new(toast)
	t.root = kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		const height = 40
		r.CutTop(r.H / 6)
		for _, words := range t.root.Objects {
			r.CutTop(height).Centre(min(words.MinSize().Width, r.W-2*kit.Gap), height).Place(words)
		}
	})
	return t
}

// Acknowledge says that something worked which left no other sign.
func (d *Dialogs) Acknowledge(message string) {
	panel, words := kit.EdgedPanel(), kit.BoldText(message, theme.TextSize(), theme.ColorNameForeground)
	panel.StrokeColor = theme.Color(theme.ColorNamePrimary)
	d.toast.until = time.Now().Add(toastTime)
	d.toast.show(kit.Arranged(words.MinSize().AddWidthHeight(4*kit.Gap, 0), func(r kit.Rect) {
		r.Place(panel)
		r.Centre(r.W-2*kit.Gap, 20).PlaceText(words, fyne.TextAlignCenter)
	}, panel, words))
}

func (t *toast) show(objects ...fyne.CanvasObject) {
	t.root.Objects = objects
	t.root.Refresh()
}

func (t *toast) tick(now time.Time) {
	if len(t.root.Objects) > 0 && now.After(t.until) {
		t.show()
	}
}
