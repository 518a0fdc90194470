package settings

import (
	"fyne.io/fyne/v2"

	"minofall/app/internal/input"
	"minofall/app/internal/kit"
	"minofall/app/internal/profile"
	"minofall/app/internal/shell"
	"minofall/engine"
)

type Seats struct{}

func NewSeats(host *shell.Host, player *profile.Profile, keymap *input.Keymap, players [2]engine.Player) *Seats {
	return &Seats{}
}

func (s *Seats) Build(b *kit.Builder) fyne.CanvasObject { return kit.VBox() }
