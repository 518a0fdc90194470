package review

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/coaching"
	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
)

// Try is a second try at a mistake, and where its verdict leads.
type Try struct {
	Mistake engine.Mistake
	Unit    engine.Unit
	// Game went on from just before the mistake.
	Game *engine.Replay

	Again, ShowAnswer func()
	// PlayOn takes up practice from just after the new placement.
	PlayOn func(from *engine.Replay)
}

// Verdict is the screen that says whether a second try was better, and why.
type Verdict struct {
	host    *shell.Host
	profile *profile.Profile
	try     Try
	// placed is nil if the game ended first, and judged until the coach has finished.
	placed *engine.Step
	judged *engine.Retry
}

// NewVerdict returns the screen of a try that has just stopped.
func NewVerdict(host *shell.Host, player *profile.Profile, try Try) *Verdict {
	v := &Verdict{host: host, profile: player, try: try}
	if steps := try.Game.PlayedLine(try.Mistake.Piece, 1); len(steps) > 0 {
		v.placed = &steps[0]
	}
	return v
}

// Open asks the coach.
func (v *Verdict) Open() {
	if v.placed == nil {
		return
	}
	v.host.NewJob().Start(func(ctx context.Context) func() {
		judged, err := v.try.Game.JudgeRetry(ctx, v.try.Mistake)
		if err != nil {
			return func() { v.host.Dialogs.Fail("Could not review the game", err) }
		}
		return func() {
			v.judged = &judged
			v.host.Reset()
		}
	})
}

// Build implements shell.Screen.
func (v *Verdict) Build(b *kit.Builder) fyne.CanvasObject {
	top := header(b, b.Say("Try again"), b.Say("Piece %d", v.try.Mistake.Piece+1), v.host.Close)
	still := stage.NewStill(b.Words, v.try.Game.Summary().Setup, v.profile.Settings())
	still.Show(&v.try.Mistake.Before, v.marks(b.Words)...)
	board := kit.Arranged(fyne.Size{}, func(r kit.Rect) { still.Place(wellRoom(r), trayWidth(r), r.Y+r.H) }, still.Objects()...)
	return frame(top, board, nil, b.Scrolling(mostWidth, kit.VBox(kit.OnPanel(v.judgement(b)...), v.choices(b))))
}

func (v *Verdict) marks(words *text.Catalogue) []stage.Mark {
	first := stage.Mark{Figure: v.try.Mistake.Played, Label: words.Say("first try"), Merit: stage.Poor}
	if v.placed == nil {
		return []stage.Mark{first}
	}
	second := markOf(words, v.placed, "this try", stage.Plain)
	if v.judged != nil && v.judged.Grade == engine.RetryBest {
		second.Merit = stage.Good
	}
	if v.isRepeat() {
		return []stage.Mark{second}
	}
	return []stage.Mark{first, second}
}

// isRepeat reports whether the piece lies just where it did the first time.
func (v *Verdict) isRepeat() bool {
	first := v.try.Mistake.Played.Points
	return !slices.ContainsFunc(v.placed.After.LastLock.Figure.Points[:], func(at engine.Point) bool { return !slices.Contains(first[:], at) })
}

func (v *Verdict) judgement(b *kit.Builder) (parts []fyne.CanvasObject) {
	say := func(words string) { parts = append(parts, kit.Unpadded(b.Paragraph(words))) }
	switch {
	case v.placed == nil:
		say(b.Say("The game ended before the piece was placed."))
		return parts
	case v.judged == nil:
		say(b.Say("The coach is looking at it."))
		return parts
	}
	grade := map[engine.RetryGrade]struct {
		name   text.Phrase
		colour fyne.ThemeColorName
	}{
		engine.RetryBest:     {"That’s it!", theme.ColorNameSuccess},
		engine.RetryBetter:   {"Better, but not the best", theme.ColorNameWarning},
		engine.RetryNoBetter: {"About the same", theme.ColorNameForeground},
		engine.RetryWorse:    {"Worse", theme.ColorNameError},
	}[v.judged.Grade]
	parts = append(parts, kit.Fitted(kit.BoldText(b.Say(grade.name), 20, grade.colour)))
	if v.judged.Grade != engine.RetryBest {
		if v.isRepeat() {
			say(b.Say("It is the same placement as before."))
		} else {
			parts = append(parts, v.fault(b, "This try", v.judged.Reason, v.judged.Count, v.judged.Loss))
		}
		first := &v.try.Mistake
		return append(parts, v.fault(b, "First try", first.Reason, first.Count, first.Loss))
	}
	say(b.Say("It is as good as the coach’s own placement."))
	say(b.Say("Mistake avoided: %s", coaching.NameReason(b.Words, v.try.Mistake.Reason)))
	return parts
}

// fault says what is wrong with one of the two tries, so that they can be compared.
func (v *Verdict) fault(b *kit.Builder, title text.Phrase, reason engine.Reason, count int, loss float64) fyne.CanvasObject {
	cost := b.Say("cost %s", coaching.Estimate(b.Words, loss, v.try.Unit))
	return kit.TightVBox(newHeading(b.Say(title), cost).object(), kit.Unpadded(b.Paragraph(coaching.Explain(b.Words, reason, count))))
}

func (v *Verdict) choices(b *kit.Builder) fyne.CanvasObject {
	again, answer := b.Button(b.Say("Try again"), v.try.Again), b.Button(b.Say("Show the answer"), v.try.ShowAnswer)
	back := b.Button(b.Say("Back to Review"), v.host.Close)
	playOn := b.Button(b.Say("Play on"), func() { v.try.PlayOn(v.try.Game.PracticeAfter(v.try.Mistake.Piece + 1)) })
	game := v.try.Game.Summary()
	playOn.SetEnabled(!game.Over && modes.Fits(game.Mode, b.Touch, v.host.Size()))
	if v.judged != nil && v.judged.Grade == engine.RetryBest {
		b.SetMain(back.As(widget.HighImportance))
	} else {
		b.SetMain(again.As(widget.HighImportance))
	}
	return kit.Tiles(120, 2, again, answer, playOn, back)
}
