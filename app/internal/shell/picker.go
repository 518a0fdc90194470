package shell

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/text"
)

// filePicker is the desktop's file dialog. Fyne's own is in part fixed in English,
// keeps Escape to itself, and empties a file before the new content is written.
type filePicker struct {
	dialogs *Dialogs
	// folder is where the last choice was made; at first, the player's home.
	folder string
}

// fileRequest is one use of the filePicker.
type fileRequest struct {
	title, verb text.Phrase
	// name is what the text field starts with.
	name   string
	choose func(path string)
}

func (p *filePicker) askToOpen(open func(path string)) {
	p.ask(fileRequest{title: "Open a file", verb: "Open", choose: open})
}

func (p *filePicker) askToSave(name string, save func(path string)) {
	d := p.dialogs
	p.ask(fileRequest{title: "Save a file", verb: "Save", name: name, choose: func(path string) {
		if _, err := os.Lstat(path); err != nil { // any trouble but its absence will stop the write too
			save(path)
			return
		}
		name := filepath.Base(path)
		d.Ask(Question{
			Title: d.words.Say("Replace the file?"), Message: d.words.Say("%s is already there.", name),
			Answers: []Answer{
				{"Replace", widget.DangerImportance, func() { save(path) }},
				{Label: "Cancel", Do: func() { p.askToSave(name, save) }},
			},
		})
	}})
}

func (p *filePicker) ask(request fileRequest) {
	if p.folder == "" {
		p.folder = homeFolder()
	}
	var name *kit.Entry
	pick := func(typed string) {
		path := typed
		if !filepath.IsAbs(path) {
			path = filepath.Join(p.folder, typed)
		}
		if isFolder(path) { // as it is when nothing was typed
			p.folder = filepath.Clean(path)
			p.ask(request)
			return
		}
		if isFolder(filepath.Dir(path)) {
			p.folder = filepath.Dir(path)
		}
		request.choose(path)
	}
	var m *modal
	m = p.dialogs.show(Question{
		Title: p.dialogs.words.Say(request.title),
		Content: func(b *kit.Builder) fyne.CanvasObject {
			name = b.Entry()
			name.Text, name.PlaceHolder = request.name, b.Say("A file’s name, or a whole path")
			name.OnChanged = func(typed string) {
				if !isFolder(typed) {
					request.name = typed
				}
			}
			pickRow := func(row string) {
				m.hide()
				pick(row)
			}
			return kit.Frame(p.heading(b, pickRow), p.files(b, pickRow), name)
		},
		Answers: []Answer{{Label: "Cancel"}, {request.verb, widget.HighImportance, func() { pick(strings.TrimSpace(name.Text)) }}},
		tall:    true,
	})
	m.page.Focus(name)
}

func (p *filePicker) heading(b *kit.Builder, pick func(name string)) fyne.CanvasObject {
	up := b.IconButton(theme.MoveUpIcon(), func() { pick("..") })
	up.SetEnabled(filepath.Dir(p.folder) != p.folder)
	home := b.IconButton(theme.HomeIcon(), func() { pick(homeFolder()) })
	return container.NewBorder(nil, nil, container.NewHBox(up, home), nil, oneLine(p.folder))
}

// files lists the folder: its folders first, and nothing hidden.
func (p *filePicker) files(b *kit.Builder, pick func(name string)) fyne.CanvasObject {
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
	list.OnSelected = func(i widget.ListItemID) { pick(names[i]) }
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
