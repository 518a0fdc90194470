package app

import (
	"minofall/app/internal/coaching"
	"minofall/app/internal/screens/play"
	"minofall/app/internal/screens/replay"
	"minofall/app/internal/screens/review"
	"minofall/app/internal/shell"
	"minofall/engine"
)

// reviewRouter is the router for the screens about one game, which share its review.
type reviewRouter struct {
	*router
	review *coaching.Review
}

// WatchGame implements result.Navigator.
func (r reviewRouter) WatchGame() {
	r.showViewer(replay.Config{Replay: r.review.Game(), Practise: r.PlayAgain, ShowReview: r.ReviewGame})
}

// ReviewGame implements result.Navigator.
func (r reviewRouter) ReviewGame() {
	r.shell.Push(reviewRoute, func(h *shell.Host) shell.Screen { return review.New(h, seatRouter{r, h}, r.profile, r.review) })
}

// seatRouter is the router of one Review screen, whose place another seat's may take.
type seatRouter struct {
	reviewRouter
	showing *shell.Host
}

// ReviewSeat implements review.Navigator.
func (r seatRouter) ReviewSeat(seat engine.Seat) {
	r.showing.Dismiss()
	reviewRouter{r.router, r.review.ForSeat(seat)}.ReviewGame()
}

// TryAgain implements review.Navigator.
func (r reviewRouter) TryAgain(m engine.Mistake, showAnswer func()) {
	(&retryRouter{reviewRouter: r, mistake: m, showAnswer: showAnswer}).start()
}

// AddPuzzle implements review.Navigator. It goes to the current player, whoever made the mistake.
func (r reviewRouter) AddPuzzle(m engine.Mistake) { r.review.AddPuzzle(m, r.profile.Practice()) }

// retryRouter leads from each try at a mistake to its verdict and back, one taking the other's place over Review.
type retryRouter struct {
	reviewRouter
	mistake    engine.Mistake
	showAnswer func()
	// showing is the try or its verdict.
	showing *shell.Host
}

func (r *retryRouter) start() {
	session := engine.ContinueSession(r.review.Game().PracticeAfter(r.mistake.Piece))
	r.showing = r.pushGame(play.Config{Session: session, Attempt: &play.Attempt{Done: r.showVerdict}, Nav: r})
	r.game.Resume()
}

func (r *retryRouter) again() {
	r.showing.Dismiss()
	r.start()
}

// Restart implements play.Navigator.
func (r *retryRouter) Restart(*engine.Replay) { r.again() }

// PlayAgain implements play.Navigator.
func (r *retryRouter) PlayAgain(*engine.Replay) { r.again() }

func (r *retryRouter) showVerdict(game *engine.Replay) {
	r.showing.Dismiss()
	r.shell.Push(verdictRoute, func(h *shell.Host) shell.Screen {
		r.showing = h
		return review.NewVerdict(h, r.profile, review.Try{
			Mistake: r.mistake, Unit: r.review.Findings().Unit, Game: game, Again: r.again, PlayOn: r.router.PlayAgain,
			ShowAnswer: func() {
				h.Close()
				r.showAnswer()
			},
		})
	})
}
