package shell

import (
	"context"

	"fyne.io/fyne/v2"

	"minofall/app/internal/fumen"
	"minofall/engine"
)

// PositionOffers is what can be done with one moment of a game, for Dialogs.Offer.
func (h *Host) PositionOffers(game engine.Setup, board *engine.Board, openSandbox func(engine.Setup)) []Answer {
	position := board.Position()
	return []Answer{
		{Label: "Open in sandbox", Do: func() { openSandbox(game.SandboxAt(position)) }},
		{Label: "Copy this position as fumen", Do: func() { h.CopyPosition(position, game.Width) }},
	}
}

// CopyPosition is CopyFumen for a position on a board of that width.
func (h *Host) CopyPosition(position engine.Position, width int) {
	h.CopyFumen(func() (string, error) { return fumen.OfPosition(position, width) })
}

// CopyFumen makes a fumen off the UI thread and puts it on the clipboard, or says why there can be none.
func (h *Host) CopyFumen(encode func() (string, error)) {
	h.NewJob().Start(func(context.Context) func() {
		encoded, err := encode()
		return func() {
			if err != nil {
				h.Dialogs.Fail("Could not copy", err)
				return
			}
			fyne.CurrentApp().Clipboard().SetContent(encoded)
			h.Dialogs.Acknowledge(h.Words.Say("Copied as a fumen."))
		}
	})
}
