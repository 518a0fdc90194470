package app

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/input/touch"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// stage draws a game: the board, and all that stands around it. Play and the
// replay viewer share it. Add what is wanted, then assemble it.
type stage struct {
	ui   *ui
	root *fyne.Container
	// shape is the board's width over its height.
	shape float32
	// upright is set while the layout is that of a phone held upright.
	upright bool

	board      *widgets.Board
	hold, next *tray
	gauges     gauges
	readings   []*gauge
	callout    *callout
	countdown  *canvas.Text

	// The rest are nil where they are not wanted.
	rival       *widgets.Board
	rivalName   *canvas.Text
	menu, pause *button
	pauseLabel  string
	resumeLabel string
	pausePanel  *fyne.Container
	tools       []*button
	touch       *touchControls
	touchHint   *canvas.Text
}

// tray is the hold box or the queue: pieces under a caption.
type tray struct {
	root   *fyne.Container
	pieces []*widgets.Preview
	// rows is the height in cells that each piece needs.
	rows float32
}

func newTray(name string, pieces int, rows float32, style widgets.Style) *tray {
	t := &tray{rows: rows}
	panel, title := newPanel(), caption(name)
	objects := []fyne.CanvasObject{panel, title}
	for range pieces {
		t.pieces = append(t.pieces, widgets.NewPreview(style))
		objects = append(objects, t.pieces[len(t.pieces)-1])
	}
	t.root = arranged(fyne.Size{}, func(r rect) {
		r.place(panel)
		width := r.w
		r = r.inset(width*0.09, width*0.06)
		r.cutTop(trayCaption(width)).placeText(title, fyne.TextAlignLeading)
		slot := r.h / float32(max(pieces, 1))
		cell := min(width/6, slot/(rows+0.4))
		for _, piece := range t.pieces {
			r.cutTop(slot).centre(4*cell, slot).place(piece)
		}
	}, objects...)
	if pieces == 0 {
		t.root.Hide()
	}
	return t
}

func trayCaption(width float32) float32 { return max(width*0.13, 14) }

// height returns the room that the tray would like at a width.
func (t *tray) height(width float32) float32 {
	if len(t.pieces) == 0 {
		return 0
	}
	return width*0.12 + trayCaption(width) + float32(len(t.pieces))*(t.rows+0.8)*width/6
}

func newStage(u *ui, setup engine.Setup, view *engine.View, g gauges) *stage {
	style, traits := u.boardStyle(), setup.Rules.Traits()
	holds, previewRows := 0, float32(4) // pieces of the older rules may arrive upright
	if traits.Hold {
		holds, previewRows = 1, 2
	}
	s := &stage{
		ui: u, gauges: g, readings: g.all(),
		shape:     float32(setup.Width) / float32(setup.Height+widgets.RowsAboveRim),
		board:     widgets.NewBoard(&view.Player, style),
		hold:      newTray(u.say("HOLD"), holds, 2, style),
		next:      newTray(u.say("NEXT"), min(traits.Previews, u.settings.Previews), previewRows, style),
		callout:   newCallout(u, &view.Player),
		countdown: boldText("", 1, theme.ColorNameForeground),
	}
	if setup.Rival > 0 {
		// The bot's board is kept quiet: its effects would draw the eye, and cost a frame in every tick.
		style.Ghost, style.Effects, style.Grid = false, false, false
		s.rival, s.rivalName = widgets.NewBoard(&view.Rival, style), caption(u.rivalName(setup.Rival))
	}
	return s
}

// addPause adds the Pause button, and the panel that shows while the game is paused.
func (s *stage) addPause(toggle func(), panel *fyne.Container) {
	s.pause, s.pausePanel = s.ui.newButton("", toggle), panel
	s.pauseLabel = s.ui.withKey(s.ui.say("Pause"), storage.ActionPause)
	s.resumeLabel = s.ui.withKey(s.ui.say("Resume"), storage.ActionPause)
	s.pausePanel.Hide()
	if s.ui.touchOnly {
		s.menu = s.ui.newMenuButton()
	}
}

// labelPause shows what the button will do: in words, or as an icon in a phone's header.
func (s *stage) labelPause() {
	label, icon := s.pauseLabel, theme.IconNameMediaPause
	if s.pausePanel.Visible() {
		label, icon = s.resumeLabel, theme.IconNameMediaPlay
	}
	var picture fyne.Resource
	if s.upright {
		label, picture = "", theme.Icon(icon)
	}
	if s.pause.Text != label || s.pause.Icon != picture {
		s.pause.Text, s.pause.Icon = label, picture
		s.pause.Refresh()
	}
}

func (s *stage) touchTargets() touchTargets {
	return touchTargets{
		middle:  func() float32 { return s.root.Size().Width / 2 },
		holdBox: func() touch.Area { return touch.AreaOf(s.hold.root) },
		buttons: s.buttons,
	}
}

func (s *stage) addTouch(controls *touchControls) {
	s.touch = controls
	if s.ui.touchOnly && controls.pad == nil {
		s.touchHint = caption(s.ui.say("drag to move · tap to turn · flick down to drop"))
		s.touchHint.TextStyle.Bold = false
	}
}

func (s *stage) buttons() (all []*button) {
	for _, b := range append([]*button{s.menu, s.pause}, s.tools...) {
		if b != nil {
			all = append(all, b)
		}
	}
	return all
}

func (s *stage) assemble() {
	objects := []fyne.CanvasObject{s.board, s.hold.root, s.next.root, s.callout.root, s.countdown}
	for _, g := range s.readings {
		objects = append(objects, g.caption, g.readout)
	}
	if s.rival != nil {
		objects = append(objects, s.rival, s.rivalName)
	}
	if s.touchHint != nil {
		objects = append(objects, s.touchHint)
	}
	var buttons []fyne.CanvasObject
	for _, b := range s.buttons() {
		buttons = append(buttons, b)
	}
	if s.touch != nil {
		buttons = s.touch.around(buttons)
	}
	objects = append(objects, buttons...)
	if s.pausePanel != nil {
		objects = append(objects, s.pausePanel)
	}
	s.root = arranged(fyne.Size{}, s.arrange, objects...)
}

// draw brings everything up to the view. It costs no frame if nothing has changed.
func (s *stage) draw(view *engine.View, now time.Time) {
	paused, player := view.Phase == engine.Paused, &view.Player
	s.board.Conceal(paused)
	s.board.Draw(player, now)
	if s.rival != nil {
		s.rival.Conceal(paused)
		s.rival.Draw(&view.Rival, now)
	}
	held := player.Held
	if player.HoldUsed {
		held.Tint = engine.Grey
	}
	s.hold.draw([]engine.Figure{held}, paused)
	s.next.draw(player.Next[:], paused)
	for _, g := range s.readings {
		g.update(view)
	}
	s.callout.update(player, now)

	number := ""
	if n := countdownNumber(view); n > 0 {
		number = strconv.Itoa(n)
	}
	setText(s.countdown, number)
	if s.pausePanel != nil {
		setShown(s.root, s.pausePanel, paused)
		s.labelPause()
	}
}

func (t *tray) draw(figures []engine.Figure, concealed bool) {
	for i, piece := range t.pieces {
		if concealed {
			piece.SetFigure(engine.Figure{})
		} else {
			piece.SetFigure(figures[i])
		}
	}
}

// fill greys a share of the board of whoever is out, or of the player who has finished.
func (s *stage) fill(view *engine.View, share float64) {
	rows := int(min(share, 1) * float64(view.Player.Height))
	if view.Outcome != engine.Won {
		s.board.FillRows(rows)
	}
	if view.Outcome == engine.Won || view.Outcome == engine.Drawn {
		s.rival.FillRows(rows)
	}
}
