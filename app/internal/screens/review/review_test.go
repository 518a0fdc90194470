package review

import (
	"bytes"
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/coaching"
	"minofall/app/internal/look"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

func TestMain(m *testing.M) {
	look.DropEmoji()
	os.Exit(m.Run())
}

// fixed is a Source that the test fills in, so that nothing here depends on the coach's judgement.
type fixed struct {
	game      *engine.Replay
	qualities []float64
	found     *coaching.Findings
	working   bool
}

func (f *fixed) Game() *engine.Replay         { return f.game }
func (f *fixed) Qualities() []float64         { return f.qualities }
func (f *fixed) Findings() *coaching.Findings { return f.found }
func (f *fixed) Stop()                        { f.working = false }

func (f *fixed) Start() (started bool) {
	started = f.found == nil && !f.working
	f.working = f.found == nil
	return started
}

// wellPlayed is how many pieces a sample game places with care, before it drops the rest.
const wellPlayed = 12

func placeWell(session *engine.Session) {
	for range wellPlayed {
		apptest.Aim(session)
		session.Tap(engine.HardDrop)
		time.Sleep(apptest.Frame)
	}
}

// sample is a lost game whose first careless piece is its worst. Its better line is a game that went on with care.
func sample(tb testing.TB) *fixed {
	setup := apptest.Seeded(engine.Marathon)
	game, better := apptest.Play(tb, setup, placeWell), apptest.Play(tb, setup, apptest.ClearLines(10))
	source := &fixed{game: game, found: &coaching.Findings{Report: engine.Report{Accuracy: 64, Unit: engine.UnitPoints, Opener: engine.TKI}}}
	for piece, step := range game.PlayedLine(0, game.Summary().Pieces) {
		source.qualities = append(source.qualities, float64(max(90-4*step.After.StackHeight, 0)))
		if step.After.LastLock.Lines > 0 {
			source.found.BestMoment = step.After.LastLock
		}
		if m, ok := map[int]engine.Mistake{
			wellPlayed:     {Reason: engine.ClosesSlot, Loss: 1432, TurningPoint: true},
			wellPlayed + 4: {Reason: engine.CoversHoles, Count: 2, Loss: 700},
		}[piece]; ok {
			line := better.PlayedLine(piece, 4)
			m.Piece, m.Before, m.Played, m.Better = piece, step.Before, step.After.LastLock.Figure, line[0].After.LastLock.Figure
			source.found.Mistakes, source.found.BetterLines = append(source.found.Mistakes, m), append(source.found.BetterLines, line)
		}
	}
	source.found.Faults = game.Finesse()
	return source
}

// tries notes the mistake that was last tried again.
type tries struct {
	mistake    engine.Mistake
	showAnswer func()
	added      []engine.Mistake
	sandbox    engine.Setup
}

func (t *tries) TryAgain(m engine.Mistake, showAnswer func()) {
	t.mistake, t.showAnswer = m, showAnswer
}

func (t *tries) AddPuzzle(m engine.Mistake) { t.added = append(t.added, m) }

func (t *tries) OpenSandbox(setup engine.Setup) { t.sandbox = setup }

func (t *tries) ReviewSeat(engine.Seat) {}

func show(r *apptest.Rig, source Source) (*Screen, *tries) {
	nav := new(tries)
	screen := apptest.Show(r, func(h *shell.Host) *Screen { return New(h, nav, r.Profile, source) })
	r.Wait(apptest.Frame)
	return screen, nav
}

func TestGoldenImages(t *testing.T) {
	desktop, sideways := apptest.Desktop(), apptest.Phone()
	desktop.Width, desktop.Height, sideways.Width, sideways.Height = 960, 700, 844, 390
	phone := apptest.Device{Width: 360, Height: 640, Touch: true, Theme: storage.ThemeLight, Language: storage.LanguageChinese}
	for name, d := range map[string]apptest.Device{"desktop-dark-en": desktop, "phone-light-zh": phone, "sideways-dark-en": sideways} {
		apptest.Run(t, d, func(r *apptest.Rig) {
			show(r, sample(r.TB))
			r.Settle()
			test.AssertImageMatches(t, name+".png", r.Window.Canvas().Capture())
		})
	}
}

func TestItOpensOnWhereTheGameBeganToBeLost(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r, sample(r.TB))
		for _, words := range []string{
			"accuracy 64%", "Piece 13", "cost about 1,400 points", "began to be lost", "It closes a slot", "× yours", "better",
			"Covers 2 holes", "TKI opener",
		} {
			assert.Contains(t, r.Text(), words)
		}

		r.TapCard("Piece 17")
		assert.Contains(t, r.Text(), "It covers 2 holes.")
		assert.NotContains(t, r.Text(), "began to be lost")
		assert.Contains(t, r.Text(), "the turning point")
	})
}

func TestOnlyTheCoachNamesATurningPoint(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		source := sample(r.TB)
		source.found.Mistakes[0].TurningPoint = false
		show(r, source)
		assert.Contains(t, r.Text(), "It closes a slot")
		assert.NotContains(t, r.Text(), "began to be lost")
	})
}

func TestALostGameWithoutACardIsNotPraised(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r, &fixed{game: sample(r.TB).game, found: new(coaching.Findings)})
		assert.Contains(t, r.Text(), "No one piece lost this game.")
	})
}

func TestTheArrowsStepAlongALineAndStopAtItsEnds(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		show(r, sample(r.TB))
		r.Press(fyne.KeyLeft)
		assert.Contains(t, r.Text(), "BETTER LINEstep 1 of 4")
		r.Press(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
		assert.Contains(t, r.Text(), "step 4 of 4")
		assert.NotContains(t, r.Text(), "yours")

		r.Tap("What you played")
		r.TapIcon(theme.NavigateNextIcon())
		assert.Contains(t, r.Text(), "AS PLAYEDstep 2 of 6")
		r.Wait(2 * stepTime)
		assert.Contains(t, r.Text(), "step 2 of 6", "a step by hand ends the playing")
	})
}

func TestALinePlaysItselfUnlessMotionIsReduced(t *testing.T) {
	for reduced, want := range map[bool]string{false: "step 4 of 4", true: "step 1 of 4"} {
		apptest.Run(t, apptest.Phone(), func(r *apptest.Rig) {
			r.Profile.Change(func(s *storage.Settings) { s.ReduceMotion = reduced })
			screen, _ := show(r, sample(r.TB))
			r.Tap("Better line")
			r.Wait(4 * stepTime)
			assert.Contains(t, r.Text(), want)
			assert.Equal(t, shell.SteadyIf(false), screen.Pace())
		})
	}
}

func TestTheChartOpensAMistakeOrShowsAnyOtherPiece(t *testing.T) {
	for _, d := range []apptest.Device{apptest.Desktop(), apptest.Phone()} {
		apptest.Run(t, d, func(r *apptest.Rig) {
			screen, _ := show(r, sample(r.TB))
			test.TapAt(screen.chart, fyne.NewPos(1, 1))
			assert.Contains(t, r.Text(), "piece 1 of")
			assert.NotContains(t, r.Text(), "Try again")

			secondDot := apptest.FindAll[*canvas.Circle](r.Driver)[1]
			test.TapAt(screen.chart, secondDot.Position().AddXY(1, 1))
			assert.Contains(t, r.Text(), "It covers 2 holes.")
		})
	}
}

func TestTheChartWorksByKeyboard(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		screen, _ := show(r, sample(r.TB))
		r.Press(fyne.KeyUp, fyne.KeyUp)
		require.Same(t, screen.chart, r.Window.Canvas().Focused())
		r.Press(fyne.KeyHome, fyne.KeyRight)
		assert.Contains(t, r.Text(), "piece 2 of")
		r.Press(fyne.KeySpace, fyne.KeySpace)
		assert.Contains(t, r.Text(), "It covers 2 holes.")
	})
}

func TestWhatWentWellAndFinesseShowTheirPieces(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		source := sample(r.TB)
		screen, _ := show(r, source)
		r.TapCard("What went well")
		assert.Equal(t, source.found.BestMoment.Number-1, screen.walk.piece())
		assert.Contains(t, r.Text(), "best moment")
		r.TapCard("TKI opener")
		assert.Contains(t, r.Text(), "piece 1 of")

		r.TapCard("Finesse")
		assert.Equal(t, source.found.Faults[0].Piece, screen.walk.piece())
		assert.Contains(t, r.Text(), "Shorter: ")
	})
}

func TestEnterTriesTheOpenMistakeAgainAndTheAnswerIsItsBetterLine(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		source := sample(r.TB)
		_, nav := show(r, source)
		r.TapCard("Piece 17")
		r.Press(fyne.KeyReturn)
		assert.Equal(t, source.found.Mistakes[1], nav.mistake)

		r.Tap("What you played")
		nav.showAnswer()
		assert.Contains(t, r.Text(), "BETTER LINEstep 1 of 4")
	})
}

func TestTheBotsOwnGameOffersNoTry(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		data, err := os.ReadFile("../../../../engine/testdata/replays/demo-1-modern-1.minofall")
		require.NoError(t, err)
		source := sample(r.TB)
		source.game, err = engine.ReadReplay(bytes.NewReader(data))
		require.NoError(t, err)
		show(r, source)
		assert.Contains(t, r.Text(), "Better line")
		assert.NotContains(t, r.Text(), "Try again")
	})
}

func TestItShowsTheCoachsProgressAndThenItsFindings(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		done := sample(r.TB)
		source := &fixed{game: done.game, qualities: done.qualities[:5]}
		screen, _ := show(r, source)
		assert.True(t, source.working)
		assert.EqualValues(t, 5, screen.waiting.progress.Value)
		r.Press(fyne.KeyRight) // there is nothing to step through yet

		source.qualities = done.qualities
		r.Wait(apptest.Frame)
		assert.Contains(t, r.Text(), "the whole game")

		*source = *done
		r.Wait(apptest.Frame)
		assert.Contains(t, r.Text(), "accuracy 64%")
	})
}

func TestCancelStopsOnlyAReviewThatThisScreenStarted(t *testing.T) {
	for _, underWay := range []bool{false, true} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			source := &fixed{game: sample(r.TB).game, working: underWay}
			show(r, source)
			r.Tap("Cancel")
			assert.False(t, r.IsOpen())
			assert.Equal(t, underWay, source.working)
		})
	}
}

func TestAGameWithoutAPieceHasNothingToStepThrough(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		screen, _ := show(r, &fixed{game: sample(r.TB).game.PracticeAfter(0), found: new(coaching.Findings)})
		r.Press(fyne.KeyRight, fyne.KeyReturn)
		test.TapAt(screen.chart, fyne.NewPos(20, 20))
		assert.Contains(t, r.Text(), "No mistakes found")
	})
}
