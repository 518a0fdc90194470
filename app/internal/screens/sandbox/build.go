package sandbox

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"minofall/app/internal/input/gamepad"
	"minofall/app/internal/input/keyboard"
	"minofall/app/internal/kit"
	"minofall/app/internal/stage"
	"minofall/engine"
	"minofall/storage"
	"minofall/widgets"
)

// The width of the controls beside the board: two brushes on an upright phone, and elsewhere all of them.
const slimSide, wideSide = 2*44 + 4*kit.Gap, 320

// parts is what changes without a new build.
type parts struct {
	page       *kit.Page
	keys       *kit.KeyArea
	fields     *pieceFields
	undo, redo *kit.Button
	nextBrush  func()
}

func isUpright(size fyne.Size) bool { return size.Width < 540 }

// Build implements shell.Screen.
func (e *Editor) Build(b *kit.Builder) fyne.CanvasObject {
	e.upright = isUpright(e.host.Size())
	e.parts = parts{
		page: b.Page(), keys: b.KeyArea(),
		undo: b.IconButton(theme.ContentUndoIcon(), e.Undo), redo: b.IconButton(theme.ContentRedoIcon(), e.Redo),
		fields: newPieceFields(b, e.setup.Traits().Hold, func(change func(*engine.Position)) {
			e.edit(change)
			e.showBoard()
		}),
	}
	header := b.Header(kit.WidePageWidth, b.Say("Sandbox"), e.Play, e.parts.undo, e.parts.redo, b.MainButton(b.Say("Play"), e.Play))
	style := stage.BoardStyle(e.Profile.Settings())
	style.Effects, style.Grid = false, true
	board := e.newBoard(style)
	var brushes fyne.CanvasObject
	brushes, e.parts.nextBrush = palette(b, style, e.painter)
	tools := kit.VBox(brushes, kit.Tiles(96, 2,
		b.Button(b.Say("Mirror"), e.mirror), b.Button(b.Say("Empty"), e.empty),
		b.Button(b.Say("Paste"), e.Paste), b.Button(b.Say("Copy"), e.Copy), b.Button(b.Say("Puzzle"), e.makePuzzle),
	))
	e.show()
	if e.upright {
		return e.uprightPage(b, header, board, tools)
	}
	return e.widePage(b, header, board, tools)
}

func (e *Editor) newBoard(style widgets.Style) fyne.CanvasObject {
	p, keys := e.painter, e.parts.keys
	p.widget, p.showsCursor = widgets.NewBoard(&engine.Board{Width: e.setup.Width, Height: e.setup.Height}, style), false
	keys.OnKey, keys.OnRune = p.key, p.typed
	keys.OnFocus = func(focused bool) {
		p.showsCursor = focused
		p.draw()
	}
	return container.NewStack(keys, p.widget, widgets.NewSurface(func(t widgets.Touch) {
		if p.touch(t); t.Phase == widgets.TouchEnded {
			e.parts.page.Focus(keys)
		}
	}))
}

// uprightPage has the text fields at the top, where a phone's keyboard does not cover them.
func (e *Editor) uprightPage(b *kit.Builder, header, board, tools fyne.CanvasObject) fyne.CanvasObject {
	side, fields, book := b.Scrolling(slimSide, tools), e.parts.fields.root, e.Book.bar(b, 56, e.turn)
	return kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		r.CutTop(header.MinSize().Height - kit.Gap/2).Place(header)
		r.CutTop(fields.MinSize().Height).Inset(1.5*kit.Gap, 0).Place(fields)
		r.CutTop(kit.Gap / 2)
		r.CutRight(slimSide).Place(side)
		r.CutLeft(kit.Gap / 2)
		r.CutBottom(book.MinSize().Height).Inset(kit.Gap/2, 0).Place(book)
		r.CutBottom(kit.Gap / 2)
		r.Place(board)
	}, header, fields, board, side, book)
}

func (e *Editor) widePage(b *kit.Builder, header, board, tools fyne.CanvasObject) fyne.CanvasObject {
	controls := kit.VBox(e.parts.fields.root, e.Book.bar(b, 84, e.turn), tools, kit.Unpadded(b.Note(b.Say("Paste and Copy take a fumen: a board written as text or a link, as players share them."))))
	if b.OnPad() {
		controls.Add(kit.Unpadded(b.Note(b.Say("On the board, A paints and X takes the next colour. LB and RB leave it, LT and RT undo and redo, and Start plays."))))
	} else if !b.Touch {
		controls.Add(kit.Unpadded(b.Note(b.Say("On the board, the arrows move and Space paints. Type I, O, T, S, Z, J, L, X or . to fill a row. Enter plays."))))
	}
	side := b.Scrolling(wideSide, controls)
	return kit.Arranged(fyne.Size{}, func(r kit.Rect) {
		beside := r.IsShort() // a phone on its side has no height for a header over the board
		if !beside {
			r.CutTop(header.MinSize().Height).Place(header)
		}
		r = r.Inset(0, kit.Gap/2)
		size, _ := e.painter.widget.Fit(fyne.NewSize(r.W-wideSide-kit.Gap, r.H))
		r = r.Centre(size.Width+wideSide+kit.Gap, r.H)
		r.CutLeft(size.Width + kit.Gap).Place(board)
		if beside {
			r.CutTop(header.MinSize().Height).Place(header)
		}
		r.Place(side)
	}, header, board, side)
}

// show brings everything up to the game.
func (e *Editor) show() {
	e.showBoard()
	e.parts.fields.show(e.Session.Position())
}

func (e *Editor) showBoard() {
	var view engine.View
	e.Session.View(&view)
	board := view.Board(engine.FirstSeat)
	e.painter.show(board)
	var planned []engine.Figure
	if piece := e.Book.piece(board.Position().Board); piece.Piece != engine.NoPiece {
		planned = append(planned, piece)
	}
	e.painter.widget.Plan(planned)
	e.parts.undo.SetEnabled(view.CanUndo)
	e.parts.redo.SetEnabled(view.CanRedo)
}

// KeyDown turns the pages, and gives a pad the tools that it would have far to go for.
func (e *Editor) KeyDown(key storage.Key) bool {
	if tool, ok := map[storage.Key]func(){gamepad.X: e.parts.nextBrush, gamepad.LT: e.Undo, gamepad.RT: e.Redo}[key]; ok {
		tool()
		return true
	}
	by, turns := map[storage.Key]int{keyboard.PageUp: -1, keyboard.PageDown: 1}[key]
	if turns = turns && len(e.Book.Pages) > 1; turns {
		e.turn(by)
	}
	return turns
}
