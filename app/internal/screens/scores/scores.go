// Package scores is everyone's high-score tables and history, and the current player's progress.
package scores

import (
	"context"
	"io"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/kit"
	"minofall/app/internal/look"
	"minofall/app/internal/modes"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// Store is where the games are.
type Store interface {
	modes.Matches
	Top(engine.Category) []storage.Record
	Best(engine.Category) (storage.Record, bool)
	LocalStreak(now time.Time) int
	Pairs() []storage.Pair
	History() []storage.Record
	Delete(storage.GameID)
}

// Navigator is where Scores leads.
type Navigator interface {
	// ShowGame calls onDelete if the player deletes the game.
	ShowGame(game storage.Record, onDelete func())
	OpenReplayFile()
}

type tab uint8

const (
	topTenTab tab = iota
	historyTab
	progressTab
)

// Screen is Scores.
type Screen struct {
	host    *shell.Host
	nav     Navigator
	store   Store
	kept    *storage.Reviews
	profile *profile.Profile
	names   modes.Names

	tab tab
	// table is the kind of game whose top ten is shown.
	table  engine.Setup
	filter historyFilter
	latest *Latest

	// history is every game, newest first, once it has loaded.
	history []storage.Record
	reviews map[storage.GameID]storage.Review
	loaded  bool
	loading *shell.Job
	rows    *kit.List
	// scrolled is where the list was when a game was opened from it.
	scrolled float32
	// revealRow is the row of the game just played, until it has been scrolled to.
	revealRow int
}

// Latest is the game that was last played in this window, which is marked wherever
// it shows. Its zero value is none.
type Latest struct {
	Setup engine.Setup
	// Record is nil until the game has ended, and again once it is deleted.
	Record *storage.Record
}

// New returns Scores, on the table of the latest game, or else of the mode that was started last.
func New(host *shell.Host, nav Navigator, store Store, kept *storage.Reviews, player *profile.Profile, latest *Latest) *Screen {
	s := &Screen{
		host: host, nav: nav, store: store, kept: kept, profile: player, names: modes.NamesIn(host.Words),
		latest: latest, loading: host.NewJob(),
	}
	for _, s.table = range []engine.Setup{latest.Setup, player.SetupFor(player.Settings().Memory.Mode), player.SetupFor(modes.Main)} {
		if s.table.Mode.Ranking() != engine.Unranked {
			break
		}
	}
	return s
}

// Open loads the history, which may wait for the disk.
func (s *Screen) Open() {
	s.loading.Start(func(context.Context) func() {
		history := s.store.History()
		s.kept.All() // so that it no longer waits for the disk
		return func() {
			s.history, s.loaded = history, true
			if s.tab != topTenTab {
				s.host.Refresh()
			}
		}
	})
}

func (s *Screen) delete(id storage.GameID) {
	s.store.Delete(id)
	if s.isJustPlayed(id) {
		s.latest.Record = nil
	}
	if !s.loaded {
		s.Open() // the history that is on its way may still hold the game
	}
	s.history = slices.DeleteFunc(slices.Clone(s.history), func(r storage.Record) bool { return r.ID == id })
}

func (s *Screen) isJustPlayed(id storage.GameID) bool {
	return s.latest.Record != nil && s.latest.Record.ID == id
}

func (s *Screen) export() {
	s.host.Dialogs.SaveFile("minofall-scores.csv", func(w io.Writer) error { return storage.WriteCSV(w, s.store.History()) })
}

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	if s.loaded && s.tab != topTenTab {
		s.reviews = s.kept.All() // a game that was opened from here may have been reviewed since
	}
	header := b.Header(kit.WidePageWidth, b.Say("Scores"), s.host.Close,
		b.IconButton(theme.FolderOpenIcon(), s.nav.OpenReplayFile), b.Button(b.Say("Export CSV"), s.export))
	name := func(t tab) string { return b.Say([...]text.Phrase{"Top ten", "History", "Progress"}[t]) }
	tabs := kit.Tabs(b, []tab{topTenTab, historyTab, progressTab}, name, s.tab, func(chosen tab) {
		s.tab = chosen
		s.host.Reset()
	})

	var choices, body fyne.CanvasObject
	switch s.tab {
	case topTenTab:
		choices = s.tableChoices(b)
		if s.table.IsDuel() {
			body = s.pairs(b)
		} else {
			body = s.topTen(b)
		}
	case historyTab:
		choices = kit.Tiles(choiceWidth, 3, append(s.filterChoices(b), s.orderChoice(b))...)
		body = s.gameList(b, s.filter.apply(s.history), nil)
	case progressTab:
		choices = kit.Row(s.filterChoices(b)...)
		body = s.progress(b)
	}
	return kit.Frame(kit.TightVBox(header, kit.Column(kit.WidePageWidth, kit.VBox(tabs, choices, kit.TightVBox()))), body, nil)
}

func (s *Screen) emptyNotice(b *kit.Builder) fyne.CanvasObject {
	message := b.Say("No games here yet")
	if s.tab != topTenTab && !s.loaded {
		message = b.Say("Loading…")
	}
	return container.NewCenter(kit.Text(message, 16, look.ColorNameMuted))
}
