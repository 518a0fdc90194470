package stage

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
)

// Controls is what a player works the game with, for the stage to place.
type Controls struct {
	// Pause is labelled by the stage, with PauseLabel or ResumeLabel or an icon.
	Pause                   *kit.Button
	PauseLabel, ResumeLabel string
	// PausePanel shows over the board while the game is paused.
	PausePanel *fyne.Container
	// The rest may be left out.
	Menu  *kit.Button
	Tools []Tool
	Touch *input.Touch
}

// Tool is a button that the stage labels: in full beside the board, and briefly in a row under it.
type Tool struct {
	Button            *kit.Button
	Label, ShortLabel string
	// ShortIcon, if there is one, takes the ShortLabel's place.
	ShortIcon fyne.ThemeIconName
}

func (t Tool) label(briefly bool) {
	switch {
	case !briefly:
		relabel(t.Button, t.Label, nil)
	case t.ShortIcon != "":
		relabel(t.Button, "", theme.Icon(t.ShortIcon))
	default:
		relabel(t.Button, t.ShortLabel, nil)
	}
}

func relabel(button *kit.Button, label string, icon fyne.Resource) {
	if button.Text != label || button.Icon != icon {
		button.Text, button.Icon = label, icon
		button.Refresh()
	}
}

func (c *Controls) toolButtons() (buttons []*kit.Button) {
	for _, tool := range c.Tools {
		buttons = append(buttons, tool.Button)
	}
	return buttons
}

// touch returns the touch controls, or nil.
func (s *Stage) touch() *input.Touch {
	if s.controls == nil {
		return nil
	}
	return s.controls.Touch
}

func (s *Stage) tools() []*kit.Button {
	if s.controls == nil {
		return nil
	}
	return s.controls.toolButtons()
}

func (c *Controls) objects(played []*overlay) (objects []fyne.CanvasObject) {
	buttons := append([]*kit.Button{c.Pause}, c.toolButtons()...)
	if c.Menu != nil {
		buttons = slices.Insert(buttons, 0, c.Menu)
	}
	if c.Touch != nil {
		targets := input.Targets{Buttons: buttons}
		for _, o := range played {
			targets.Seats = append(targets.Seats, input.SeatTargets{Board: o.seat.board, HoldBox: o.seat.hud.hold.root})
		}
		objects = c.Touch.Cover(targets)
	} else {
		for _, b := range buttons {
			objects = append(objects, b)
		}
	}
	return append(objects, c.PausePanel)
}

// labelPause shows what the button will do: in words, or as an icon in a phone's header.
func (c *Controls) labelPause(asIcon bool) {
	label, icon := c.PauseLabel, theme.IconNameMediaPause
	if c.PausePanel.Visible() {
		label, icon = c.ResumeLabel, theme.IconNameMediaPlay
	}
	var picture fyne.Resource
	importance := widget.MediumImportance
	if asIcon {
		label, picture, importance = "", theme.Icon(icon), widget.LowImportance
	}
	relabel(c.Pause.As(importance), label, picture)
}

// hasMenuBeside reports whether the menu button needs a margin: on-screen buttons leave one anyway.
func (c *Controls) hasMenuBeside() bool {
	return c != nil && c.Menu != nil && (c.Touch == nil || !c.Touch.HasButtons())
}
