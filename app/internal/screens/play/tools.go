package play

import (
	"context"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/shell"
	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// tools is Undo, Redo and Hint, in a mode that has no hurry.
type tools struct {
	host    *shell.Host
	session *engine.Session
	seat    engine.Seat
	keys    *input.Keys
	stage   *stage.Stage

	undo, redo, hint *kit.Button
	search           *shell.Job
	searching        bool
	// hintedAt is the count of locked pieces that any hint, shown or on its way, is for.
	hintedAt int
}

func newTools(host *shell.Host, session *engine.Session, seat engine.Seat, keys *input.Keys) *tools {
	return &tools{host: host, session: session, seat: seat, keys: keys, search: host.NewJob()}
}

func (t *tools) buttons(b *kit.Builder, label func(text.Phrase, storage.Action) string) []*kit.Button {
	t.undo = b.Button(label("Undo", storage.ActionUndo), t.takeBack)
	t.redo = b.Button(label("Redo", storage.ActionRedo), t.putBack)
	t.hint = b.Button(label("Hint", storage.ActionHint), t.askHint)
	return []*kit.Button{t.undo, t.redo, t.hint}
}

func (t *tools) update(view *engine.View) {
	running := view.Phase == engine.Running
	t.undo.SetEnabled(running && view.CanUndo)
	t.redo.SetEnabled(running && view.CanRedo)
	t.hint.SetEnabled(running)
	t.dropHintUnlessAt(view.Board(t.seat).Pieces)
}

func (t *tools) dropHintUnlessAt(pieces int) {
	if pieces != t.hintedAt {
		t.hintedAt, t.searching = pieces, false
		t.search.Cancel()
		t.stage.Outline(engine.Figure{})
	}
}

// press reports whether the action is one of the tools.
func (t *tools) press(action storage.Action) bool {
	switch action {
	case storage.ActionUndo:
		t.takeBack()
	case storage.ActionRedo:
		t.putBack()
	case storage.ActionHint:
		t.askHint()
	default:
		return false
	}
	return true
}

func (t *tools) takeBack() { t.step(t.session.Undo) }
func (t *tools) putBack()  { t.step(t.session.Redo) }

// step presses again what the player still holds, as an undo or a redo releases every button.
func (t *tools) step(undoOrRedo func()) {
	before := t.pieces()
	if undoOrRedo(); t.pieces() != before {
		t.stage.Jump()
		t.keys.PressHeld()
	}
}

// pieces asks the session, as a key may have locked a piece since the last frame.
func (t *tools) pieces() int {
	var view engine.View
	t.session.View(&view)
	return view.Board(t.seat).Pieces
}

func (t *tools) askHint() {
	t.dropHintUnlessAt(t.pieces())
	if t.searching {
		return // starting again would only put the hint off
	}
	t.searching = true
	t.search.Start(func(ctx context.Context) func() {
		hint, err := t.session.Hint(ctx)
		return func() {
			t.searching = false
			if err != nil {
				t.host.Dialogs.ShowBanner(t.host.Words.Say("No hint: %v", err))
			} else if hint.Pieces == t.pieces() {
				t.show(hint)
			}
		}
	})
}

func (t *tools) show(hint engine.Hint) {
	t.stage.Outline(hint.Figure)
	if hint.UseHold {
		t.stage.Announce(t.host.Words.Say("HOLD FIRST"))
	}
}
