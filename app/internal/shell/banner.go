package shell

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
)

const bannerTime = 12 * time.Second

// banner is a message along the foot of the window.
type banner struct {
	window fyne.Window
	root   *fyne.Container
	until  time.Time
}

func newBanner(window fyne.Window) *banner {
	b := &banner{window: window, root: container.NewStack()}
	b.root.Hide()
	return b
}

// ShowBanner shows a warning for a while, and leaves play alone.
func (d *Dialogs) ShowBanner(message string) {
	page := d.shell.Kit.Build(func(b *kit.Builder) fyne.CanvasObject {
		label := b.Paragraph(message)
		label.Importance, label.SizeName = widget.WarningImportance, theme.SizeNameCaptionText
		return label
	})
	d.banner.root.Objects = []fyne.CanvasObject{kit.Panel(), page.Root}
	d.banner.until = time.Now().Add(bannerTime)
	d.banner.root.Show()
	d.banner.window.Content().Refresh()
}

func (b *banner) tick(now time.Time) {
	if b.root.Visible() && now.After(b.until) {
		b.root.Hide()
		b.window.Content().Refresh()
	}
}
