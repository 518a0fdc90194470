package settings

import (
	"image"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

func areaOf(object fyne.CanvasObject) image.Rectangle {
	at, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(object), object.Size()
	return image.Rect(int(at.X), int(at.Y), int(at.X+size.Width), int(at.Y+size.Height))
}

// samplePixels returns what the window shows of the sample board.
func samplePixels(r *apptest.Rig) string {
	shown, area := r.Window.Canvas().Capture(), areaOf(apptest.FindAll[*widgets.Board](r.Driver)[0])
	var pixels []byte
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			red, green, blue, _ := shown.At(x, y).RGBA()
			pixels = append(pixels, byte(red>>8), byte(green>>8), byte(blue>>8))
		}
	}
	return string(pixels)
}

func TestTheSampleShowsEachChangeAtOnceAndIsOtherwiseStill(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		show(r)
		r.Tap("Look")
		seen := map[string]bool{samplePixels(r): true}
		r.Wait(time.Second)
		assert.True(t, seen[samplePixels(r)], "it is still")
		changed := func(what string) {
			pixels := samplePixels(r)
			assert.False(t, seen[pixels], what)
			seen[pixels] = true
		}
		for name, skin := range map[string]storage.Skin{
			"Flat": storage.SkinFlat, "Bevelled": storage.SkinBevelled, "Joined": storage.SkinJoined,
			"8-bit": storage.SkinEightBit, "Neon": storage.SkinNeon,
		} {
			r.TapCard(name)
			assert.Equal(t, skin, r.Store.Settings().Skin)
			changed(name)
		}
		for _, slider := range apptest.FindAll[*kit.Slider](r.Driver) {
			slider.SetValue(100)
			changed("strongest")
			slider.SetValue(0)
			changed("off")
		}
		toggle(r, "Colour-blind patterns")
		changed("patterns")
	})
}

func TestTheLeftEndOfAStrengthIsItsSwitch(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		r.Profile.Change(func(s *storage.Settings) { s.Ghost, s.GridStrength = false, 37 })
		show(r)
		r.Tap("Look")
		assert.Contains(t, r.Text(), "Ghost pieceOff")
		assert.Contains(t, r.Text(), "Grid37%")
		sliders := apptest.FindAll[*kit.Slider](r.Driver)
		sliders[0].SetValue(20)
		sliders[1].SetValue(0)
		now := r.Store.Settings()
		assert.True(t, now.Ghost)
		assert.False(t, now.Grid)
		assert.Equal(t, [2]int{20, 37}, [2]int{now.GhostStrength, now.GridStrength})
	})
}

func TestTheSampleStaysInSight(t *testing.T) {
	for size, beside := range map[image.Point]bool{{360, 640}: false, {844, 390}: true, {1280, 800}: true} {
		device := apptest.Phone()
		device.Width, device.Height = float32(size.X), float32(size.Y)
		apptest.Run(t, device, func(r *apptest.Rig) {
			show(r)
			r.Tap("Look")
			scroll := apptest.FindAll[*container.Scroll](r.Driver)[0]
			scroll.ScrollToBottom()
			board, controls := areaOf(apptest.FindAll[*widgets.Board](r.Driver)[0]), areaOf(scroll)
			assert.True(t, board.In(image.Rectangle{Max: size}) && !board.Overlaps(controls), size)
			assert.Equal(t, beside, board.Max.X <= controls.Min.X, size)
			assert.Greater(t, min(board.Dy(), controls.Dy()), 150, size)

			offset := scroll.Offset
			toggle(r, "Colour-blind patterns")
			assert.Equal(t, offset, apptest.FindAll[*container.Scroll](r.Driver)[0].Offset, "the controls stay where they were")
		})
	}
}

func TestTheSampleHasEachPieceOnce(t *testing.T) {
	view, cells := sampleView(6), map[engine.Piece]int{}
	for _, row := range view.Stack {
		for _, cell := range row {
			cells[cell.Piece]++
		}
	}
	for piece := engine.PieceI; piece <= engine.PieceL; piece++ {
		assert.Equal(t, 4, cells[piece], piece)
	}
}

func TestTabsThatWrapPushThePageDown(t *testing.T) {
	narrow := apptest.Phone()
	narrow.Width = 300
	apptest.Run(t, narrow, func(r *apptest.Rig) {
		show(r)
		r.Tap("Look")
		tab := func(label string) image.Rectangle {
			return areaOf(apptest.Find(r.Driver, func(b *kit.Button) bool { return b.Text == label }))
		}
		assert.Greater(t, tab("Touch").Min.Y, tab("General").Max.Y)
		assert.Greater(t, areaOf(apptest.FindAll[*widgets.Board](r.Driver)[0]).Min.Y, tab("Touch").Max.Y)
	})
}

func TestTheKeysAndTheGaugesAreChosen(t *testing.T) {
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		r.Profile.Change(func(s *storage.Settings) { s.HiddenGauges = []storage.Gauge{storage.GaugeLevel, storage.GaugeTime} })
		before := r.Profile.Settings()
		show(r)
		r.Tap("Look")
		for _, label := range []string{"Show the keys pressed", "Level", "Score", "Attack"} {
			toggle(r, label)
		}
		assert.True(t, r.Store.Settings().ShowKeys)
		want := []storage.Gauge{storage.GaugeAttack, storage.GaugeScore, storage.GaugeTime}
		assert.Equal(t, want, r.Store.Settings().HiddenGauges)
		assert.Equal(t, want, r.Profile.Settings().HiddenGauges)
		assert.Equal(t, []storage.Gauge{storage.GaugeLevel, storage.GaugeTime}, before.HiddenGauges, "an earlier copy is left alone")
	})
}
