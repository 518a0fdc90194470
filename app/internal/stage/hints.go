package stage

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/text"
	"minofall/storage"
)

// A hint's row and its text, where there is room.
const hintRowHeight, hintTextSize = 28, 14

// hintList is a table of how to do things. Each row keeps its place when another goes.
type hintList struct {
	root *fyne.Container
	ids  []storage.Hints
	// marksWidth and labelsWidth are what its two columns would like.
	marksWidth, labelsWidth float32
}

// mark is a key, a button or a gesture, and the width that it would like.
type mark struct {
	object fyne.CanvasObject
	width  float32
}

func newHintList(words *text.Catalogue, hints []input.Hint) *hintList {
	l := new(hintList)
	l.root = kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		height := r.H / float32(max(len(hints), 1))
		for _, row := range l.root.Objects {
			r.CutTop(height).Place(row)
		}
	})
	for _, hint := range hints {
		l.ids = append(l.ids, hint.ID)
		l.root.Objects = append(l.root.Objects, l.newRow(marksOf(words, hint), words.Say(hint.Does)))
	}
	return l
}

func marksOf(words *text.Catalogue, hint input.Hint) (marks []mark) {
	for _, key := range hint.Keys {
		marks = append(marks, keyCap(key))
	}
	for _, icon := range hint.Buttons {
		marks = append(marks, mark{widget.NewIcon(icon.Resource()), hintRowHeight})
	}
	if hint.Gesture != "" {
		gesture := kit.BoldText(words.Say(hint.Gesture), hintTextSize, look.ColorNameMuted)
		fitted := kit.Arranged(fyne.Size{}, func(r kit.Rect) { hintLine(r).PlaceText(gesture, fyne.TextAlignTrailing) }, gesture)
		marks = append(marks, mark{fitted, gesture.MinSize().Width})
	}
	return marks
}

func keyCap(name string) mark {
	face, label := canvas.NewRectangle(theme.Color(theme.ColorNameButton)), kit.BoldText(name, hintTextSize-1, theme.ColorNameForeground)
	face.CornerRadius, face.StrokeColor, face.StrokeWidth = 5, theme.Color(theme.ColorNameInputBorder), 1
	key := kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		r = r.Inset(1.5, 2)
		r.Place(face)
		r.Centre(r.W-4, 0.76*r.H).PlaceText(label, fyne.TextAlignCenter)
	}, face, label)
	return mark{key, max(label.MinSize().Width+14, hintRowHeight)}
}

// hintLine returns the part of a row that holds its text.
func hintLine(r kit.Rect) kit.Rect { return r.Centre(r.W, 0.7*r.H) }

func (l *hintList) newRow(marks []mark, does string) fyne.CanvasObject {
	label := kit.Text(does, hintTextSize, look.ColorNameMuted)
	objects, width := []fyne.CanvasObject{label}, float32(0)
	for _, m := range marks {
		objects, width = append(objects, m.object), width+m.width
	}
	l.marksWidth, l.labelsWidth = max(l.marksWidth, width), max(l.labelsWidth, label.MinSize().Width)
	return kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		squeeze := min(r.W/l.size().Width, 1)
		r = r.Centre(squeeze*l.size().Width, min(r.H, squeeze*hintRowHeight))
		r.CutLeft(squeeze * (l.marksWidth - width))
		for _, m := range marks {
			r.CutLeft(squeeze * m.width).Place(m.object)
		}
		r.CutLeft(squeeze * kit.Gap)
		hintLine(r).PlaceText(label, fyne.TextAlignLeading)
	}, objects...)
}

// size returns the room that the list would like.
func (l *hintList) size() fyne.Size {
	return fyne.NewSize(l.marksWidth+kit.Gap+l.labelsWidth+1, hintRowHeight*float32(len(l.ids)))
}

// fits allows for a squeeze that leaves the list easy to read.
func (l *hintList) fits(r kit.Rect) bool {
	const least = 0.75
	return r.W >= least*l.size().Width && r.H >= least*l.size().Height
}

func (l *hintList) placeIn(r kit.Rect) {
	r.Centre(min(r.W, l.size().Width), min(r.H, l.size().Height)).Place(l.root)
}

func (l *hintList) hide(stage *fyne.Container, hidden storage.Hints) {
	for i, id := range l.ids {
		kit.SetShown(stage, l.root.Objects[i], hidden&id == 0)
	}
}
