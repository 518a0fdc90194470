package sandbox

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/text/width"

	"minofall/app/internal/kit"
	"minofall/engine"
)

const pieceLetters = "IOTSZJL"

// pieceFields is where the queue and the hold are typed.
type pieceFields struct {
	root        *fyne.Container
	queue, hold *kit.Entry
	// fault says what is wrong with what was typed last, in the captions' place.
	captions, fault *fyne.Container
}

// readPieces takes letters of either case and width, with any spaces or commas between them.
func readPieces(typed string, most int) (_ engine.Pieces, ok bool) {
	letters := strings.Join(strings.FieldsFunc(strings.ToUpper(width.Fold.String(typed)), func(r rune) bool {
		return unicode.IsSpace(r) || r == ',' || r == '、'
	}), "")
	return engine.Pieces(letters), strings.Trim(letters, pieceLetters) == "" && len(letters) <= most
}

func newPieceFields(b *kit.Builder, hasHold bool, onTyped func(change func(*engine.Position))) *pieceFields {
	f := &pieceFields{queue: b.Entry(), hold: b.Entry()}
	f.queue.PlaceHolder = b.Say("Random")
	f.queue.Letters, f.hold.Letters = pieceLetters, pieceLetters
	if !hasHold {
		f.hold.Disable()
	}
	message := kit.Text("", 12, theme.ColorNameError)
	f.fault = kit.Fitted(message)
	f.fault.Hide()
	take := func(most int, fault string, field func(*engine.Position) *engine.Pieces) func(string) {
		return func(typed string) {
			pieces, ok := readPieces(typed, most)
			if message.Text = fault; ok {
				onTyped(func(p *engine.Position) { *field(p) = pieces })
			}
			f.showFault(!ok)
		}
	}
	f.queue.OnChanged = take(engine.MaxQueue, b.Say("Type up to %d of I, O, T, S, Z, J and L", engine.MaxQueue), func(p *engine.Position) *engine.Pieces { return &p.Queue })
	f.hold.OnChanged = take(1, b.Say("The hold takes one of I, O, T, S, Z, J and L"), func(p *engine.Position) *engine.Pieces { return &p.Hold })
	row := func(hold, queue fyne.CanvasObject) *fyne.Container {
		return kit.Arranged(fyne.NewSize(0, queue.MinSize().Height), func(r kit.Rect) {
			r.CutLeft(64).Place(hold)
			r.CutLeft(kit.Gap)
			r.Place(queue)
		}, hold, queue)
	}
	f.captions = row(kit.Fitted(kit.Caption(b.Say("HOLD"))), kit.Fitted(kit.Caption(b.Say("QUEUE, FROM THE PIECE IN PLAY"))))
	f.root = kit.TightVBox(container.NewStack(f.captions, f.fault), row(f.hold, f.queue))
	return f
}

func (f *pieceFields) showFault(shown bool) {
	f.captions.Hidden, f.fault.Hidden = shown, !shown
	f.root.Refresh()
}

// show sets the texts directly, as SetText would take them for typed.
func (f *pieceFields) show(p engine.Position) {
	f.queue.Text, f.hold.Text = string(p.Queue), string(p.Hold)
	f.showFault(false)
}
