package settings

import (
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/storage"
)

func toggle(r *apptest.Rig, label string) {
	test.Tap(apptest.Find(r.Driver, func(c *kit.Check) bool { return c.Text == label }))
	r.Wait(apptest.Frame)
}

func TestTheTouchTab(t *testing.T) {
	const follows, step = "The piece keeps up with the finger", "Drag for one column"
	apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
		show(r)
		r.Tap("Touch")
		assert.NotContains(t, r.Text(), step)
		toggle(r, follows)
		assert.Contains(t, r.Text(), step)
		assert.True(t, r.Store.Settings().HasDragStep())
		apptest.FindAll[*kit.Slider](r.Driver)[0].SetValue(40)
		assert.Equal(t, 40, r.Store.Settings().DragStep)
		assert.Contains(t, r.Text(), "154%")
		toggle(r, follows)
		assert.False(t, r.Store.Settings().HasDragStep())

		toggle(r, "Haptics")
		toggle(r, "Every tap turns clockwise")
		assert.Contains(t, r.Text(), "TapTurn clockwise")
		r.Choose("Buttons")
		assert.Contains(t, r.Text(), "Drop and lock at once")
		r.Choose("Small")
		apptest.FindAll[*kit.Slider](r.Driver)[0].SetValue(30)
		want := storage.DefaultSettings()
		want.Haptics, want.TapClockwise, want.ButtonSize, want.ButtonHeight = false, true, storage.ButtonsSmall, 30
		want.Touch = storage.TouchButtons
		got := r.Store.Settings()
		got.Language, got.Memory = want.Language, want.Memory
		assert.Equal(t, want, got)
	})
}

func TestTheTouchSettingsOfTheFirstRelease(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "player")
	require.NoError(t, os.CopyFS(dir, os.DirFS("../../../../storage/testdata/format-1")))
	store := storage.Open(dir)
	defer store.Close()
	settings := store.Settings()
	require.Equal(t, 26, settings.DragStep)
	assert.False(t, settings.HasDragStep())
	assert.True(t, settings.Haptics)
	assert.Equal(t, storage.ButtonsMedium, settings.ButtonSize)
}
