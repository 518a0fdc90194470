package shell

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
)

const doubleClickTime = 400 * time.Millisecond

// filePicker is the desktop's file dialog. Fyne's own is in part fixed in English,
// keeps Escape to itself, and empties a file before the new content is written.
type filePicker struct {
	dialogs *Dialogs
	// folder is where the last choice was made; at first, the player's home.
	folder         string
	folderPickedAt time.Time
}

// fileRequest is one use of the filePicker.
type fileRequest struct {
	title, verb text.Phrase
	// name is what the text field starts with.
	name string
	// extension, which only a file to save has, is added to a name with none.
	extension string
	saving    bool
	choose    func(path string)
}

func (p *filePicker) askToOpen(open func(path string)) {
	p.ask(fileRequest{title: "Open a file", verb: "Open", choose: open})
}

func (p *filePicker) askToSave(name string, save func(path string)) {
	p.ask(fileRequest{title: "Save a file", verb: "Save", name: name, extension: filepath.Ext(name), saving: true, choose: save})
}

func (p *filePicker) ask(request fileRequest) {
	if p.folder == "" {
		p.folder = homeFolder()
	}
	var name *kit.Entry
	var files fyne.CanvasObject
	var m *modal
	pickRow := func(row string) {
		m.hide()
		p.pick(request, row)
	}
	m = p.dialogs.show(Question{
		Title: p.dialogs.words.Say(request.title),
		Content: func(b *kit.Builder) fyne.CanvasObject {
			name = b.Entry()
			name.Text, name.PlaceHolder = request.name, b.Say("A file’s name, or a whole path")
			name.OnChanged = func(typed string) {
				if !isFolder(p.pathOf(typed)) {
					request.name = typed
				}
			}
			files = p.files(b, pickRow, name)
			return kit.Frame(p.heading(b, pickRow), files, name)
		},
		Answers: []Answer{{Label: "Cancel"}, {request.verb, widget.HighImportance, func() { p.pick(request, strings.TrimSpace(name.Text)) }}},
		tall:    true,
	})
	m.page.Focus(name)
	name.Entry.TypedShortcut(&fyne.ShortcutSelectAll{}) // so that typing replaces it
	if p.dialogs.shell.keys.OnPad() && !request.saving {
		m.page.FocusFirstIn(files)
	}
}

func (p *filePicker) pathOf(name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(p.folder, name)
}

// pick follows the closing of the dialog, which it opens again beneath any question.
func (p *filePicker) pick(request fileRequest, name string) {
	d, path := p.dialogs, p.pathOf(name)
	if isFolder(path) { // as it is when nothing was typed
		p.folder = path
		p.ask(request)
		return
	}
	if filepath.Ext(path) == "" && isMissing(path) {
		path += request.extension
	}
	needed := path
	if request.saving {
		needed = filepath.Dir(path)
	}
	if isMissing(needed) {
		p.ask(request)
		d.Inform("Not found", needed)
		return
	}
	p.folder = filepath.Dir(path)
	if !request.saving || isMissing(path) {
		request.choose(path)
		return
	}
	p.ask(request)
	replace := func() {
		d.closeTop()
		request.choose(path)
	}
	d.Ask(Question{
		Title: d.words.Say("Replace the file?"), Message: d.words.Say("%s is already there.", filepath.Base(path)),
		Answers: []Answer{{"Replace", widget.DangerImportance, replace}, {Label: "Cancel"}},
	})
}

func (p *filePicker) heading(b *kit.Builder, pick func(name string)) fyne.CanvasObject {
	up := b.IconButton(theme.MoveUpIcon(), func() { pick("..") })
	up.SetEnabled(filepath.Dir(p.folder) != p.folder)
	home := b.IconButton(theme.HomeIcon(), func() { pick(homeFolder()) })
	return container.NewBorder(nil, nil, container.NewHBox(up, home), nil, oneLine(p.folder))
}

// files lists the folder: its folders first, and nothing hidden.
func (p *filePicker) files(b *kit.Builder, pick func(name string), nameField *kit.Entry) fyne.CanvasObject {
	entries, err := os.ReadDir(p.folder)
	if err != nil {
		return b.Paragraph(b.Say("This folder cannot be read: %v", err))
	}
	var folders, files []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case strings.HasPrefix(name, "."):
		case entry.IsDir(), entry.Type() == fs.ModeSymlink && isFolder(filepath.Join(p.folder, name)):
			folders = append(folders, name)
		default:
			files = append(files, name)
		}
	}
	names, list := slices.Concat(folders, files), b.List()
	list.Length = func() int { return len(names) }
	list.CreateItem = func() fyne.CanvasObject {
		return container.NewBorder(nil, nil, widget.NewIcon(theme.FileIcon()), nil, oneLine(""))
	}
	list.UpdateItem = func(i widget.ListItemID, item fyne.CanvasObject) {
		row, icon := item.(*fyne.Container).Objects, theme.FileIcon()
		if i < len(folders) {
			icon = theme.FolderIcon()
		}
		row[0].(*widget.Label).SetText(names[i])
		row[1].(*widget.Icon).SetResource(icon)
	}
	list.OnSelected = func(i widget.ListItemID) {
		// The second half of a double click on a folder lands on a row that the player has not seen.
		if time.Since(p.folderPickedAt) < doubleClickTime {
			list.Unselect(i)
			p.dialogs.topPage().Focus(nameField)
			return
		}
		if i < len(folders) {
			p.folderPickedAt = time.Now()
		}
		pick(names[i])
	}
	return list
}

func oneLine(words string) *widget.Label {
	label := widget.NewLabel(words)
	label.Truncation = fyne.TextTruncateEllipsis
	return label
}

func homeFolder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		fyne.LogError("Taking the root for the home folder", err)
		return string(filepath.Separator)
	}
	return home
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isMissing leaves any other trouble to the reading or writing, which names it.
func isMissing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}
