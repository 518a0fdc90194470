package app

import (
	"time"

	"minofall/engine"
	"minofall/storage"
)

// zenTools is Zen's Undo, Redo and Hint. In other modes it is the zero value, and does nothing.
type zenTools struct {
	undo, redo, hint *button
	// hintedAt is the count of locked pieces that the outline on the board is for.
	hintedAt int
	thinking bool
}

func (z *zenTools) addTo(p *playScreen) {
	u := p.ui
	z.undo = u.newButton(u.withKey(u.say("Undo"), storage.ActionUndo), p.session.Undo)
	z.redo = u.newButton(u.withKey(u.say("Redo"), storage.ActionRedo), p.session.Redo)
	z.hint = u.newButton(u.withKey(u.say("Hint"), storage.ActionHint), func() { z.askHint(p) })
	p.stage.tools = []*button{z.undo, z.redo, z.hint}
	z.update(p)
}

func (z *zenTools) update(p *playScreen) {
	if z.hint == nil {
		return
	}
	running := p.view.Phase == engine.Running
	z.undo.setEnabled(running && p.view.CanUndo)
	z.redo.setEnabled(running && p.view.CanRedo)
	z.hint.setEnabled(running)
	if p.view.Player.Pieces != z.hintedAt {
		p.stage.board.Outline(engine.Figure{})
	}
}

func (z *zenTools) keyDown(action storage.Action) bool {
	var pressed *button
	switch action {
	case storage.ActionUndo:
		pressed = z.undo
	case storage.ActionRedo:
		pressed = z.redo
	case storage.ActionHint:
		pressed = z.hint
	}
	if pressed != nil {
		pressed.OnTapped()
	}
	return pressed != nil
}

func (z *zenTools) askHint(p *playScreen) {
	if z.thinking {
		return
	}
	z.thinking = true
	u := p.ui
	u.background(func() func() {
		hint, err := p.session.Hint(p.life)
		return func() {
			z.thinking = false
			switch {
			case p.life.Err() != nil:
			case err != nil:
				u.banner.show(u.say("No hint: %v", err))
			default:
				z.hintedAt = hint.Pieces
				p.stage.board.Outline(hint.Figure)
				if hint.UseHold {
					p.stage.callout.announce(time.Now(), "", u.say("HOLD FIRST"), "")
				}
			}
		}
	})
}
