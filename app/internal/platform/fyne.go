package platform

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// SkipSaveAtExit leaves the last write of Preferences to the store. Fyne's own empties
// the file when no UI thread is left to keep its watcher away, which then reads the empty
// file and may be writing it again as the process ends. Fyne has no public switch for it.
func SkipSaveAtExit(lifecycle fyne.Lifecycle) {
	if hooks, ok := lifecycle.(interface{ SetOnStoppedHookExecuted(hook func()) }); ok {
		hooks.SetOnStoppedHookExecuted(nil)
	}
}

// ReplaceEmojiFont overwrites Fyne's built-in emoji font. Call it before any text is measured.
func ReplaceEmojiFont(font []byte) {
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok && emoji != nil {
		emoji.StaticContent = font
	}
}
