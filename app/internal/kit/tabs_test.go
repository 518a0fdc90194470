package kit

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
)

func TestTabsFitTheirLabels(t *testing.T) {
	test.NewTempApp(t)
	const width = 336
	for labels, rows := range map[string]int{
		"One Two Three":                               1,
		"General Look Handling Keys Touch":            1,
		"General Apariencia Respuesta Teclado Táctil": 2,
	} {
		var bar *fyne.Container
		New(test.NewCanvas(), nil, false, nil).Build(func(b *Builder) fyne.CanvasObject {
			bar = Tabs(b, strings.Fields(labels), strings.Clone, "", nil)
			return bar
		})
		bar.Resize(fyne.NewSize(width, 100))
		rightEdges := map[float32]float32{}
		for _, tab := range bar.Objects {
			at, size := tab.Position(), tab.Size()
			assert.GreaterOrEqual(t, size.Width, tab.MinSize().Width, labels)
			assert.GreaterOrEqual(t, at.X, rightEdges[at.Y], labels)
			assert.LessOrEqual(t, at.Y+size.Height, bar.MinSize().Height+0.01, labels)
			rightEdges[at.Y] = at.X + size.Width
		}
		assert.Len(t, rightEdges, rows, labels)
		for _, edge := range rightEdges {
			assert.InDelta(t, width, edge, 1, labels)
		}
	}
}
