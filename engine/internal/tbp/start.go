package tbp

import (
	"fmt"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

// longestCombo is beyond any that changes what a clear sends.
const longestCombo = 100

// parseStart reads a game from a start message. It needs only the board and the queue.
func parseStart(message object, set *rules.Set) (*bot.Situation, error) {
	game := &bot.Situation{Rules: set, Well: rules.Well{Width: set.Width, Height: set.Height}}
	err := parseBoard(message, &game.Well)
	if err != nil {
		return nil, err
	}
	if game.Queue, err = parseQueue(message); err != nil {
		return nil, err
	}
	if message.has("hold") {
		if game.Held, err = message.piece("hold"); err != nil {
			return nil, err
		}
	}
	game.Chain, err = parseChain(message)
	return game, err
}

// parseBoard takes any string for a filled cell, as games have kinds of their own.
func parseBoard(message object, well *rules.Well) error {
	var rows [][]*string
	if err := message.read("board", "a list of rows, whose cells are null or a string", &rows); err != nil {
		return err
	}
	if len(rows) != well.Ceiling() {
		return fmt.Errorf("board must have %d rows, not %d", well.Ceiling(), len(rows))
	}
	for y, row := range rows {
		if len(row) != well.Width {
			return fmt.Errorf("row %d of board must have %d cells, not %d", y, well.Width, len(row))
		}
		for x, cell := range row {
			if cell != nil {
				well.Rows[y] |= 1 << x
			}
		}
	}
	return nil
}

func parseQueue(message object) ([]rules.Piece, error) {
	var names []string
	if err := message.read("queue", "a list of pieces", &names); err != nil {
		return nil, err
	}
	queue := make([]rules.Piece, len(names))
	for i, name := range names {
		index, err := indexOf("each piece of queue", name, pieceNames())
		if err != nil {
			return nil, err
		}
		queue[i] = rules.I + rules.Piece(index)
	}
	return queue, nil
}

func parseChain(message object) (chain rules.Chain, err error) {
	var combo uint64
	if err := message.readIfThere("combo", "a whole number, 0 or more", &combo); err != nil {
		return chain, err
	}
	chain.Clears = int(min(combo, longestCombo))
	var backToBack bool
	if err = message.readIfThere("back_to_back", "true or false", &backToBack); backToBack {
		chain.Difficult = 1
	}
	return chain, err
}
