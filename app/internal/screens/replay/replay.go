// Package replay is the viewer, in which a recorded game is played back, sought through and saved.
package replay

import (
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/fumen"
	"minofall/app/internal/input"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/modes"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/app/internal/sound"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// speed is the pace of a replay, in quarters of real time.
type speed int64

const (
	slowest, normalSpeed, fastest speed = 1, 4, 32
	// seekSteps is the number of places on the seek bar.
	seekSteps = 500
)

func (pace speed) String() string {
	if pace < normalSpeed {
		return [...]string{1: "¼×", 2: "½×"}[pace]
	}
	return strconv.Itoa(int(pace/normalSpeed)) + "×"
}

// Config is the replay to show, and what showing it takes.
type Config struct {
	Replay *engine.Replay
	// Practise starts an unranked game from a moment of the replay, or another try at its puzzle.
	Practise func(from *engine.Replay)
	// ShowReview opens the coach's review of the game. It is nil for a puzzle.
	ShowReview func()
	// Race starts a game beside the replay, if that is of a mode that can be raced.
	Race        func(against *engine.Replay)
	OpenSandbox func(engine.Setup)
	Profile     *profile.Profile
	Keymap      *input.Keymap
	Sound       *sound.Player
}

// Screen plays a replay back.
type Screen struct {
	Config
	host     *shell.Host
	playback *engine.Playback

	playing bool
	speed   speed
	// While playing, the replay stood at from at the instant since.
	from  engine.Millis
	since time.Time

	// playable is unset for a duel on a phone.
	playable bool

	view             engine.View
	page             *kit.Page
	stage            *stage.Stage
	toggle, fromHere *kit.Button
	seek             *kit.Slider
	position         *widgets.Readout
}

// New returns the viewer, at the replay's start.
func New(host *shell.Host, config Config) *Screen {
	return &Screen{Config: config, host: host, playback: engine.NewPlayback(config.Replay), speed: normalSpeed}
}

// Open starts to play.
func (s *Screen) Open() { s.setPlaying(true) }

// Build implements shell.Screen.
func (s *Screen) Build(b *kit.Builder) fyne.CanvasObject {
	setup, names := s.Replay.Summary().Setup, modes.NamesIn(b.Words)
	s.playback.View(&s.view)
	s.page, s.playable = b.Page(), modes.Fits(setup.Mode, b.Touch, s.host.Size())
	config := names.Stage(setup)
	config.Settings = s.Profile.Settings()
	s.stage = stage.New(b, config, &s.view)
	header := b.Header(kit.WidePageWidth, names.Game(setup), s.host.Close,
		b.IconButton(theme.DocumentSaveIcon(), func() { s.host.Dialogs.SaveReplay(s.Replay) }), b.IconButton(theme.MoreVerticalIcon(), s.offerMore))
	foot := kit.Column(kit.WidePageWidth, kit.Padded(kit.Gap/2, 0, s.controls(b)))
	s.showToggle()
	s.draw(time.Now())
	return kit.Arranged(fyne.Size{}, func(whole kit.Rect) {
		bars := &whole
		if whole.IsShort() && whole.W > 560 { // a phone on its side has no height to spare
			side := whole.CutRight(280)
			bars = &side
		}
		bars.CutTop(header.MinSize().Height).Place(header)
		kit.Rect{W: bars.W, H: foot.Size().Height}.Place(foot) // its height depends on its width
		bars.CutBottom(foot.MinSize().Height).Place(foot)
		whole.Place(s.stage.Root)
	}, header, s.stage.Root, foot)
}

func (s *Screen) controls(b *kit.Builder) fyne.CanvasObject {
	s.seek = b.Slider(0, seekSteps, 0, func(step int) {
		s.stage.Jump()
		s.jump(func() { s.playback.SeekTo(s.playback.Length() * engine.Millis(step) / seekSteps) })
	})
	s.position = widgets.NewReadout()
	s.position.Alignment = fyne.TextAlignTrailing
	s.toggle = b.MainButton("", func() { s.setPlaying(!s.playing) })
	s.fromHere = b.Button(b.Say("Play from here"), func() { s.Practise(s.playback.Practice()) })
	ways := kit.Row(b.Button(b.Say("Review"), s.ShowReview), s.fromHere)
	if s.ShowReview == nil {
		ways = kit.Row(b.Button(b.Say("Try it"), func() { s.Practise(s.Replay) }))
	}
	var speeds []speed
	for pace := slowest; pace <= fastest; pace *= 2 {
		speeds = append(speeds, pace)
	}
	pace := kit.NewChoice(b, speeds, speed.String, s.speed, func(to speed) { s.jump(func() { s.speed = to }) })
	transport := kit.Row(
		b.IconButton(theme.MediaSkipPreviousIcon(), func() { s.step(s.playback.StepBack) }),
		s.toggle,
		b.IconButton(theme.MediaSkipNextIcon(), func() { s.step(s.playback.StepForward) }),
	)
	paceBox := kit.Arranged(fyne.NewSize(96, 0), func(r kit.Rect) { r.CutRight(r.W - kit.Gap/2).Place(pace) }, pace)
	clock := container.NewCenter(kit.AtLeast(fyne.NewSize(86, 18), s.position))
	groups := []fyne.CanvasObject{container.NewBorder(nil, nil, nil, paceBox, transport), ways}
	if s.Replay.Summary().Mode.Choices().Race {
		groups = append(groups, b.Button(b.Say("Race this"), func() { s.Race(s.Replay) }))
	}
	return kit.TightVBox(container.NewBorder(nil, nil, nil, clock, s.seek), kit.Tiles(250, len(groups), groups...))
}

// offerMore asks first which of a duel's boards is meant.
func (s *Screen) offerMore() {
	if !s.Replay.Summary().IsDuel() {
		s.offerFor(s.Replay)
		return
	}
	s.host.Dialogs.Offer("More",
		shell.Answer{Label: "The left board", Do: func() { s.offerFor(s.Replay.ForSeat(engine.FirstSeat)) }},
		shell.Answer{Label: "The right board", Do: func() { s.offerFor(s.Replay.ForSeat(engine.SecondSeat)) }})
}

func (s *Screen) offerFor(game *engine.Replay) {
	offers := s.host.PositionOffers(game.Summary().Setup, s.view.Board(game.Seat()), s.OpenSandbox)
	if game.Figures().Pieces > 0 {
		offers = append(offers, shell.Answer{Label: "Copy the whole replay as fumen", Do: func() {
			s.host.CopyFumen(func() (string, error) { return fumen.OfSteps(game.PlayedLine(0, fumen.MaxPages+1)) })
		}})
	}
	s.host.Dialogs.Offer("More", offers...)
}

// jump makes a change, and plays on from wherever it leaves the replay.
func (s *Screen) jump(change func()) {
	change()
	s.from, s.since = s.playback.Position(), time.Now()
}

func (s *Screen) step(move func()) {
	s.setPlaying(false)
	s.stage.Jump()
	move()
}

func (s *Screen) setPlaying(playing bool) {
	s.jump(func() {
		if playing && s.playback.Position() == s.playback.Length() {
			s.playback.SeekTo(0)
		}
	})
	s.playing = playing
	s.showToggle()
}

func (s *Screen) showToggle() {
	if s.playing {
		s.toggle.SetIcon(theme.MediaPauseIcon())
	} else {
		s.toggle.SetIcon(theme.MediaPlayIcon())
	}
}

// Tick implements shell.Ticker.
func (s *Screen) Tick(now time.Time) {
	if s.playing {
		s.playback.SeekTo(s.from + engine.Millis(now.Sub(s.since).Milliseconds()*int64(s.speed)/int64(normalSpeed)))
		if s.playback.Position() == s.playback.Length() {
			s.setPlaying(false)
		}
	}
	s.draw(now)
	if s.playing && s.speed <= normalSpeed {
		s.stage.PlaySounds(s.Sound)
	}
}

func (s *Screen) draw(now time.Time) {
	s.playback.View(&s.view)
	s.stage.Draw(&s.view, now)
	at, length := s.playback.Position(), s.playback.Length()
	s.position.SetText(text.Clock(at) + " / " + text.Clock(length))
	s.fromHere.SetEnabled(s.view.Phase != engine.Ended && s.playable)
	// Set directly, as SetValue would call back and seek to the nearest step.
	if step := float64((at*seekSteps + length/2) / max(length, 1)); step != s.seek.Value {
		s.seek.Value = step
		s.seek.Refresh()
	}
}

// KeyDown steps by piece with the arrows, as long as the focus is on Play.
func (s *Screen) KeyDown(key storage.Key) bool {
	onPlay := slices.Contains([]fyne.Focusable{nil, s.toggle}, s.page.Focused())
	switch {
	case key == keyboard.Left && onPlay:
		s.step(s.playback.StepBack)
	case key == keyboard.Right && onPlay:
		s.step(s.playback.StepForward)
	case key != keyboard.Escape && s.Keymap.ActionOf(key) == storage.ActionPause:
		s.setPlaying(!s.playing)
	default:
		return false
	}
	return true
}

// Pace implements shell.Paced. A celebration goes on for a moment after the replay has stopped.
func (s *Screen) Pace() shell.Pace {
	return shell.SteadyIf(s.playing || time.Since(s.since) < 2*time.Second)
}

// Running implements shell.Runner.
func (s *Screen) Running() bool { return s.playing }

// Suspend implements shell.Suspender.
func (s *Screen) Suspend() { s.setPlaying(false) }
