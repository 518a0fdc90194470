package app

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"minofall/engine"
	"minofall/storage"
)

// settle lays out again until wrapped text has its height, as a real driver does before it paints.
func (r *rig) settle() {
	for range 3 {
		r.window.Content().Refresh()
	}
}

// tour visits the screens, and calls look at each. It does not use the bot, so tuning changes no image.
func (r *rig) tour(look func(name string)) {
	stop := func(name string) {
		r.wait(600 * time.Millisecond)
		r.settle()
		look(name)
	}
	game := r.play(seeded(engine.Marathon))
	for _, shifts := range []int{-4, 4, -1, 2, -3, 0} {
		for range max(shifts, -shifts) {
			game.session.Tap(map[bool]engine.Button{true: engine.Left, false: engine.Right}[shifts < 0])
		}
		r.press(fyne.KeySpace)
	}
	r.press(fyne.KeyC)
	stop("play")
	game.suspend()
	stop("paused")
	r.remember(func(m *storage.Memory) { m.Rules, m.Level = engine.Console, 10 })
	r.goHome()
	stop("home with the longest choices")
	r.remember(func(m *storage.Memory) { m.Rules, m.Level = engine.Modern, 1 })
	r.goHome()
	stop("home")
	r.resumeGame()
	r.wait(countdownTime)
	r.topOut(r.openGame())
	stop("result")
	replay := r.top().(*resultScreen).replay
	r.push(newReplayScreen(r.ui, replay))
	stop("replay")
	r.showScores()
	for _, tab := range []scoresTab{historyTab, progressTab, topTenTab} {
		r.top().(*scoresScreen).tab = tab
		r.show()
		stop([...]string{"scores", "history", "progress"}[tab])
	}
	r.showSettings()
	for tab, name := range []string{"settings", "handling", "keys", "touch"} {
		r.top().(*settingsScreen).tab = settingsTab(tab)
		r.show()
		stop(name)
	}
	for name, s := range map[string]screen{
		"help": &helpScreen{ui: r.ui}, "custom": newCustomScreen(r.ui), "rivals": &rivalScreen{ui: r.ui},
		"review": newReviewScreen(r.ui, replay),
	} {
		r.push(s)
		stop(name)
	}
}

// A changed screen leaves its new image in testdata/failed: look at it, then move it into testdata.
func TestGoldenImages(t *testing.T) {
	for folder, d := range map[string]device{
		"desktop-dark-en": desktopWindow(),
		"phone-light-zh":  {360, 640, true, storage.ThemeLight, storage.LanguageChinese},
	} {
		onDevice(t, d, func(r *rig) {
			r.tour(func(name string) {
				if slices.Contains([]string{"home", "play", "paused", "result", "replay", "scores", "settings"}, name) {
					test.AssertImageMatches(t, filepath.Join(folder, name+".png"), r.window.Canvas().Capture())
				}
			})
		})
	}
}

func TestNoTextIsCutOff(t *testing.T) {
	for _, d := range []device{
		{360, 640, true, storage.ThemeDark, storage.LanguageEnglish},
		{360, 640, false, storage.ThemeDark, storage.LanguageEnglish},
		{360, 640, false, storage.ThemeDark, storage.LanguageChinese},
		{640, 360, true, storage.ThemeDark, storage.LanguageEnglish},
	} {
		onDevice(t, d, func(r *rig) {
			r.tour(func(name string) {
				walk(r.window.Content(), fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
					var words string
					switch o := object.(type) {
					case *canvas.Text:
						words = o.Text
					case *button:
						words = o.Text
					}
					if strings.TrimSpace(words) == "" {
						return
					}
					where := fmt.Sprintf("%q on %s at %v", words, name, d)
					assert.NotContains(t, words, "…", where)
					needed := object.MinSize().Width
					if _, isButton := object.(*button); isButton {
						needed -= 2 * gap // a label may reach into its padding
					}
					assert.LessOrEqual(t, needed, object.Size().Width+1, where)
					assert.GreaterOrEqual(t, at.X, float32(0), where)
					assert.LessOrEqual(t, at.X+object.Size().Width, d.width+1, where)
				})
			})
		})
	}
}

func TestTheStageFitsEveryWindowWithoutOverlap(t *testing.T) {
	custom := func(width, height int) engine.Setup {
		setup := seeded(engine.Custom)
		setup.Width, setup.Height = width, height
		return setup
	}
	setups := []engine.Setup{
		seeded(engine.Marathon), seeded(engine.Zen), seeded(engine.Versus), engine.NewSetup(engine.Dig, engine.Tall),
		custom(4, 10), custom(4, 40), custom(20, 10), custom(20, 40),
	}
	for _, style := range []storage.TouchStyle{"", storage.TouchGestures, storage.TouchButtons} {
		d := phone()
		d.touch = style != ""
		onDevice(t, d, func(r *rig) {
			r.settings.Touch = style
			for _, setup := range setups {
				r.startGame(setup)
				r.tick()
				for _, size := range [][2]float32{{360, 640}, {720, 360}, {600, 660}, {800, 1280}, {1920, 1080}, {3840, 2160}} {
					r.window.Resize(fyne.NewSize(size[0], size[1]))
					assertStageFits(t, r.openGame().stage, fmt.Sprintf("%s %d×%d in %v %s", setup.Mode, setup.Width, setup.Height, size, style))
				}
			}
		})
	}
}

func assertStageFits(t *testing.T, s *stage, where string) {
	t.Helper()
	bounds := func(o fyne.CanvasObject) image.Rectangle {
		at, size := o.Position(), o.Size()
		return image.Rect(int(at.X), int(at.Y), int(at.X+size.Width), int(at.Y+size.Height))
	}
	parts := slices.DeleteFunc(slices.Clone(s.root.Objects), func(o fyne.CanvasObject) bool {
		return !o.Visible() || o == s.countdown || o == s.touch.surface
	})
	for i, part := range parts {
		assert.True(t, bounds(part).In(bounds(s.root)), "%T at %v is outside: %s", part, bounds(part), where)
		for _, other := range parts[:i] {
			assert.False(t, bounds(part).Inset(1).Overlaps(bounds(other).Inset(1)),
				"%T at %v overlaps %T at %v: %s", part, bounds(part), other, bounds(other), where)
		}
	}
	if s.touch.pad == nil && s.rival == nil {
		board, whole := s.board.Size(), s.root.Size()
		assert.Greater(t, max(board.Width/whole.Width, board.Height/whole.Height), float32(0.55), "the board fills the space: %s", where)
	}
}
