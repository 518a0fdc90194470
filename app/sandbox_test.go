package app

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/app/internal/apptest"
	"minofall/app/internal/cli"
	"minofall/app/internal/fumen"
	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/engine"
	"minofall/widgets"
)

const slotRows = "XXXX....../XXX...XXXX/XXXX.XXXXX"

func (r *rig) position() engine.Position { return r.router.game.Session.Position() }

func (r *rig) openEditor() {
	r.router.StartGame(apptest.Seeded(engine.Sandbox))
	r.router.sandbox.Edit()
}

func fumenOf(t testing.TB, pages ...fumen.Page) string {
	encoded, err := fumen.Encode(pages)
	require.NoError(t, err)
	return encoded
}

func (r *rig) paste(text string) {
	r.app.Clipboard().SetContent(text)
	r.Chord(desktop.KeyControlLeft, fyne.KeyV)
}

func (r *rig) copied() []fumen.Page {
	pages, err := fumen.Decode(r.app.Clipboard().Content())
	require.NoError(r.TB, err)
	return pages
}

func TestTheSandboxIsEditedByKeysAndUndoneAcrossEditsAndPieces(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.router.StartGame(apptest.Seeded(engine.Sandbox))
		r.Press(fyne.KeyE, fyne.KeyDown)
		test.Type(r.Window.Canvas().Focused(), "xx.sjjjjjjl")
		r.Press(fyne.KeySpace, fyne.KeyDown, fyne.KeyDelete)
		fields := apptest.FindAll[*kit.Entry](r.Driver)
		fields[1].SetText("ｏ, i")
		fields[0].SetText("z")
		want := engine.Position{Board: "LX......../X..SJJJJJJ", Queue: "OI", Hold: "Z"}
		require.Equal(t, want, r.position())
		fields[1].SetText("oiq")
		assert.Contains(t, r.Text(), "Type up to 1000 of I, O")
		r.Tap("Mirror")
		assert.Equal(t, want.Mirrored(), r.position())
		assert.Equal(t, "S", fields[0].Text)

		saved := r.afterAKill()
		require.Len(t, saved.Unfinished(), 1)
		game, err := saved.Replay(saved.Unfinished()[0].ID)
		require.NoError(t, err)
		continued := engine.ContinueSession(game)
		defer continued.Close()
		assert.Equal(t, want.Mirrored(), continued.Position(), "a kill in the editor loses nothing")

		r.Press(fyne.KeyReturn, fyne.KeySpace)
		require.Equal(t, 1, r.view().Player.Pieces)
		r.Press(fyne.KeyU, fyne.KeyU)
		assert.Equal(t, want, r.position())
		r.Press(fyne.KeyY, fyne.KeyY)
		assert.Equal(t, 1, r.view().Player.Pieces)
		r.Press(fyne.KeyR)
		assert.Contains(t, r.Text(), "Restart?", "however young the game is")
	})
}

func TestAFingersStrokePaintsOrErasesAndIsOneStep(t *testing.T) {
	run(t, apptest.Phone(), func(r *rig) {
		r.openEditor()
		surface, board := apptest.FindAll[*widgets.Surface](r.Driver)[0], apptest.FindAll[*widgets.Board](r.Driver)[0]
		size, cell := board.Fit(board.Size())
		assert.GreaterOrEqual(t, cell, float32(22), "a finger can hit a cell")
		at := func(x float32) *mobile.TouchEvent {
			corner := fyne.NewPos((board.Size().Width-size.Width)/2, (board.Size().Height+size.Height)/2)
			return &mobile.TouchEvent{PointEvent: fyne.PointEvent{Position: corner.AddXY((x+0.6)*cell, -0.6*cell)}}
		}
		stroke := func(from, to float32) {
			surface.TouchDown(at(from))
			surface.TouchMoved(at(to))
			surface.TouchUp(at(to))
		}
		stroke(0, 8)
		assert.Equal(t, engine.Rows("XXXXXXXXX."), r.position().Board)
		stroke(4, 2)
		assert.Equal(t, engine.Rows("XX...XXXX."), r.position().Board)
		r.TapIcon(theme.ContentUndoIcon())
		assert.Equal(t, engine.Rows("XXXXXXXXX."), r.position().Board)
	})
}

func TestAPastedLinkIsSteppedThroughPlayedOnAndCopiedBack(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.router.StartGame(apptest.Seeded(engine.Sandbox))
		rows := strings.Split(slotRows, "/")
		book := fumenOf(t, fumen.Page{Board: rows[2:], Comment: "**100%** <b>"}, fumen.Page{Board: rows, Comment: "#Q=[I](T)O"})
		r.paste("see https://example.org/?" + book + ".")
		assert.Contains(t, r.Text(), "Page 1 of 2")
		assert.Contains(t, r.Text(), "**100%** <b>")
		r.Press(fyne.KeyPageDown, fyne.KeyReturn)
		require.Equal(t, engine.Position{Board: slotRows, Queue: "TO", Hold: "I"}, r.position())
		r.pressMoves("cw down*19 cw drop")
		r.Chord(desktop.KeyControlLeft, fyne.KeyC)
		assert.Equal(t, []fumen.Page{{Board: rows[:1], Comment: "#Q=[I](O)"}}, r.copied())

		r.paste(r.app.Clipboard().Content())
		assert.Equal(t, engine.Running, r.view().Phase, "a quiz starts at once")
		before := r.position()
		for text, message := range map[string]string{book[:len(book)-4]: "cut short", "hello": "holds no fumen"} {
			r.paste(text)
			assert.Contains(t, r.Text(), message)
			assert.Equal(t, before, r.position())
			r.Press(fyne.KeyReturn)
		}
	})
}

func TestAFumenFromTheCommandLineOpensInTheEditorUnlessItIsAQuiz(t *testing.T) {
	for comment, want := range map[string]bool{"a slot": false, "#Q=[](T)": true} {
		run(t, apptest.Desktop(), func(r *rig) {
			program := cli.Program{OpenWindow: func(launch cli.Launch) error {
				r.takeOver(launch)
				return nil
			}}
			require.Zero(t, program.Run([]string{"play", "sandbox", "--fumen", fumenOf(t, fumen.Page{Board: strings.Split(slotRows, "/"), Comment: comment})}))
			r.Wait(apptest.Frame)
			assert.Equal(t, engine.Rows(slotRows), r.position().Board)
			assert.Equal(t, want, r.view().Phase == engine.Running)
		})
	}
}

func TestTheFinderHoldsUpNoFrame(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.router.StartGame(apptest.Seeded(engine.Marathon).SandboxAt(engine.Position{Board: "XXXXXX....", Queue: "OI"}))
		r.Queue.Hold(true)
		r.Press(fyne.KeyF, fyne.KeyLeft)
		assert.Contains(t, r.Text(), "Looking for an all clear")
		assert.Equal(t, 1, r.view().Player.Shifts)
		r.Queue.Hold(false)
		r.Wait(apptest.Frame)
		assert.Contains(t, r.Text(), "Hold first")
		r.Press(fyne.KeyE, fyne.KeyReturn)
		assert.NotContains(t, r.Text(), "Hold first", "the pieces may have been changed")
		require.NoError(t, r.router.game.Session.Edit(engine.Position{Board: "XXXXX.....", Queue: "OOOOOO"}))
		r.Press(fyne.KeyF)
		assert.Contains(t, r.Text(), "cannot clear everything")
	})
}

func TestAPositionWithAGoalIsAPuzzleToKeep(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		r.router.StartGame(apptest.Seeded(engine.Marathon).SandboxAt(engine.Position{Board: slotRows, Queue: "T"}))
		r.Press(fyne.KeyE)
		r.Tap("Puzzle")
		assert.Contains(t, r.Text(), "cannot reach this goal")
		r.Choose("Make a T-spin double")
		assert.Contains(t, r.Text(), "It can be solved")
		r.Tap("Add to my puzzles")
		require.Len(t, r.progress().Puzzles(), 1)
		r.Tap("Try it")
		r.solve()
		r.Tap("Done")
		r.Press(fyne.KeyEscape, fyne.KeyEscape)
		assert.Equal(t, engine.Sandbox, r.router.game.Setup().Mode)
		assert.Equal(t, engine.Running, r.view().Phase)
	})
}

func TestAnyMomentOfAReplayOrAReviewOpensInTheSandboxAndCopies(t *testing.T) {
	run(t, apptest.Desktop(), func(r *rig) {
		offer := func(label string) {
			r.TapIcon(theme.MoreVerticalIcon())
			r.Tap(label)
		}
		game := apptest.Play(t, apptest.Seeded(engine.Marathon), nil)
		r.router.ShowReplay(game)
		offer("Copy the whole replay as fumen")
		assert.Len(t, r.copied(), game.Summary().Pieces)
		r.Tap("Review")
		offer("Copy the better line as fumen")
		line := r.copied()
		offer("Open in sandbox")
		assert.Equal(t, engine.Rows(strings.Join(line[0].Board, "/")), r.position().Board)

		r.router.ShowReplay(apptest.Play(t, engine.NewSetup(engine.Marathon, engine.Wide), nil))
		r.Wait(time.Minute)
		offer("Copy this position as fumen")
		assert.Contains(t, r.Text(), "only a board of 10 columns")
		r.Press(fyne.KeyReturn)
		offer("Open in sandbox")
		r.Tap("Open")
		assert.Equal(t, 15, r.view().Player.Width)
		r.Wait(time.Second)
		assert.Len(t, profile.New(r.afterAKill()).Unfinished(), 1, "it is there to continue, though unplayed")
		assert.NotEmpty(t, r.position().Board)
	})
}
