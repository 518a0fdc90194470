package app

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/shell"
	"minofall/storage"
)

// windowSize is a size as the settings hold it.
type windowSize struct{ width, height int }

func sizeIn(m storage.Memory) windowSize { return windowSize{m.WindowWidth, m.WindowHeight} }

func rounded(size fyne.Size) windowSize {
	return windowSize{int(size.Width + 0.5), int(size.Height + 0.5)}
}

// restoreSize takes the settings' default for no choice, as release 1.0 stored it for everyone.
func (w *window) restoreSize() {
	stored := sizeIn(w.profile.Settings().Memory)
	size := fyne.NewSize(float32(stored.width), float32(stored.height))
	if stored.isNear(sizeIn(storage.DefaultSettings().Memory)) && w.device.DesktopSize != nil {
		size = shell.DefaultSize(w.device.DesktopSize())
		w.unchosen = rounded(size)
		defer w.native.CenterOnScreen()
	}
	w.shell.SetSize(size)
}

// rememberSize runs in every frame, as Fyne has no callback for a resize.
func (w *window) rememberSize() {
	size := rounded(w.shell.WindowedSize())
	if w.device.Touch || size.width < shell.MinWidth || size.height < shell.MinHeight || size.isNear(w.unchosen) {
		return
	}
	if w.unchosen = (windowSize{}); !size.isNear(sizeIn(w.profile.Settings().Memory)) {
		w.profile.Remember(func(m *storage.Memory) { m.WindowWidth, m.WindowHeight = size.width, size.height })
	}
}

// isNear allows for Fyne's rounding up to whole pixels, by which a window would grow at each start.
func (s windowSize) isNear(other windowSize) bool {
	return max(s.width-other.width, other.width-s.width, s.height-other.height, other.height-s.height) <= 1
}
