package review

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/coaching"
	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
)

// viewer is the board, with the buttons that step it and the figures of the step.
type viewer struct {
	root  *fyne.Container
	words *text.Catalogue
	still *stage.Still

	back, forward       *kit.Button
	place, clear, total gauge
}

// gauge is a value under its caption.
type gauge struct{ caption, value *canvas.Text }

func newGauge() gauge {
	return gauge{kit.BoldText("", 1, look.ColorNameMuted), kit.BoldText("", 1, theme.ColorNameForeground)}
}

func (g gauge) set(caption, value string) {
	kit.SetText(g.caption, caption)
	kit.SetText(g.value, value)
}

func (g gauge) arrange(r kit.Rect, align fyne.TextAlign) {
	r = r.Centre(r.W, gaugeHeight)
	r.CutTop(15).PlaceText(g.caption, align)
	r.PlaceText(g.value, align)
}

// newViewer shows an empty well. It has no buttons until the coach has finished, and step is given.
func newViewer(b *kit.Builder, still *stage.Still, step func(by int)) *viewer {
	v := &viewer{
		words: b.Words, still: still, place: newGauge(), clear: newGauge(), total: newGauge(),
		back:    b.IconButton(theme.NavigateBackIcon(), func() { step(-1) }),
		forward: b.IconButton(theme.NavigateNextIcon(), func() { step(1) }),
	}
	objects := still.Objects()
	if step != nil {
		objects = append(objects, v.back, v.forward)
	}
	for _, g := range []gauge{v.place, v.clear, v.total} {
		objects = append(objects, g.caption, g.value)
	}
	v.root = kit.Arranged(fyne.Size{}, v.arrange, objects...)
	return v
}

func (v *viewer) show(w *walk, found *coaching.Findings) {
	dim(v.back, !w.canMove(-1))
	dim(v.forward, !w.canMove(1))
	step := w.step()
	if step == nil {
		return
	}
	v.still.Show(&step.Before, v.marks(w, step, found)...)
	if w.route == wholeGame {
		v.place.set(v.words.Say("AS PLAYED"), v.words.Say("piece %d of %d", w.at+1, w.length))
	} else {
		name := map[route]text.Phrase{betterLine: "BETTER LINE", playedLine: "AS PLAYED"}[w.route]
		v.place.set(v.words.Say(name), v.words.Say("step %d of %d", w.at+1, w.length))
	}
	v.clear.set(v.words.Say("CLEARS"), cmp.Or(stage.NameClear(v.words, step.After.LastLock.Clear), text.NoValue))
	score, lines, sent := w.earned(step)
	v.total.set(v.words.Say("SO FAR"), coaching.Earned(v.words, found.Unit, score, lines, sent))
	v.arrange(kit.Rect{W: v.root.Size().Width, H: v.root.Size().Height}) // which fits the new texts
}

// dim flattens a button that has nowhere to go. Disabling it would lose the focus.
func dim(button *kit.Button, dimmed bool) {
	importance := widget.MediumImportance
	if dimmed {
		importance = widget.LowImportance
	}
	if button.Importance != importance {
		button.As(importance).Refresh()
	}
}

// marks outlines the step's placement. A line's first step has the other line's beside it.
func (v *viewer) marks(w *walk, step *engine.Step, found *coaching.Findings) []stage.Mark {
	if w.route != wholeGame && w.at == 0 {
		yours := stage.Mark{Figure: w.mistake.Played, Label: v.words.Say("yours"), Merit: stage.Poor}
		if played := w.game.PlayedLine(w.mistake.Piece, 1); len(played) > 0 {
			yours.Label = afterHold(v.words, "yours", played[0].UsesHold)
		}
		better := stage.Mark{Figure: w.mistake.Better, Label: afterHold(v.words, "better", w.mistake.BetterUsesHold), Merit: stage.Good}
		if w.route == betterLine {
			better.Clears = step.After.LastLock.Rows
		} else {
			yours.Clears = step.After.LastLock.Rows
		}
		return []stage.Mark{yours, better}
	}
	isMistake := slices.ContainsFunc(found.Mistakes, func(m engine.Mistake) bool { return m.Piece == w.piece() })
	switch {
	case w.route == betterLine:
		return []stage.Mark{markOf(v.words, step, "better", stage.Good)}
	case isMistake:
		return []stage.Mark{markOf(v.words, step, "yours", stage.Poor)}
	case w.piece()+1 == found.BestMoment.Number:
		return []stage.Mark{markOf(v.words, step, "best moment", stage.Good)}
	}
	return []stage.Mark{markOf(v.words, step, "yours", stage.Plain)}
}

func markOf(words *text.Catalogue, step *engine.Step, name text.Phrase, merit stage.Merit) stage.Mark {
	lock := &step.After.LastLock
	return stage.Mark{Figure: lock.Figure, Label: afterHold(words, name, step.UsesHold), Merit: merit, Clears: lock.Rows}
}

func afterHold(words *text.Catalogue, name text.Phrase, usesHold bool) string {
	if usesHold {
		return words.Say("%s, with hold", words.Say(name))
	}
	return words.Say(name)
}
