// Package review is the coach's screen: a game's accuracy, mistakes and finesse.
package review

import (
	"context"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/widgets"
)

// Screen judges a game in the background, then shows its costliest mistakes.
type Screen struct {
	host     *shell.Host
	profile  *profile.Profile
	replay   *engine.Replay
	practise func(from *engine.Replay)

	// judged grows on the coach's goroutine; drawn is how much of it the chart has.
	mu     sync.Mutex
	judged []float64
	drawn  int

	working bool
	// report is nil until the coach has finished.
	report *engine.Report
	faults []engine.FinesseFault

	chart    *widgets.Chart
	progress *widget.ProgressBar
}

// New returns the review of a game. Try again calls practise with the game up to a mistake.
func New(host *shell.Host, player *profile.Profile, replay *engine.Replay, practise func(from *engine.Replay)) *Screen {
	return &Screen{host: host, profile: player, replay: replay, practise: practise}
}

// Open sets the coach to work, until it has finished or the screen closes.
func (s *Screen) Open() {
	s.working = true
	s.host.NewJob().Start(func(ctx context.Context) func() {
		report, err := s.replay.Review(ctx, func(v engine.Verdict) {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.judged = append(s.judged, float64(v.Quality))
		})
		var faults []engine.FinesseFault
		if err == nil {
			faults, err = s.replay.FinesseContext(ctx)
		}
		if err != nil {
			return func() {
				s.working = false
				s.host.Dialogs.Fail("Could not review the game", err)
			}
		}
		return func() {
			s.working, s.report, s.faults = false, &report, faults
			s.host.Refresh()
		}
	})
}

// Tick draws the verdicts that have come in.
func (s *Screen) Tick(time.Time) {
	s.mu.Lock()
	judged := s.judged
	s.mu.Unlock()
	if len(judged) != s.drawn {
		s.drawn = len(judged)
		s.chart.SetSeries(s.series(judged))
		s.progress.SetValue(float64(len(judged)))
	}
}

// Pace implements shell.Paced.
func (s *Screen) Pace() shell.Pace { return shell.SteadyIf(s.working) }

func (s *Screen) series(judged []float64) widgets.Series {
	series := widgets.Series{Values: judged, Top: 100, Length: s.replay.Summary().Pieces}
	if s.report != nil {
		for _, mistake := range s.report.Mistakes {
			series.Marks = append(series.Marks, mistake.Piece)
		}
	}
	return series
}

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	header := b.Header(kit.PageWidth, b.Say("Review"), s.host.Close)
	s.chart, s.progress, s.drawn = widgets.NewChart(), widget.NewProgressBar(), 0
	s.progress.TextFormatter = func() string { return "" } // it is unreadable on the empty part
	s.progress.Max = float64(max(s.replay.Summary().Pieces, 1))
	s.Tick(time.Now())
	chart := kit.OnPanel(kit.Caption(b.Say("YOUR POSITION, PIECE BY PIECE")), s.chart)
	if s.report == nil {
		return kit.Frame(header, b.Scrolling(kit.PageWidth, kit.VBox(chart, s.progress, b.Button(b.Say("Cancel"), s.host.Close))), nil)
	}

	accuracy := kit.TightVBox(kit.Centred(kit.Caption(b.Say("ACCURACY"))), kit.Centred(kit.BoldText(b.Words.Percent(float64(s.report.Accuracy)/100), 40, theme.ColorNameForeground)))
	body := kit.VBox(accuracy, chart)
	for _, mistake := range s.report.Mistakes {
		body.Add(s.mistakeCard(b, mistake))
	}
	if len(s.report.Mistakes) == 0 {
		body.Add(kit.OnPanel(kit.Unpadded(b.Paragraph(b.Say("No mistakes found. Well played!")))))
	}
	if len(s.faults) > 0 {
		body.Add(s.finesseCard(b))
	}
	return kit.Frame(header, b.Scrolling(kit.PageWidth, body), nil)
}
