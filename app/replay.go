package app

import (
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/input/keyboard"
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

func (s speed) String() string {
	if s < normalSpeed {
		return [...]string{1: "¼×", 2: "½×"}[s]
	}
	return strconv.Itoa(int(s/normalSpeed)) + "×"
}

// replayScreen plays a replay back.
type replayScreen struct {
	still
	ui       *ui
	replay   *engine.Replay
	playback *engine.Playback

	playing bool
	speed   speed
	// While playing, the replay stood at from at the instant since.
	from  engine.Millis
	since time.Time

	view             engine.View
	stage            *stage
	toggle, practise *button
	seek             *slider
	position         *widgets.Readout
}

func newReplayScreen(u *ui, replay *engine.Replay) *replayScreen {
	return &replayScreen{ui: u, replay: replay, playback: engine.NewPlayback(replay), speed: normalSpeed}
}

func (r *replayScreen) open() { r.setPlaying(true) }

func (r *replayScreen) build() fyne.CanvasObject {
	u, setup := r.ui, r.replay.Summary().Setup
	r.playback.View(&r.view)
	r.stage = newStage(u, setup, &r.view, u.modeGauges(setup.Mode, &r.view))
	r.stage.assemble()

	header := u.header(scoresWidth, u.gameName(setup), u.newIconButton(theme.DocumentSaveIcon(), func() { u.saveReplay(r.replay) }))
	r.seek = u.newSlider(0, seekSteps, 0, func(step int) {
		r.jump(func() { r.playback.SeekTo(r.playback.Length() * engine.Millis(step) / seekSteps) })
	})
	r.position = widgets.NewReadout()
	r.position.Alignment = fyne.TextAlignTrailing
	r.toggle = u.newMainButton("", func() { r.setPlaying(!r.playing) })
	r.practise = u.newButton(u.say("Play from here"), func() { u.practise(r.playback.Practice()) })
	var speeds []speed
	for s := slowest; s <= fastest; s *= 2 {
		speeds = append(speeds, s)
	}
	pace := newChoice(u, speeds, speed.String, r.speed, func(s speed) { r.jump(func() { r.speed = s }) })
	transport := row(
		u.newIconButton(theme.MediaSkipPreviousIcon(), func() { r.step(r.playback.StepBack) }),
		r.toggle,
		u.newIconButton(theme.MediaSkipNextIcon(), func() { r.step(r.playback.StepForward) }),
	)
	clock := container.NewCenter(atLeast(fyne.NewSize(86, 18), r.position))
	controls := tight(
		container.NewBorder(nil, nil, nil, clock, r.seek),
		tiles(250, 2, transport, row(pace, r.practise)),
	)
	r.showToggle()
	r.draw(time.Now())

	foot := column(scoresWidth, padded(gap/2, 0, controls))
	return arranged(fyne.Size{}, func(whole rect) {
		bars := &whole
		if whole.h < 480 && whole.w > 560 { // a phone on its side has no height to spare
			side := whole.cutRight(280)
			bars = &side
		}
		bars.cutTop(header.MinSize().Height).place(header)
		rect{w: bars.w, h: foot.Size().Height}.place(foot) // its height depends on its width
		bars.cutBottom(foot.MinSize().Height).place(foot)
		whole.place(r.stage.root)
	}, header, r.stage.root, foot)
}

// jump makes a change, and plays on from wherever it leaves the replay.
func (r *replayScreen) jump(change func()) {
	change()
	r.from, r.since = r.playback.Position(), time.Now()
}

func (r *replayScreen) step(move func()) {
	r.setPlaying(false)
	move()
}

func (r *replayScreen) setPlaying(playing bool) {
	r.jump(func() {
		if playing && r.playback.Position() == r.playback.Length() {
			r.playback.SeekTo(0)
		}
	})
	r.playing = playing
	r.showToggle()
}

func (r *replayScreen) showToggle() {
	if r.playing {
		r.toggle.SetIcon(theme.MediaPauseIcon())
	} else {
		r.toggle.SetIcon(theme.MediaPlayIcon())
	}
}

func (r *replayScreen) tick(now time.Time) {
	before := heard(&r.view)
	if r.playing {
		r.playback.SeekTo(r.from + engine.Millis(now.Sub(r.since).Milliseconds()*int64(r.speed)/int64(normalSpeed)))
		if r.playback.Position() == r.playback.Length() {
			r.setPlaying(false)
		}
	}
	r.draw(now)
	if r.playing && r.speed <= normalSpeed {
		for _, effect := range before.soundsTo(&r.view) {
			r.ui.sound.Play(effect)
		}
	}
}

func (r *replayScreen) draw(now time.Time) {
	r.playback.View(&r.view)
	r.stage.draw(&r.view, now)
	at, length := r.playback.Position(), r.playback.Length()
	r.position.SetText(text.Clock(at) + " / " + text.Clock(length))
	r.practise.setEnabled(r.view.Phase != engine.Ended)
	// Set directly, as SetValue would call back and seek to the nearest step.
	if step := float64((at*seekSteps + length/2) / max(length, 1)); step != r.seek.Value {
		r.seek.Value = step
		r.seek.Refresh()
	}
}

// keyDown steps by piece with the arrows, as long as the focus is on Play.
func (r *replayScreen) keyDown(key storage.Key) bool {
	onPlay := slices.Contains([]fyne.Focusable{nil, r.toggle}, r.ui.window.Canvas().Focused())
	switch {
	case key == keyboard.Left && onPlay:
		r.step(r.playback.StepBack)
	case key == keyboard.Right && onPlay:
		r.step(r.playback.StepForward)
	case key != keyboard.Escape && r.ui.actionOf(key) == storage.ActionPause:
		r.setPlaying(!r.playing)
	default:
		return false
	}
	return true
}

func (r *replayScreen) suspend() { r.setPlaying(false) }
