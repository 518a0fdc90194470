package fumen

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"minofall/engine"
)

// Piece is a tetromino at a place.
type Piece struct {
	// Type is one of I, O, T, S, Z, J and L.
	Type string `json:"type"`
	// Rotation is spawn, right, reverse or left.
	Rotation string `json:"rotation"`
	// X and Y are the cell that it turns about under SRS, counted from 0 at the bottom left.
	X int `json:"x"`
	Y int `json:"y"`
}

const pieceLetters = "ILOZTJS"

// The pieces, by their codes.
const (
	kindI cell = iota + 1
	kindL
	kindO
	kindZ
	kindT
	kindJ
	kindS
)

// rotation counts clockwise quarter turns.
type rotation int

const (
	spawn rotation = iota
	right
	reverse
	left
	rotations
)

func rotationNames() []string { return []string{"spawn", "right", "reverse", "left"} }

// pose is a Piece that has been parsed. The zero pose is no piece.
type pose struct {
	kind     cell
	rotation rotation
	centre   engine.Point
}

// spawnShape returns a piece's cells around its centre.
func spawnShape(kind cell) [4][2]int {
	return [...][4][2]int{
		kindI: {{-1, 0}, {0, 0}, {1, 0}, {2, 0}},
		kindL: {{-1, 0}, {0, 0}, {1, 0}, {1, 1}},
		kindO: {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
		kindZ: {{0, 0}, {1, 0}, {-1, 1}, {0, 1}},
		kindT: {{-1, 0}, {0, 0}, {1, 0}, {0, 1}},
		kindJ: {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}},
		kindS: {{-1, 0}, {0, 0}, {0, 1}, {1, 1}},
	}[kind]
}

func (p pose) points() (points [4]engine.Point) {
	for i, offset := range spawnShape(p.kind) {
		x, y := offset[0], offset[1]
		for range p.rotation {
			x, y = y, -x
		}
		points[i] = engine.Point{X: p.centre.X + x, Y: p.centre.Y + y}
	}
	return points
}

// checkInside lets a piece overlap the stack, as editors do.
func (p pose) checkInside(height int) error {
	for _, point := range p.points() {
		switch {
		case point.X < 0 || point.X >= columns:
			return fmt.Errorf("the %s is beyond a wall", p.kind)
		case point.Y < 0:
			return fmt.Errorf("the %s is below the floor", p.kind)
		case point.Y >= height:
			return fmt.Errorf("%w, but the %s is above them", ErrHeight, p.kind)
		}
	}
	return nil
}

func (p pose) piece() *Piece {
	if p.kind == gap {
		return nil
	}
	return &Piece{Type: p.kind.String(), Rotation: rotationNames()[p.rotation], X: p.centre.X, Y: p.centre.Y}
}

func parsePiece(piece *Piece) (pose, error) {
	if piece == nil {
		return pose{}, nil
	}
	kind, err := parseKind(piece.Type)
	if err != nil {
		return pose{}, err
	}
	turns := slices.Index(rotationNames(), piece.Rotation)
	if turns < 0 {
		return pose{}, fmt.Errorf("%.20q is no rotation: use spawn, right, reverse or left", piece.Rotation)
	}
	p := pose{kind, rotation(turns), engine.Point{X: piece.X, Y: piece.Y}}
	return p, p.checkInside(maxRows)
}

func parseKind(letter string) (cell, error) {
	if len(letter) != 1 || !strings.Contains(pieceLetters, letter) {
		return gap, fmt.Errorf("%.20q is no piece: use I, O, T, S, Z, J or L", letter)
	}
	return cell(strings.Index(cellLetters, letter)), nil
}

// poseOf goes by the cells alone, since not every rule set turns its pieces as SRS does.
func poseOf(figure engine.Figure) (pose, error) {
	kind, err := parseKind(figure.Piece.String())
	if err != nil {
		return pose{}, err
	}
	isOutside := func(p engine.Point) bool { return !slices.Contains(figure.Points[:], p) }
	for turns := range rotations {
		for _, centre := range figure.Points {
			p := pose{kind, turns, centre}
			if points := p.points(); !slices.ContainsFunc(points[:], isOutside) {
				return p, nil
			}
		}
	}
	return pose{}, errors.New("the piece's cells do not have its shape")
}
