// Package home is the first screen: the unfinished game, the modes, the chosen one's options, and the way to all else.
package home

import (
	"cmp"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/engine"
	"minofall/storage"
)

// Store is where Home finds the bests.
type Store interface {
	modes.Matches
	Top(engine.Category) []storage.Record
	Best(engine.Category) (storage.Record, bool)
	LocalStreak(now time.Time) int
	Pair([2]engine.Player) storage.Pair
}

// Navigator is where Home leads.
type Navigator interface {
	OfferGame(engine.Setup)
	ContinueGame(storage.GameID)
	ShowPlayers()
	ShowScores()
	ShowSettings()
	ShowHelp()
	ShowMenu()
}

// Practice is the cards that lead to exercises, which are no modes.
type Practice interface {
	ShowPuzzles()
	ShowOpeners()
	StartFinesse()
	DuePuzzles() int
}

// Matches is where the options of a duel and of a race lead.
type Matches interface {
	ShowSeats([2]engine.Player)
	RaceGame(storage.GameID)
}

// Screen is Home.
type Screen struct {
	host     *shell.Host
	nav      Navigator
	practice Practice
	matches  Matches
	store    Store
	profile  *profile.Profile
	names    modes.Names

	// picked is the mode whose card was last tapped or focused, or "" for the one last played.
	picked engine.Mode
	// sheetOpen has a narrow window show the chosen mode over the cards.
	sheetOpen bool
	// seed is as it was typed, for a mode that takes one here.
	seed string
	// setupName is the set-up that was last chosen or kept, as two may have the same options.
	setupName string

	// The rest is of the last build.
	page  *kit.Page
	shape shape
	// day is the day of the year, on which the puzzles that are due and the streak depend.
	day   int
	cards map[engine.Mode]*kit.Button
	// details is the chosen mode's options and Play, or nil while they do not show.
	details    *fyne.Container
	playButton *kit.Button
	// keysNote is nil where there is no keyboard, or no room.
	keysNote *canvas.Text
}

// New returns Home.
func New(host *shell.Host, nav Navigator, practice Practice, matches Matches, store Store, player *profile.Profile) *Screen {
	return &Screen{host: host, nav: nav, practice: practice, matches: matches, store: store, profile: player, names: modes.NamesIn(host.Words)}
}

func (s *Screen) chosen() engine.Mode {
	if mode := cmp.Or(s.picked, s.profile.Settings().Memory.Mode); offered(s.host, mode) {
		return mode
	}
	return modes.Main
}

func offered(host *shell.Host, mode engine.Mode) bool {
	return modes.Fits(mode, host.Device.Touch, host.Size())
}

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	s.page, s.shape, s.cards, s.details = b.Page(), shapeOf(s.host.Size()), map[engine.Mode]*kit.Button{}, nil
	s.keysNote, s.day = nil, time.Now().YearDay()
	if s.shape == narrow {
		return s.narrowPage(b)
	}
	return s.widePage(b)
}

// Tick follows the window's shape, the date, and the focus from card to card.
func (s *Screen) Tick(now time.Time) {
	stale := shapeOf(s.host.Size()) != s.shape || now.YearDay() != s.day
	for mode, card := range s.cards {
		if s.page.Focused() == card && mode != s.chosen() {
			s.picked, stale = mode, true
		}
	}
	if s.details != nil && s.page.HasFocusIn(s.details) {
		s.page.SetMain(s.playButton) // for Enter, which a drop-down has no use for
	}
	if s.keysNote != nil {
		kit.SetShown(s.details, s.keysNote, s.page.Focused() == s.cards[s.chosen()])
	}
	if stale {
		s.host.Refresh()
	}
}

// tapCard shows a mode's options, or plays it if they are showing.
func (s *Screen) tapCard(mode engine.Mode) {
	switch {
	case s.shape == narrow:
		s.picked, s.sheetOpen = mode, true
		s.host.Refresh()
		s.page.FocusMain()
	case mode == s.chosen():
		s.play(mode)
	default:
		s.picked = mode
		s.host.Refresh()
		s.page.Focus(s.cards[mode])
	}
}

func (s *Screen) play(mode engine.Mode) {
	setup, ok := s.withSeed(s.profile.SetupFor(mode), "Could not start the game")
	if !ok {
		return
	}
	s.picked = mode
	s.closeSheet()
	s.nav.OfferGame(setup)
}

func (s *Screen) showsSheet() bool { return s.sheetOpen && s.shape == narrow }

func (s *Screen) closeSheet() {
	if s.sheetOpen {
		s.sheetOpen = false
		s.host.Refresh()
	}
}

// Back closes the sheet, or takes the focus from the options back to their card.
func (s *Screen) Back() bool {
	wasOpen := s.showsSheet()
	s.closeSheet()
	s.page.Focus(s.cards[s.chosen()])
	return wasOpen
}
