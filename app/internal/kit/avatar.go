package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"github.com/clipperhouse/uax29/v2/graphemes"

	"minofall/storage"
)

// Avatar returns a disc in the player's colour with their name's first character, or their number
// until they have a name. Side is its least size, and it grows to fit where it is placed.
func Avatar(player storage.Player, side float32) *fyne.Container {
	colours := [...]uint32{0xf59b42, 0x3fcfe0, 0xbf91f7, 0x6fdc82, 0xff8a94, 0x7ea6ff, 0xf7d154, 0xf29ad8}
	initial := "1"
	if characters := graphemes.FromString(player.Name); characters.Next() {
		initial = strings.ToUpper(characters.Value())
	}
	d := newDisc(side)
	d.show(initial, rgb(colours[max(player.Number-1, 0)%len(colours)]), discInk())
	return d.root
}
