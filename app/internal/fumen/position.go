package fumen

import (
	"strings"

	"minofall/engine"
)

// rowSeparator is what engine.Rows has between its rows.
const rowSeparator = "/"

// Position returns the page's board, with the hold and the queue if its comment is a quiz that has a piece left.
func (p Page) Position() (pos engine.Position, isQuiz bool) {
	pos.Board = engine.Rows(strings.Join(p.Board, rowSeparator))
	q, _ := parseQuiz(p.Comment) // any other comment has no pieces
	pos.Hold, pos.Queue = engine.Pieces(q.hold), engine.Pieces(q.queue[:min(len(q.queue), engine.MaxQueue)])
	return pos, q.queue != ""
}

// Figure returns the page's piece in its usual tint. It is the zero Figure if there is none, or none that Encode takes.
func (p Page) Figure() engine.Figure {
	pose, err := parsePiece(p.Piece)
	if err != nil || pose.kind == gap {
		return engine.Figure{}
	}
	piece := [...]engine.Piece{
		kindI: engine.PieceI, kindL: engine.PieceL, kindO: engine.PieceO, kindZ: engine.PieceZ,
		kindT: engine.PieceT, kindJ: engine.PieceJ, kindS: engine.PieceS,
	}[pose.kind]
	return engine.Figure{Cell: engine.FigureOf(piece).Cell, Points: pose.points()}
}

// OfPosition writes a position on a board of that many columns as one page, which is a quiz if there is a queue.
func OfPosition(p engine.Position, width int) (string, error) {
	if err := checkWidth(width); err != nil {
		return "", err
	}
	q := quiz{hold: string(p.Hold), queue: string(p.Queue)}
	return Encode([]Page{{Board: boardOf(p.Board), Comment: q.comment()}})
}

func boardOf(rows engine.Rows) []string {
	if rows == "" {
		return nil
	}
	return strings.Split(string(rows), rowSeparator)
}
