package main

import (
	"bytes"
	"image"
	"image/png"
	"slices"
)

// scene is what a screenshot shows. Things are found by their colour in the dark
// theme, which a new player gets, so that the layout may change freely.
type scene struct {
	size  image.Point
	blank bool
	well  image.Rectangle
	// pieces is the box around all that lie or fall in the well.
	pieces image.Rectangle
	// button is the largest highlighted button, and card the first wide plain one that starts on the left.
	button, card image.Rectangle
}

func readScene(screenshot []byte) (scene, error) {
	decoded, err := png.Decode(bytes.NewReader(screenshot))
	if err != nil {
		return scene{}, err
	}
	p := newPicture(decoded)
	s := scene{size: p.Rect.Size(), blank: p.flatInTheMiddle()}
	runs := p.runs()
	for _, run := range runs[wellPaint] {
		s.well = s.well.Union(run)
	}
	if s.well.Dy() < leastSide { // the shadow at the foot of a list that scrolls is as dark
		s.well = image.Rectangle{}
	}
	for _, run := range runs[piecePaint] {
		s.pieces = s.pieces.Union(run.Intersect(s.well))
	}
	for _, button := range patches(runs[primaryPaint]) {
		if area(button) > area(s.button) {
			s.button = button
		}
	}
	cards := patches(runs[buttonPaint])
	if i := slices.IndexFunc(cards, func(card image.Rectangle) bool { return card.Dx() > s.size.X/4 && card.Min.X < s.size.X/4 }); i >= 0 {
		s.card = cards[i]
	}
	return s, nil
}

func (s scene) playing() bool { return !s.pieces.Empty() && s.button.Empty() }

// paused holds if Resume stands over a well whose pieces are hidden.
func (s scene) paused() bool {
	return !s.button.Empty() && centre(s.button).In(s.well) && s.pieces.Empty()
}

// fellSince tells a game that runs from one that only shows.
func (s scene) fellSince(before scene) bool {
	return before.playing() && s.playing() && s.well == before.well && s.pieces != before.pieces
}

// wayIn returns the button that leads towards a game, or the empty rectangle.
func (s scene) wayIn() image.Rectangle {
	if s.button.Empty() && s.well.Empty() {
		return s.card
	}
	return s.button
}

func (s scene) String() string {
	switch {
	case s.paused():
		return "the Paused panel shows"
	case s.playing():
		return "the pieces show"
	case !s.well.Empty():
		return "the board shows no piece"
	case s.blank:
		return "the picture is blank"
	}
	return "no board shows"
}

func centre(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }

func area(box image.Rectangle) int { return box.Dx() * box.Dy() }
