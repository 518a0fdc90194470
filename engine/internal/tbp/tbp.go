// Package tbp lets other games use the bot, through the Tetris Bot Protocol: one JSON object a line, each way.
package tbp

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/rules"
)

var errNoGame = errors.New("no game has been started")

// server is the bot's end of one conversation.
type server struct {
	player *bot.Bot
	rules  *rules.Set
	// game is nil before a start, and after a stop.
	game *bot.Situation
	quit bool
}

// Serve answers messages until a quit or the end of the input. A line that it cannot use changes
// nothing, and goes to refuse. Its error is from reading, writing, refuse or the context.
func Serve(ctx context.Context, in io.Reader, out io.Writer, version string, refuse func(error) error) error {
	return serve(ctx, bot.Full(bot.Expert()), in, out, version, refuse)
}

func serve(ctx context.Context, skill bot.Skill, in io.Reader, out io.Writer, version string, refuse func(error) error) error {
	s := server{player: bot.New(skill), rules: plainSRS()}
	lines, answers := newLineReader(in), json.NewEncoder(out)
	if err := answers.Encode(info{"info", "Minofall", version, "Minofall", []string{}}); err != nil {
		return err
	}
	for number := 1; !s.quit; number++ {
		var answer any
		line, fault := lines.next()
		switch {
		case fault == nil:
			answer, fault = s.handle(ctx, line)
		case errors.Is(fault, io.EOF):
			return nil
		case !errors.Is(fault, errLongLine):
			return fault
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if fault != nil {
			if err := refuse(fmt.Errorf("line %d: %w", number, fault)); err != nil {
				return err
			}
		}
		if answer != nil {
			if err := answers.Encode(answer); err != nil {
				return err
			}
		}
	}
	return nil
}

// plainSRS is Modern without its half turn, which the protocol does not know.
func plainSRS() *rules.Set {
	set := *rules.Find("modern", rules.Newest)
	set.Geometry = set.WithoutHalfTurns()
	return &set
}

// handle acts on a line, and returns its answer if it has one.
func (s *server) handle(ctx context.Context, line []byte) (answer any, err error) {
	if len(line) == 0 {
		return nil, nil
	}
	message, kind, err := parseMessage(line)
	if err != nil {
		return nil, err
	}
	switch kind {
	case "rules":
		answer = ready{"ready"}
	case "start":
		err = s.start(message)
	case "suggest":
		answer, err = s.suggest(ctx)
	case "play":
		err = s.play(message)
	case "new_piece":
		err = s.addPiece(message)
	case "stop":
		s.game = nil
	case "quit":
		s.quit = true
	}
	if err != nil {
		return answer, fmt.Errorf("%s: %w", kind, err)
	}
	return answer, nil
}

func (s *server) start(message object) error {
	game, err := parseStart(message, s.rules)
	if err == nil {
		s.game = game
	}
	return err
}

// suggest always has an answer, as the game is waiting for one.
func (s *server) suggest(ctx context.Context) (suggestion, error) {
	answer := suggestion{"suggestion", []move{}}
	if s.game == nil {
		return answer, errNoGame
	}
	best, err := s.player.Suggest(ctx, s.game)
	switch {
	case errors.Is(err, bot.ErrNoMove):
		return answer, nil
	case err == nil:
		answer.Moves = append(answer.Moves, moveOf(best.Move))
	}
	return answer, err
}

// play takes any place where the piece can rest, as the game may have ways there that the bot lacks.
func (s *server) play(message object) error {
	if s.game == nil {
		return errNoGame
	}
	m, err := parseMove(message)
	if err != nil {
		return err
	}
	if m.Hold, err = needsHold(s.game, m.Pose.Piece); err != nil {
		return err
	}
	switch {
	case !s.rules.Fits(&s.game.Well, m.Pose):
		return fmt.Errorf("the %s overlaps the stack or leaves the board", m.Pose.Piece)
	case !s.rules.Resting(&s.game.Well, m.Pose):
		return fmt.Errorf("the %s rests on nothing", m.Pose.Piece)
	}
	s.game.Play(m)
	return nil
}

// needsHold infers from the piece placed whether the hold was used.
func needsHold(game *bot.Situation, placed rules.Piece) (bool, error) {
	switch queue := game.Queue; {
	case len(queue) == 0:
		return false, errors.New("the queue is empty")
	case placed == queue[0]:
		return false, nil
	case placed == game.Held, game.Held == rules.None && len(queue) > 1 && placed == queue[1]:
		return true, nil
	}
	return false, fmt.Errorf("%s is neither the piece in play nor the one that the hold gives", placed)
}

func (s *server) addPiece(message object) error {
	if s.game == nil {
		return errNoGame
	}
	piece, err := message.piece("piece")
	if err == nil {
		s.game.Queue = append(s.game.Queue, piece)
	}
	return err
}
