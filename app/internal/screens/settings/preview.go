package settings

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/input"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// handlingPreview is a small live game, for feeling the handling. It is never saved.
type handlingPreview struct {
	root    *fyne.Container
	page    *kit.Page
	words   *text.Catalogue
	profile *profile.Profile
	presses *input.Presses

	session *engine.Session
	view    engine.View
	board   *widgets.Board
	keys    *input.Keys
	buttons *input.ScreenButtons
	// toggle gives the keys to the board and takes them back. A phone shows the buttons instead.
	toggle  *kit.Button
	running bool
	// invitation and wayOut are the toggle's labels.
	invitation, wayOut text.Phrase
}

func newHandlingPreview(b *kit.Builder, player *profile.Profile, presses *input.Presses) *handlingPreview {
	p := &handlingPreview{page: b.Page(), words: b.Words, profile: player, presses: presses}
	// Only the player's hand counts here: the page has no room for larger or higher buttons.
	p.buttons = input.NewScreenButtons(b.Words, engine.Modern.Traits(), storage.Settings{LeftHanded: player.Settings().LeftHanded})
	p.buttons.Piece, p.buttons.LosesLifts = func() int { return p.view.Board(engine.FirstSeat).Pieces }, true
	p.newGame()
	p.board = widgets.NewBoard(p.view.Board(engine.FirstSeat), stage.BoardStyle(player.Settings()))
	p.invitation, p.wayOut = "Try it with your keys", "Stop (Esc)"
	if b.OnPad() {
		p.invitation, p.wayOut = "Try it", "Stop (Start)"
	}
	p.toggle = b.Button(b.Say(p.invitation), func() {
		if p.running {
			p.stop()
		} else {
			p.start()
		}
	})
	var controls fyne.CanvasObject = p.toggle
	if b.Touch {
		controls = p.touchControls()
	}
	p.root = kit.OnPanel(kit.Caption(b.Say("TRY IT")), kit.AtLeast(fyne.NewSize(0, 260), p.board), controls)
	return p
}

func (p *handlingPreview) touchControls() fyne.CanvasObject {
	surface := widgets.NewSurface(func(event widgets.Touch) {
		if event.Phase == widgets.TouchBegan {
			p.start()
		}
		p.buttons.Read(event, time.Now())
	})
	return kit.Arranged(fyne.NewSize(0, 2*(kit.Fingertip+kit.Gap)+kit.Gap), func(r kit.Rect) {
		r.Place(surface)
		p.buttons.Arrange(r, true)
	}, append(p.buttons.Objects(), surface)...)
}

// newGame makes a paused game on a short board.
func (p *handlingPreview) newGame() {
	setup := engine.NewSetup(engine.Custom, engine.Modern)
	setup.Height, setup.Seed, setup.Handling = engine.MinHeight, 0, p.profile.Settings().Handling
	session, err := engine.NewSession(setup)
	if err != nil {
		panic(err) // the store and the form keep the handling within its limits
	}
	seat := session.Controls(engine.FirstSeat)
	p.session, p.keys, p.buttons.Game = session, input.NewKeys(p.presses, seat, setup.Rules.Traits()), seat
	session.View(&p.view)
}

func (p *handlingPreview) applyHandling() {
	if err := p.session.SetHandling(p.profile.Settings().Handling); err != nil {
		fyne.LogError("Keeping the preview's handling", err)
	}
}

func (p *handlingPreview) start() {
	p.running = true
	p.session.Resume(0)
	p.toggle.SetText(p.words.Say(p.wayOut))
	p.toggle.SetIcon(theme.MediaStopIcon())
	p.page.Focus(p.toggle)
}

func (p *handlingPreview) stop() {
	p.running = false
	p.buttons.Reset()
	p.keys.Reset()
	p.session.Pause()
	p.toggle.SetText(p.words.Say(p.invitation))
	p.toggle.SetIcon(nil)
}

func (p *handlingPreview) keyDown(key storage.Key) bool {
	if p.running && key == keyboard.Escape {
		p.stop()
		return true
	}
	return p.running && p.keys.Press(key)
}

func (p *handlingPreview) tick(now time.Time) {
	// The kit's controls pass keys on, but an open menu would swallow a release.
	focused := p.page.Focused()
	if _, relays := focused.(desktop.Keyable); p.running && focused != nil && !relays {
		p.stop()
	}
	p.session.View(&p.view)
	if p.view.Phase == engine.Ended {
		p.session.Close()
		p.newGame()
		p.session.Resume(0)
		p.keys.PressHeld()
	}
	if p.running {
		p.keys.Tick(now)
		p.buttons.Tick(now)
	}
	p.board.Draw(p.view.Board(engine.FirstSeat), now)
}
