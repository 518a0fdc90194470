package review

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"minofall/app/internal/apptest"
	"minofall/app/internal/shell"
	"minofall/engine"
)

// judgedAs shows the verdict on the sample's first mistake, with a judgement in place of the coach's.
func judgedAs(r *apptest.Rig, judged engine.Retry) (chosen *[]string) {
	chosen = new([]string)
	try := Try{
		Mistake: sample(r.TB).found.Mistakes[0], Unit: engine.UnitPoints,
		Game:  apptest.Play(r.TB, apptest.Seeded(engine.Marathon), apptest.ClearLines(10)),
		Again: func() { *chosen = append(*chosen, "again") }, ShowAnswer: func() { *chosen = append(*chosen, "answer") },
	}
	apptest.Show(r, func(h *shell.Host) shell.Screen {
		verdict := NewVerdict(h, r.Profile, try)
		verdict.judged = &judged
		return struct{ shell.Screen }{verdict} // which is never opened, and so does not ask the coach
	})
	return chosen
}

func TestATryThatFallsShortIsSetBesideTheFirst(t *testing.T) {
	for grade, name := range map[engine.RetryGrade]string{
		engine.RetryBetter: "Better, but not the best", engine.RetryNoBetter: "About the same", engine.RetryWorse: "Worse",
	} {
		apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
			chosen := judgedAs(r, engine.Retry{Grade: grade, Reason: engine.CoversHoles, Count: 1, Loss: 300})
			assert.Regexp(t, `(?s)`+name+`This trycost about 300 points.*covers a hole.*First trycost about 1,400 points.*closes a slot`, r.Text())
			r.Press(fyne.KeyReturn)
			r.Tap("Show the answer")
			assert.Equal(t, []string{"again", "answer"}, *chosen)
		})
	}
}

func TestTheBestTrySaysWhatItAvoidedAndLeadsBack(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		judgedAs(r, engine.Retry{Grade: engine.RetryBest})
		assert.Contains(t, r.Text(), "That’s it!")
		assert.Contains(t, r.Text(), "Mistake avoided: Closes a T-spin slot")
		r.Press(fyne.KeyReturn)
		assert.False(t, r.IsOpen())
	})
}

func TestATryWithoutItsPieceIsNotJudged(t *testing.T) {
	apptest.Run(t, apptest.Desktop(), func(r *apptest.Rig) {
		source := sample(r.TB)
		try := Try{Mistake: source.found.Mistakes[0], Game: source.game.PracticeAfter(wellPlayed)}
		apptest.Show(r, func(h *shell.Host) *Verdict { return NewVerdict(h, r.Profile, try) })
		r.Wait(apptest.Frame)
		assert.Contains(t, r.Text(), "The game ended before the piece was placed.")
	})
}
