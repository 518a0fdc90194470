package stage

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

func keysConfig(setup engine.Setup) Config {
	settings := storage.DefaultSettings()
	settings.ShowKeys = true
	return Config{Setup: setup, Settings: settings, Seats: []Seat{{ID: engine.FirstSeat}}, Gauges: Gauges{Headline: Fixed("BEST", "1")}}
}

// showStage shows the start of a game.
func showStage(r *apptest.Rig, config Config) *staged {
	view := new(engine.View)
	engine.NewPlayback(apptest.Play(r.TB, config.Setup, nil)).View(view)
	return apptest.Show(r, func(*shell.Host) *staged { return &staged{view: view, config: config} })
}

func (s *staged) lamps() []*lamp { return slices.Concat(s.featured().hud.keys.groups...) }

// lit draws the view, and returns the buttons that then show as pressed.
func (s *staged) lit() (buttons []engine.Button) {
	s.Draw(s.view, time.Now())
	for _, l := range s.lamps() {
		if l.isLit() {
			buttons = append(buttons, l.button)
		}
	}
	return buttons
}

func TestTheKeysFollowAReplay(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		setup := apptest.Seeded(engine.Marathon)
		playback := engine.NewPlayback(apptest.Play(r.TB, setup, func(session *engine.Session) {
			controls := session.Controls(engine.FirstSeat)
			time.Sleep(time.Second)
			controls.Press(engine.Left)
			time.Sleep(time.Second)
			controls.Release(engine.Left)
			time.Sleep(time.Second)
			controls.Press(engine.TurnClockwise)
			controls.Release(engine.TurnClockwise)
			time.Sleep(time.Second)
		}))
		s := showStage(r, keysConfig(setup))
		at := func(moment engine.Millis) []engine.Button {
			playback.SeekTo(moment)
			playback.View(s.view)
			return s.lit()
		}
		turn := []engine.Button{engine.TurnClockwise}
		assert.Empty(t, at(990))
		assert.Equal(t, []engine.Button{engine.Left}, at(1000))
		assert.Equal(t, []engine.Button{engine.Left}, at(1900))
		assert.Empty(t, at(2010))
		assert.Equal(t, turn, at(3010))
		assert.Equal(t, turn, at(3090))
		assert.Empty(t, at(3110))

		assert.Empty(t, at(2990), "going back")
		assert.Equal(t, turn, at(3130), "a frame at 8× passes over the whole of its glow")
		assert.Empty(t, at(3260))

		at(2990)
		s.Jump()
		assert.Empty(t, at(3130), "a seek shows only where it lands")
		s.Jump()
		assert.Equal(t, turn, at(3050))
		s.view.Phase = engine.Ended
		assert.Empty(t, s.lit())
	})
}

func TestTheKeysAreTheSeatsOwnAndAllocateNothing(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		config := keysConfig(apptest.Seeded(engine.Versus))
		config.Seats = []Seat{{ID: engine.SecondSeat}, {ID: engine.FirstSeat}}
		s := showStage(r, config)
		s.view.Buttons = [2]engine.ButtonStates{{engine.Left: {Down: true}}, {engine.Right: {Down: true}}}
		assert.Equal(t, []engine.Button{engine.Right}, s.lit())
		right := &s.view.Buttons[engine.SecondSeat][engine.Right]
		assert.Zero(t, testing.AllocsPerRun(10, func() {
			right.Down = !right.Down
			s.Draw(s.view, time.Now())
		}))
	})
}

func TestOnlyTheKeysThatTheRulesHaveShow(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		config := keysConfig(apptest.Seeded(engine.Marathon))
		assert.Len(t, showStage(r, config).lamps(), 8)
		config.Setup.Rules = engine.Retro
		assert.Len(t, showStage(r, config).lamps(), 5)
		config.Settings.ShowKeys = false
		assert.Empty(t, showStage(r, config).featured().hud.keys.objects())
	})
}

// tooled is a stage with the sandbox's five tools.
type tooled struct{ staged }

func (s *tooled) Build(b *kit.Builder) fyne.CanvasObject {
	s.config.Controls = &Controls{Pause: b.Button("", nil), PausePanel: container.NewStack(), Menu: b.MenuButton(nil)}
	for range 5 {
		s.config.Controls.Tools = append(s.config.Controls.Tools, Tool{Button: b.Button("", nil), Label: "Tool", ShortLabel: "T"})
	}
	return s.staged.Build(b)
}

func rectOf(object fyne.CanvasObject) kit.Rect {
	return kit.Rect{X: object.Position().X, Y: object.Position().Y, W: object.Size().Width, H: object.Size().Height}
}

func TestTheKeysNeitherShrinkTheWellNorCoverAnything(t *testing.T) {
	for _, size := range [][2]float32{{360, 640}, {390, 844}, {844, 390}, {640, 360}, {600, 660}, {960, 700}} {
		device := apptest.Phone()
		device.Width, device.Height = size[0], size[1]
		apptest.Run(t, device, func(r *apptest.Rig) {
			alone, versus := keysConfig(apptest.Seeded(engine.Marathon)), keysConfig(apptest.Seeded(engine.Versus))
			alone.Gauges = everyGauge()
			versus.Seats = append(versus.Seats, Seat{ID: engine.SecondSeat})
			for name, show := range map[string]func(keys bool) *staged{
				"alone": func(keys bool) *staged {
					alone.Settings.ShowKeys = keys
					return showStage(r, alone)
				},
				"versus": func(keys bool) *staged {
					versus.Settings.ShowKeys = keys
					return showStage(r, versus)
				},
				"with tools": func(keys bool) *staged {
					alone.Settings.ShowKeys = keys
					bare := *showStage(r, alone)
					return &apptest.Show(r, func(*shell.Host) *tooled { return &tooled{bare} }).staged
				},
			} {
				where := fmt.Sprint(name, size)
				without := rectOf(show(false).featured().board)
				s := show(true)
				assert.Equal(t, without, rectOf(s.featured().board), where)
				own := s.featured().hud.keys.objects()
				for _, l := range s.lamps() {
					face := rectOf(l.face)
					assert.GreaterOrEqual(t, face.W, leastLamp-2, where)
					assert.True(t, face.X >= 0 && face.Y >= 0 && face.X+face.W <= size[0] && face.Y+face.H <= size[1], where)
					for _, other := range s.Root.Objects {
						if other.Visible() && !slices.Contains(own, other) {
							assert.False(t, face.Overlaps(rectOf(other)), "%s: %T", where, other)
						}
					}
				}
			}
		})
	}
}
