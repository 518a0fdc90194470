// Package result shows a game that has just ended, or one from the history.
package result

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/shell"
	"minofall/app/internal/sound"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// Navigator is where a result leads.
type Navigator interface {
	ShowHome()
	ShowReplay(*engine.Replay)
	ShowReview(*engine.Replay)
}

// Game is a game in the history.
type Game struct {
	Record storage.Record
	// Replay is nil if its file could not be read.
	Replay *engine.Replay
}

// JustPlayed is what the result of a game that has just ended needs besides.
type JustPlayed struct {
	// Table is the top ten that the game competed for.
	Table     []storage.Record
	PlayAgain func()
	Keymap    *input.Keymap
	Sound     *sound.Player
}

// Screen shows a game's result.
type Screen struct {
	Game
	host *shell.Host
	nav  Navigator

	// One of played and onDelete is set.
	played   *JustPlayed
	onDelete func()
	// place is the game's rank in the top ten, or 0.
	place int
	guard mashGuard

	// analysis is nil until the game has been simulated.
	analysis *analysis
}

type analysis struct {
	heights []float64
	faults  int
}

// New returns the result of a game that has just ended.
func New(host *shell.Host, nav Navigator, game Game, played JustPlayed) *Screen {
	s := &Screen{Game: game, host: host, nav: nav, played: &played}
	if ranking := game.Record.Mode.Ranking(); ranking == engine.ByScore || ranking == engine.ByTime {
		s.place = 1 + slices.IndexFunc(played.Table, func(top storage.Record) bool { return top.ID == game.Record.ID })
	}
	return s
}

// NewFromHistory returns the result of an earlier game, which the player may delete.
func NewFromHistory(host *shell.Host, nav Navigator, game Game, onDelete func()) *Screen {
	return &Screen{Game: game, host: host, nav: nav, onDelete: onDelete}
}

// isRecord spares the cheer for a table's first game, if that cleared nothing.
func (s *Screen) isRecord() bool {
	return s.place == 1 && (s.Record.Lines > 0 || len(s.played.Table) > 1)
}

// Open implements shell.Opener.
func (s *Screen) Open() {
	if s.played != nil {
		s.guard = newMashGuard(!s.host.Device.Touch)
	}
	if s.isRecord() {
		s.played.Sound.Play(sound.Win)
	}
	if s.Replay == nil {
		return
	}
	s.host.NewJob().Start(func(ctx context.Context) func() {
		found, err := analyse(ctx, s.Replay)
		return func() {
			if err != nil {
				s.host.Dialogs.Fail("Could not review the game", err)
			}
			s.analysis = found
			s.host.Refresh()
		}
	})
}

func analyse(ctx context.Context, game *engine.Replay) (*analysis, error) {
	faults, err := game.FinesseContext(ctx)
	if err != nil {
		return nil, err
	}
	heights, err := game.StackHeightsContext(ctx)
	if err != nil {
		return nil, err
	}
	found := &analysis{faults: len(faults), heights: []float64{0}}
	for _, height := range heights {
		found.heights = append(found.heights, float64(height))
	}
	return found, nil
}

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	var top fyne.CanvasObject
	if s.played == nil {
		top = b.Header(kit.PageWidth, text.Date(s.Record.Date), s.host.Close)
	}
	body := kit.VBox(s.headline(b), kit.OnPanel(kit.Tiles(88, 4, s.figures(b)...)), s.chart(b), kit.OnPanel(kit.Tiles(88, 4, s.clears(b)...)))
	if modes.DescribeRules(s.Record.Rules).PieceStats {
		body.Objects = slices.Insert(body.Objects, 2, s.pieceStats(b))
	}
	list, foot := b.Scrolling(kit.PageWidth, body), kit.Column(kit.PageWidth, kit.Padded(kit.Gap, 0, s.buttons(b)))
	return kit.Frame(top, kit.Compact(nil, list, foot), nil)
}

func (s *Screen) buttons(b *kit.Builder) fyne.CanvasObject {
	// A thumb that is still tapping must not press what appears beneath it.
	guarded := func(do func()) func() {
		return func() {
			if !b.Touch || !s.guard.blocks() {
				do()
			}
		}
	}
	watch := b.Button(b.Say("Replay"), guarded(func() { s.nav.ShowReplay(s.Replay) }))
	review := b.Button(b.Say("Review"), guarded(func() { s.nav.ShowReview(s.Replay) }))
	watch.SetEnabled(s.Replay != nil)
	review.SetEnabled(s.Replay != nil)
	if s.played == nil {
		b.SetMain(watch.As(widget.HighImportance))
		return kit.Row(watch, review, b.Button(b.Say("Delete"), s.askDelete))
	}
	again := b.MainButton(b.Say("Play again"), guarded(s.played.PlayAgain))
	return kit.Tiles(120, 4, again, b.Button(b.Say("Home"), guarded(s.nav.ShowHome)), watch, review)
}

func (s *Screen) askDelete() {
	s.host.Dialogs.Confirm("Delete this game?", "Its score and its replay will be gone for good.", "Delete", func() {
		s.onDelete()
		s.host.Close()
	})
}

// InPlay implements shell.Playable: keys that are still being mashed are the game's.
func (s *Screen) InPlay() bool { return s.guard.isUp() }

// KeyDown takes Restart, and the game's other keys while they are being mashed.
func (s *Screen) KeyDown(key storage.Key) bool {
	if s.played == nil {
		return false
	}
	action := s.played.Keymap.ActionOf(key)
	restart := action == storage.ActionRestart
	if quick := restart && modes.Describe(s.Record.Mode).QuickRestart; action != "" && !quick && s.guard.blocks() {
		return true
	}
	if restart {
		s.played.PlayAgain()
	}
	return restart
}
