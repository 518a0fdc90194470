package platform

import (
	"encoding/json"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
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

// FileDialogWords is the text of Fyne's file dialog. The tags are Fyne's own keys for it.
type FileDialogWords struct {
	Open         string `json:"Open"`
	Save         string `json:"Save"`
	Cancel       string `json:"Cancel"`
	File         string `json:"File"`
	NewFolder    string `json:"New Folder"`
	CreateFolder string `json:"Create Folder"`
	Name         string `json:"file.name"`
	FileName     string `json:"Enter filename"`
	ShowHidden   string `json:"Show Hidden Files"`
	Parent       string `json:"file.parent"`
}

// TranslateFileDialog overwrites Fyne's words for the system's language, which
// is the only one that it will use.
func TranslateFileDialog(words FileDialogWords) error {
	catalogue, err := json.Marshal(words)
	if err != nil {
		return err
	}
	return lang.AddTranslationsForLocale(catalogue, lang.SystemLocale())
}
