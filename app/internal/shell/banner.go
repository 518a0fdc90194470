package shell

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
)

const bannerTime = 12 * time.Second

// banner is a line along the foot of the window: a passing message, or else a lasting warning.
type banner struct {
	shell *Shell
	root  *fyne.Container

	message, warning, showing string
	until                     time.Time
}

func newBanner(s *Shell) *banner {
	b := &banner{shell: s, root: container.NewStack()}
	b.root.Hide()
	return b
}

// ShowBanner shows a message for a while, and leaves play alone.
func (d *Dialogs) ShowBanner(message string) {
	d.banner.message, d.banner.until = message, time.Now().Add(bannerTime)
	d.banner.update()
}

// SetWarning keeps a warning on every screen, until it is set to "".
func (d *Dialogs) SetWarning(warning string) {
	d.banner.warning = warning
	d.banner.update()
}

func (b *banner) tick(now time.Time) {
	if now.After(b.until) {
		b.message = ""
		b.update()
	}
}

func (b *banner) update() {
	words := cmp.Or(b.message, b.warning)
	if words == b.showing {
		return
	}
	page := b.shell.Kit.Build(func(b *kit.Builder) fyne.CanvasObject {
		label := b.Paragraph(words)
		label.Importance, label.SizeName = widget.WarningImportance, theme.SizeNameCaptionText
		return label
	})
	b.showing, b.root.Objects, b.root.Hidden = words, []fyne.CanvasObject{kit.Panel(), page.Root}, words == ""
	b.shell.config.Window.Content().Refresh()
}
