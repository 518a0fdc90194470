package app

import (
	"context"
	"strings"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/look"
	"minofall/engine"
	"minofall/widgets"
)

// faultsShown caps the finesse list; the worst habits show in the first few.
const faultsShown = 8

// reviewScreen is the coach: it judges a game in the background, then shows its costliest mistakes.
type reviewScreen struct {
	still
	ui     *ui
	replay *engine.Replay
	cancel context.CancelFunc

	// judged grows on the coach's goroutine; drawn is how much of it the chart has.
	mu     sync.Mutex
	judged []float64
	drawn  int

	// report is nil until the coach has finished.
	report *engine.Report
	faults []engine.FinesseFault

	chart    *widgets.Chart
	progress *widget.ProgressBar
}

func newReviewScreen(u *ui, replay *engine.Replay) *reviewScreen {
	return &reviewScreen{ui: u, replay: replay}
}

func (r *reviewScreen) open() {
	u := r.ui
	var ctx context.Context
	ctx, r.cancel = context.WithCancel(context.Background())
	u.background(func() func() {
		report, err := r.replay.Review(ctx, func(v engine.Verdict) {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.judged = append(r.judged, float64(v.Quality))
		})
		var faults []engine.FinesseFault
		if !r.replay.Summary().Touch {
			faults = r.replay.Finesse()
		}
		return func() {
			switch {
			case ctx.Err() != nil: // the screen has closed
			case err != nil:
				u.fail(u.say("Could not review the game"), err)
			default:
				r.report, r.faults = &report, faults
				u.refresh(r)
			}
		}
	})
}

func (r *reviewScreen) close() { r.cancel() }

func (r *reviewScreen) tick(time.Time) {
	r.mu.Lock()
	judged := r.judged
	r.mu.Unlock()
	if len(judged) != r.drawn {
		r.drawn = len(judged)
		r.chart.SetSeries(r.series(judged))
		r.progress.SetValue(float64(len(judged)))
	}
}

func (r *reviewScreen) series(judged []float64) widgets.Series {
	series := widgets.Series{Values: judged, Top: 100, Length: r.replay.Summary().Pieces}
	if r.report != nil {
		for _, mistake := range r.report.Mistakes {
			series.Marks = append(series.Marks, mistake.Piece)
		}
	}
	return series
}

func (r *reviewScreen) build() fyne.CanvasObject {
	u := r.ui
	header := u.header(pageWidth, u.say("Review"))
	r.chart, r.progress, r.drawn = widgets.NewChart(), widget.NewProgressBar(), 0
	r.progress.TextFormatter = func() string { return "" } // it is unreadable on the empty part
	r.progress.Max = float64(max(r.replay.Summary().Pieces, 1))
	r.tick(time.Now())
	chart := onPanel(caption(u.say("YOUR POSITION, PIECE BY PIECE")), r.chart)
	if r.report == nil {
		return page(header, u.scrolling(pageWidth, stacked(chart, r.progress, u.newButton(u.say("Cancel"), u.pop))), nil)
	}

	accuracy := tight(centred(caption(u.say("ACCURACY"))), centred(boldText(u.words.Number(r.report.Accuracy)+"%", 40, theme.ColorNameForeground)))
	body := stacked(accuracy, chart)
	for _, mistake := range r.report.Mistakes {
		body.Add(r.mistakeCard(mistake))
	}
	if len(r.report.Mistakes) == 0 {
		body.Add(onPanel(flush(u.paragraph(u.say("No mistakes found. Well played!")))))
	}
	if len(r.faults) > 0 {
		body.Add(r.finesseCard())
	}
	return page(header, u.scrolling(pageWidth, body), nil)
}

func (r *reviewScreen) mistakeCard(m engine.Mistake) fyne.CanvasObject {
	u := r.ui
	// The empty rows above both placements are left out.
	view := m.Before
	view.Ghost, view.Height = engine.Figure{}, max(view.StackHeight+1, 6)
	for i := range m.Played.Points {
		view.Height = max(view.Height, m.Played.Points[i].Y+2, m.Better.Points[i].Y+2)
	}
	view.Height = min(view.Height, m.Before.Height)
	for y := range view.StackHeight {
		for x := range view.Width {
			view.Stack[y][x].Tint = engine.Grey // so that the piece in question stands out
		}
	}
	style := u.boardStyle()
	style.Effects = false
	option := func(name string, colour fyne.ThemeColorName, placed engine.Figure) fyne.CanvasObject {
		view.Falling = placed
		board := widgets.NewBoard(&view, style)
		board.Outline(placed)
		const cell = 14
		height := float32(view.Height+widgets.RowsAboveRim) * cell
		return tight(atLeast(fyne.NewSize(0, height), board), centred(boldText(name, 12, colour)))
	}
	better := u.say("BETTER")
	if m.BetterUsesHold {
		better = u.say("BETTER, AFTER HOLD")
	}
	return onPanel(
		caption(u.say("PIECE %d", m.Piece+1)),
		flush(u.paragraph(u.explain(m))),
		row(option(u.say("YOURS"), theme.ColorNameError, m.Played), option(better, theme.ColorNameSuccess, m.Better)),
		u.newButton(u.say("Try again from here"), func() { u.practise(r.replay.PracticeAfter(m.Piece)) }).as(widget.HighImportance),
	)
}

// explain gives a mistake's reason in plain words.
func (u *ui) explain(m engine.Mistake) string {
	switch m.Reason {
	case engine.CoversHoles:
		return u.words.Plural("It covers {{.PluralCount}} holes.", m.Count)
	case engine.BuriesHole:
		return u.say("It buries a hole that must be dug out.")
	case engine.BlocksWell:
		return u.say("It blocks the well.")
	case engine.MissesClear:
		return u.words.Plural("It misses a clear of {{.PluralCount}} lines.", m.Count)
	case engine.MissesSpin:
		return u.say("It spoils a T-spin.")
	case engine.BreaksChain:
		return u.say("It breaks your back-to-back or combo.")
	case engine.StacksHigh:
		return u.say("It stacks dangerously high.")
	case engine.TopsOut:
		return u.say("It ends the game.")
	}
	return u.say("It leaves a surface that the next pieces fit badly.")
}

func (r *reviewScreen) finesseCard() fyne.CanvasObject {
	u := r.ui
	rows := []fyne.CanvasObject{
		caption(u.say("FINESSE")),
		flush(u.paragraph(u.say("Pieces placed with more presses than needed: %d", len(r.faults)))),
	}
	for _, fault := range r.faults[:min(len(r.faults), faultsShown)] {
		piece := widgets.NewPreview(u.boardStyle())
		piece.SetFigure(atOrigin(fault.Placed))
		rows = append(rows, container.NewBorder(nil, nil, atLeast(fyne.NewSquareSize(44), piece), nil, tight(
			newText(u.say("Piece %d · your presses: %d", fault.Piece+1, fault.Presses), 12, look.ColorNameMuted),
			flush(u.paragraph(u.describeKeys(fault.Shortest))),
		)))
	}
	return onPanel(rows...)
}

// atOrigin moves a figure so that its lowest and leftmost cells are at 0.
func atOrigin(figure engine.Figure) engine.Figure {
	corner := figure.Points[0]
	for _, at := range figure.Points {
		corner = engine.Point{X: min(corner.X, at.X), Y: min(corner.Y, at.Y)}
	}
	for i, at := range figure.Points {
		figure.Points[i] = engine.Point{X: at.X - corner.X, Y: at.Y - corner.Y}
	}
	return figure
}

func (u *ui) describeKeys(strokes []engine.Keystroke) string {
	names := map[engine.Button]string{
		engine.Left: "←", engine.Right: "→", engine.TurnHalf: u.say("half turn"),
		engine.TurnClockwise: u.say("clockwise"), engine.TurnAnticlockwise: u.say("anticlockwise"),
	}
	var steps []string
	for _, stroke := range strokes {
		step := names[stroke.Button]
		if stroke.Held {
			step = u.say("%s to the wall", step)
		}
		steps = append(steps, step)
	}
	return u.say("Shorter: %s", strings.Join(append(steps, u.say("drop")), ", "))
}
