package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"slices"

	"minofall/engine"
)

// reviewJSON is an engine.Report as it is printed. Pieces are counted from 1.
type reviewJSON struct {
	Accuracy  int           `json:"accuracy"`
	Mistakes  []mistakeJSON `json:"mistakes"`
	BestPiece int           `json:"best_piece,omitempty"`
	Opener    engine.Opener `json:"opener,omitempty"`
}

type mistakeJSON struct {
	Piece  int             `json:"piece"`
	Reason string          `json:"reason"`
	Count  int             `json:"count,omitempty"`
	Loss   float64         `json:"loss"`
	Unit   engine.Unit     `json:"unit"`
	Played placementJSON   `json:"played"`
	Line   []placementJSON `json:"line"`
}

type placementJSON struct {
	Piece string   `json:"piece"`
	Cells [][2]int `json:"cells"`
	Hold  bool     `json:"hold"`
}

func (p Program) review(flags *flag.FlagSet) action {
	seat := numberFlag(flags, "seat", 1, "review the player in seat `N` of a duel, 1 or 2 (default 1)")
	return func(path string) error {
		if *seat != 1 && *seat != 2 {
			return usagef("seat %d is out of range (1 to 2)", *seat)
		}
		r, err := readVerified(path)
		if err != nil {
			return err
		}
		wanted := engine.Seat(*seat - 1)
		if r = r.ForSeat(wanted); r.Seat() != wanted {
			return aboutFile(path, fmt.Errorf("no person played seat %d", *seat))
		}
		return p.printReview(r)
	}
}

func (p Program) printReview(r *engine.Replay) error {
	report, err := r.Review(context.Background(), nil)
	if err != nil {
		return err
	}
	out := reviewJSON{Accuracy: report.Accuracy, Mistakes: []mistakeJSON{}, BestPiece: report.BestMoment.Number, Opener: report.Opener}
	for _, m := range report.Mistakes {
		mistake := mistakeJSON{
			Piece: m.Piece + 1, Reason: m.Reason.Word(), Count: m.Count, Loss: m.Loss, Unit: report.Unit,
			Played: placementOf(r.PlayedLine(m.Piece, 1)[0]),
		}
		for _, step := range r.BetterLine(m) {
			mistake.Line = append(mistake.Line, placementOf(step))
		}
		out.Mistakes = append(out.Mistakes, mistake)
	}
	return json.NewEncoder(p.Stdout).Encode(out)
}

// placementOf lists the cells in the order that sim does.
func placementOf(step engine.Step) placementJSON {
	figure := step.After.LastLock.Figure
	placement := placementJSON{Piece: figure.Piece.String(), Hold: step.UsesHold}
	for _, at := range figure.Points {
		placement.Cells = append(placement.Cells, [2]int{at.X, at.Y})
	}
	slices.SortFunc(placement.Cells, func(a, b [2]int) int { return cmp.Or(a[0]-b[0], a[1]-b[1]) })
	return placement
}
