// Package review is the coach's screens: a game's mistakes and best moments on one
// board, and the verdict on a second try at a mistake.
package review

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"minofall/app/internal/coaching"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// stepTime is how long each step shows while a line plays itself.
const stepTime = 1100 * time.Millisecond

// Source is the coach's work on a game. *coaching.Review is one.
type Source interface {
	Game() *engine.Replay
	Start() (started bool)
	Stop()
	Qualities() []float64
	Findings() *coaching.Findings
}

// Navigator is where a review leads.
type Navigator interface {
	// TryAgain deals a mistake's pieces again, over this screen. It calls showAnswer if the player comes back for that.
	TryAgain(m engine.Mistake, showAnswer func())
	AddPuzzle(engine.Mistake)
	OpenSandbox(engine.Setup)
	// ReviewSeat puts the review of a duel's seat in this one's place.
	ReviewSeat(engine.Seat)
}

// topic is a card: the index of a mistake, or one of these.
type topic int

const (
	noTopic topic = -1 - iota
	wentWellTopic
	finesseTopic
)

// Screen is Review.
type Screen struct {
	host    *shell.Host
	nav     Navigator
	profile *profile.Profile
	source  Source
	// started is set if the coach is at work for this screen alone.
	started bool

	// found is nil until the coach has finished.
	found *coaching.Findings
	open  topic
	walk  walk
	// nextStepAt is set while a line plays itself.
	nextStepAt time.Time

	page    *kit.Page
	viewer  *viewer
	waiting *waiting
	chart   *kit.Timeline
	// keepsArrows is the parts of the page in which Left and Right do not step.
	keepsArrows []fyne.CanvasObject
	lineButtons map[route]choosable
	// openCard may be nil. It is scrolled to whenever the window's size is not revealedIn.
	openCard   fyne.CanvasObject
	revealedIn fyne.Size
}

// New returns the review of a game, which may be under way or finished.
func New(host *shell.Host, nav Navigator, player *profile.Profile, source Source) *Screen {
	return &Screen{host: host, nav: nav, profile: player, source: source, open: noTopic}
}

// Close stops the coach, unless a screen beneath is waiting for it too.
func (s *Screen) Close() {
	if s.started {
		s.source.Stop()
	}
}

// takeFindings opens the first card, once there are any.
func (s *Screen) takeFindings() {
	if s.found = s.source.Findings(); s.found == nil {
		return
	}
	switch {
	case len(s.found.Mistakes) > 0:
		s.turnTo(0)
	case s.wentWell():
		s.turnTo(wentWellTopic)
	default:
		s.walk = walkThrough(s.source.Game(), 0)
	}
}

// turnTo opens a card, and puts its subject on the board.
func (s *Screen) turnTo(card topic) {
	s.open, s.nextStepAt = card, time.Time{}
	switch game := s.source.Game(); card {
	case wentWellTopic:
		s.walk = walkThrough(game, s.found.BestMoment.Number-1)
	case finesseTopic:
		s.walk = walkThrough(game, s.found.Faults[0].Piece)
	default:
		s.walk = walkBetter(game, &s.found.Mistakes[card], s.found.BetterLines[card])
	}
}

// choose is a press on a closed card.
func (s *Screen) choose(card topic) {
	s.turnTo(card)
	s.host.Refresh()
	s.page.FocusMain()
}

// pick is a choice on the chart: a mistake opens its card, and any other piece shows as it was played.
func (s *Screen) pick(piece int) {
	before := s.open
	if i := slices.IndexFunc(s.found.Mistakes, func(m engine.Mistake) bool { return m.Piece == piece }); i >= 0 {
		s.turnTo(topic(i))
	} else {
		s.open = noTopic
		s.showPiece(piece)
	}
	if s.open != before {
		s.host.Refresh()
	} else {
		s.draw()
	}
}

func (s *Screen) showPiece(piece int) {
	s.walk, s.nextStepAt = walkThrough(s.source.Game(), piece), time.Time{}
	s.draw()
}

// follow starts one of the open mistake's lines, which plays itself unless the player has asked for less motion.
func (s *Screen) follow(line route) {
	s.turnTo(s.open)
	if line == playedLine {
		s.walk = s.walk.asPlayed()
	}
	if !s.profile.Settings().ReduceMotion {
		s.nextStepAt = time.Now().Add(stepTime)
	}
	s.draw()
	s.page.Focus(s.viewer.forward)
}

func (s *Screen) step(by int) {
	s.nextStepAt = time.Time{}
	s.walk.move(by)
	s.draw()
}

// draw brings what changes from step to step up to date.
func (s *Screen) draw() {
	s.viewer.show(&s.walk, s.found)
	s.chart.SetCursor(s.walk.piece())
	for line, button := range s.lineButtons {
		button.markChosen(line == s.walk.route)
	}
}

func (s *Screen) tryAgain() {
	s.nav.TryAgain(s.found.Mistakes[s.open], func() { s.follow(betterLine) })
}

// Tick implements shell.Ticker.
func (s *Screen) Tick(now time.Time) {
	switch {
	case s.found == nil && s.source.Findings() == nil:
		s.waiting.show(s.source.Qualities())
	case s.found == nil:
		s.host.Reset()
	case !s.nextStepAt.IsZero() && !now.Before(s.nextStepAt):
		if s.step(1); s.walk.canMove(1) {
			s.nextStepAt = now.Add(stepTime)
		}
	}
	if s.openCard != nil && s.revealedIn != s.host.Size() {
		s.page.Reveal(s.openCard)
		s.revealedIn = s.host.Size()
	}
}

// Pace implements shell.Paced.
func (s *Screen) Pace() shell.Pace { return shell.SteadyIf(s.found == nil || !s.nextStepAt.IsZero()) }

// Suspend implements shell.Suspender.
func (s *Screen) Suspend() { s.nextStepAt = time.Time{} }

// KeyDown steps with Left and Right, except where those have a use of their own.
func (s *Screen) KeyDown(key storage.Key) bool {
	by, isArrow := map[storage.Key]int{keyboard.Left: -1, keyboard.Right: 1}[key]
	if !isArrow || s.found == nil || slices.ContainsFunc(s.keepsArrows, s.page.HasFocusIn) {
		return false
	}
	s.step(by)
	return true
}
