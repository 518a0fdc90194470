package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/fumen"
	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// tour visits the screens, and calls look at each. Its game does not use the bot, so tuning changes no image.
func (r *rig) tour(look func(name string)) {
	stop := func(name string) {
		r.Wait(600 * time.Millisecond)
		r.Settle()
		look(name)
	}
	r.profile.Remember(func(m *storage.Memory) { m.HintsUsed = 0 })
	r.play(apptest.Seeded(engine.Marathon))
	stop("first game")
	for _, shifts := range []int{-4, 4, -1, 2, -3, 0} {
		for range max(shifts, -shifts) {
			r.router.game.Session.Tap(map[bool]engine.Button{true: engine.Left, false: engine.Right}[shifts < 0])
		}
		r.Press(fyne.KeySpace)
	}
	r.Press(fyne.KeyC)
	stop("play")
	r.shell.Suspend()
	stop("paused")
	r.profile.Remember(func(m *storage.Memory) { m.Rules, m.Level = engine.Console, 10 })
	r.router.ShowHome()
	stop("home with the longest choices")
	r.profile.Remember(func(m *storage.Memory) { m.Rules, m.Level = engine.Modern, 1 })
	r.router.ShowHome()
	stop("home")
	r.router.resumeGame()
	r.Wait(stage.CountdownTime)
	r.Press(fyne.KeyLeft, fyne.KeyRight) // for Review's finesse
	game := r.topOut()
	stop("result")
	r.Wait(time.Second)
	r.Tap(r.words.Say("More figures"))
	r.Press(fyne.KeyPageUp)
	stop("all figures")
	r.router.ShowReplay(game)
	stop("replay")

	tabs := func(labels ...text.Phrase) {
		for _, label := range labels {
			r.Tap(r.words.Say(label))
			stop(string(label))
		}
	}
	r.router.ShowScores()
	stop("scores")
	tabs("History", "Progress")
	r.router.ShowPlayers()
	stop("players")
	r.router.ShowSettings()
	stop("settings")
	tabs("Look", "Handling", "Touch")
	if !r.device.Touch {
		tabs("Keys", "Gamepad")
	}
	r.router.ShowPlayers()
	stop("players")
	r.router.ShowHelp()
	stop("help")
	for _, mode := range []text.Phrase{"Marathon", "Custom", "Versus"} {
		r.router.ShowHome()
		r.TapCard(r.words.Say("Sprint"))
		r.Back()
		r.TapCard(r.words.Say(mode))
		stop("options of " + string(mode))
		r.Back()
	}
	r.router.ShowReplay(game)
	r.Queue.Hold(true)
	r.Tap(r.words.Say("Review"))
	stop("waiting for the coach")
	r.Queue.Hold(false)
	stop("review")
	r.tryAgain()
	stop("verdict")
	r.Back()
	r.TapCard(r.words.Say("Finesse"))
	stop("finesse")
	r.tourPractice(stop)
	r.tourMatches(stop)
}

func (r *rig) tourMatches(stop func(name string)) {
	sprint := apptest.Play(r.TB, apptest.Seeded(engine.Sprint), apptest.ClearLines(40))
	r.store.Finish(storage.NewGameID(), sprint)
	r.profile.Remember(func(m *storage.Memory) { m.Mode = engine.Ultra })
	r.router.ShowHome()
	r.TapCard(r.words.Say("Sprint"))
	stop("options of a race")
	r.router.ShowReplay(sprint)
	stop("replay to race")
	matchRouter{r.router}.startRace(sprint)
	r.Wait(stage.CountdownTime)
	stop("race")
	r.topOut()
	stop("result of a race")

	if !r.device.Touch {
		r.router.ShowHome()
		r.TapCard(r.words.Say("Two players"))
		stop("options of a duel")
	}
	duel := r.profile.Seated(apptest.Seeded(engine.Duel))
	duel.Players[engine.SecondSeat].Handicap, duel.Match.Wins = 3, [2]int{1, 1}
	if !r.device.Touch {
		matchRouter{r.router}.ShowSeats(duel.Players)
		stop("seats")
		for _, tab := range []text.Phrase{"Handling", "Keyboard check"} {
			r.Tap(r.words.Say(tab))
			stop("seats " + string(tab))
		}
	}
	r.play(duel)
	if !r.device.Touch {
		stop("duel")
	}
	for r.view().Phase != engine.Ended {
		r.router.game.Session.Controls(engine.SecondSeat).Tap(engine.HardDrop)
		r.Wait(100 * time.Millisecond)
	}
	r.Wait(endingTime)
	stop("result of a duel")
	r.router.ShowScores()
	stop("pairs")
}

func (r *rig) tourPractice(stop func(name string)) {
	practice := practiceRouter{r.router}
	r.router.ShowHome()
	practice.ShowPuzzles()
	stop("puzzles")
	r.TapCard(r.words.Say("My puzzles"))
	stop("my puzzles")
	r.Back()
	r.TapCard("1. " + r.words.Say("Tucks"))
	stop("pack")
	r.Tap(r.words.Say("Play puzzle %d", 1))
	stop("puzzle")
	r.router.game.Resume()
	r.Press(fyne.KeySpace)
	stop("missed")
	r.router.ShowHome()
	practice.ShowOpeners()
	stop("openers")
	r.router.ShowHome()
	practice.StartFinesse()
	stop("drill")
	r.router.StartGame(apptest.Seeded(engine.Sandbox))
	stop("sandbox")
	rows := strings.Split(slotRows, "/")
	r.router.sandbox.openFumen(fumenOf(r.TB, fumen.Page{Board: rows, Comment: "A slot for a T"}, fumen.Page{}))
	r.TapIcon(theme.NavigateNextIcon())
	r.Press(fyne.KeyPageUp)
	stop("editor")
	r.Tap(r.words.Say("Puzzle"))
	stop("maker")
}

// A changed screen leaves its new image in testdata/failed: look at it, then move it into testdata.
func TestGoldenImages(t *testing.T) {
	for folder, d := range map[string]apptest.Device{
		"desktop-dark-en": apptest.Desktop(),
		"phone-light-zh":  {Width: 360, Height: 640, Touch: true, Theme: storage.ThemeLight, Language: storage.LanguageChinese},
	} {
		run(t, d, func(r *rig) {
			r.tour(func(name string) {
				if name == "result" { // the accuracy changes with the coach
					apptest.Find(r.Driver, func(t *canvas.Text) bool { return t.Text == r.storedAccuracy() }).Text = "50%"
				}
				if slices.Contains([]string{"home", "play", "paused", "result", "replay", "scores", "settings", "missed", "editor", "race", "duel", "result of a duel"}, name) {
					test.AssertImageMatches(t, filepath.Join(folder, strings.ReplaceAll(name, " ", "-")+".png"), r.Window.Canvas().Capture())
				}
			})
		})
	}
}

// places lists where everything that shows is.
func (r *rig) places() (all []string) {
	for _, root := range append(r.Window.Canvas().Overlays().List(), r.Window.Content()) {
		apptest.Walk(root, fyne.Position{}, func(object fyne.CanvasObject, at fyne.Position) {
			switch object.(type) {
			case *kit.Button, *kit.Choice, *kit.List, *kit.Slider, *kit.Entry, *widgets.Board, *widget.Label:
				all = append(all, fmt.Sprintf("%T %v %v", object, at, object.Size()))
			}
		})
	}
	return all
}

func TestEveryScreenIsTheSameAfterTurningAndBack(t *testing.T) {
	apptest.Home(t)
	run(t, apptest.Phone(), func(r *rig) {
		turn := func(name string) {
			r.shell.Suspend() // a replay would move on
			r.Tick()
			before := r.places()
			for _, size := range []fyne.Size{{Width: 640, Height: 360}, {Width: 1920, Height: 1080}, {Width: 320, Height: 300}} {
				for _, size := range []fyne.Size{size, {Width: 360, Height: 640}} {
					r.Window.Resize(size)
					r.Tick()
					for _, button := range apptest.FindAll[*kit.Button](r.Driver) {
						corner := fyne.CurrentApp().Driver().AbsolutePositionForObject(button).Add(button.Size())
						assert.True(t, !r.HasDialog() || corner.X <= size.Width && corner.Y <= size.Height, "%s is outside %v in %s", button.Text, size, name)
					}
				}
				assert.Equal(t, before, r.places(), "%s after %v", name, size)
			}
		}
		r.tour(turn)
		r.menu.showAbout()
		turn("About")
		r.Back()
		r.router.OpenReplayFile()
		turn("the file dialog")
	})
}

func TestOnItsSideAPhoneShowsAllOfHomesCards(t *testing.T) {
	phone := apptest.Phone()
	phone.Width, phone.Height = 844, 390
	run(t, phone, func(r *rig) {
		r.tour(func(name string) {
			if name == "home" {
				page := apptest.FindAll[*container.Scroll](r.Driver)[0]
				assert.LessOrEqual(t, page.Content.MinSize().Height, page.Size().Height, "%s scrolls", name)
			}
		})
	})
}
