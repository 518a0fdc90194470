package tbp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/bot"
)

const suggestLine = `{"type":"suggest"}`

func encode(message any) string {
	data, err := json.Marshal(message)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func playLine(m move) string { return encode(map[string]any{"type": "play", "move": m}) }

func quickSkill() bot.Skill {
	skill := bot.Full(bot.Expert())
	skill.Budget, skill.PerfectBudget = 600, 300
	return skill
}

// converse returns the answers after the info, and the refusals.
func converse(t testing.TB, lines ...string) (answers, faults []string) {
	var out bytes.Buffer
	in := strings.NewReader(strings.Join(lines, "\n"))
	require.NoError(t, serve(t.Context(), quickSkill(), in, &out, "1.2.3", func(fault error) error {
		faults = append(faults, fault.Error())
		return nil
	}))
	return strings.Split(strings.TrimSpace(out.String()), "\n")[1:], faults
}

// client is a game's end of a pair of pipes, so an answer that is held back would block it.
type client struct {
	t   testing.TB
	to  io.Writer
	bot *json.Decoder
}

func connect(t testing.TB, skill bot.Skill) *client {
	botIn, to := io.Pipe()
	from, botOut := io.Pipe()
	done := make(chan error)
	go func() {
		err := serve(t.Context(), skill, botIn, botOut, "", func(fault error) error { return fault })
		botIn.CloseWithError(err)
		botOut.CloseWithError(err)
		done <- err
	}()
	t.Cleanup(func() {
		assert.NoError(t, to.Close())
		if err := <-done; !errors.Is(err, context.Canceled) {
			assert.NoError(t, err)
		}
	})
	c := &client{t, to, json.NewDecoder(from)}
	require.NoError(t, c.bot.Decode(new(info)))
	return c
}

func (c *client) send(line string) {
	_, err := io.WriteString(c.to, line+"\n")
	require.NoError(c.t, err)
}

func (c *client) suggest() []move {
	c.send(suggestLine)
	var answer suggestion
	require.NoError(c.t, c.bot.Decode(&answer))
	return answer.Moves
}

func (c *client) play(r *referee, m move) {
	require.True(c.t, r.allows(m), "%v in %s", m, encode(r.startMessage()))
	c.send(playLine(m))
	for range r.play(m) {
		c.send(encode(map[string]string{"type": "new_piece", "piece": r.deal()}))
	}
}

// playGame follows the bot's suggestions, and returns how many it had.
func (c *client) playGame(r *referee, pieces int) int {
	c.send(encode(r.startMessage()))
	for placed := range pieces {
		moves := c.suggest()
		if len(moves) == 0 {
			return placed
		}
		c.play(r, moves[0])
	}
	return pieces
}

func TestGreetsAndStopsAtQuit(t *testing.T) {
	var out strings.Builder
	in := strings.NewReader(`{"type":"rules","randomizer":"seven_bag"}` + "\n" + `{"type":"quit"}` + "\nnever read\n")
	require.NoError(t, Serve(t.Context(), in, &out, "1.2.3", func(fault error) error { return fault }))
	assert.Equal(t, `{"type":"info","name":"Minofall","version":"1.2.3","author":"Minofall","features":[]}
{"type":"ready"}
`, out.String())
}

func TestPlaysLegallyWithAnyLengthOfQueue(t *testing.T) {
	c := connect(t, quickSkill())
	for _, length := range []int{1, 2, 3, 6, 7, 40} {
		r := newReferee(uint64(length), length)
		assert.Equal(t, 60, c.playGame(r, 60), length)
		if length >= 6 {
			assert.Greater(t, r.sent, 20, length)
		}
	}
}

func TestSuggestsLegallyOnRaggedBoards(t *testing.T) {
	// Noise alone picks any of the moves, so the odd ones are checked too.
	c, spins := connect(t, bot.Skill{Depth: 1, Noise: 1000}), map[string]int{}
	for seed := range uint64(1500) {
		r := newReferee(seed, 1+int(seed%3))
		r.hold = []string{"", "T", "I"}[r.random.IntN(3)]
		if seed%2 == 0 {
			r.queue[0] = "T"
		}
		for y := range r.random.IntN(23) {
			for x := range r.board[y] {
				r.board[y][x] = r.random.IntN(10) < 4
			}
		}
		c.send(encode(r.startMessage()))
		moves := c.suggest()
		if len(r.legal(r.queue[0])) > 0 {
			require.NotEmpty(t, moves, seed)
		}
		for _, m := range moves {
			require.True(t, r.allows(m), "seed %d: %v", seed, m)
			spins[m.Spin]++
		}
	}
	assert.Len(t, spins, 3, "every kind of spin came up")
}

func TestFollowsMovesThatItDidNotSuggest(t *testing.T) {
	c := connect(t, quickSkill())
	for seed := range uint64(12) {
		r := newReferee(seed, 3)
		c.send(encode(r.startMessage()))
		for range 7 {
			c.play(r, r.anyMove())
		}
		followed := c.suggest()
		c.send(encode(r.startMessage()))
		assert.Equal(t, c.suggest(), followed, seed)
	}
}

func TestNamesItsSpins(t *testing.T) {
	for want, rows := range map[move][]string{
		{location{"T", "south", 4, 1}, "full"}: {"XXXX......", "XXX...XXXX", "XXXX.XXXXX"},
		{location{"T", "east", 2, 1}, "full"}:  {"XXX.......", "XX........", "XX.XXXXXXX", "XX..XXXXXX", "XX.XXXXXXX"},
	} {
		r, c := &referee{queue: []string{"T"}}, connect(t, quickSkill())
		r.paint(rows...)
		c.send(encode(r.startMessage()))
		assert.Equal(t, []move{want}, c.suggest())
	}
}

func TestHasNoMoveWithoutAPieceOrRoom(t *testing.T) {
	full := &referee{queue: []string{"T", "I"}}
	for y := range 22 {
		full.board[y][4] = true
	}
	answers, faults := converse(t, encode(full.startMessage()), suggestLine, encode((&referee{hold: "T"}).startMessage()), suggestLine)
	const none = `{"type":"suggestion","moves":[]}`
	assert.Equal(t, []string{none, none}, answers)
	assert.Empty(t, faults)
}

func TestIgnoresWhatItDoesNotKnow(t *testing.T) {
	start := newReferee(1, 6).startMessage()
	want, _ := converse(t, encode(start), suggestLine)
	start["randomizer"], start["Queue"], start["TYPE"] = map[string]any{"type": "seven_bag"}, 7, "quit"
	answers, faults := converse(t, byteOrderMark+encode(start)+"\r", "", " \t", `{"type":"chat","board":1,"move":[]}`, suggestLine)
	assert.Equal(t, want, answers)
	assert.Empty(t, faults)
}

func TestABadLineIsNamedAndChangesNothing(t *testing.T) {
	r := &referee{queue: []string{"T", "I", "O"}}
	r.paint("XXXX......", "XXX...XXXX", "XXXX.XXXXX")
	start := func(name string, value any) string {
		message := newReferee(1, 2).startMessage()
		message[name] = value
		return encode(message)
	}
	play := func(piece, orientation string, x, y int, spin string) string {
		return playLine(move{location{piece, orientation, x, y}, spin})
	}
	want, _ := converse(t, encode(r.startMessage()), suggestLine)
	for _, test := range []struct{ line, cause string }{
		{`{"type":"stop"`, "it is not JSON"},
		{`{"type":"stop"} 1`, "it is not JSON"},
		{`["stop"]`, "it is not a JSON object"},
		{`null`, "it is not a JSON object"},
		{`{}`, "type is missing"},
		{`{"type":7}`, "type must be a string"},
		{strings.Repeat(" ", 3*maxLineBytes) + `{"type":"stop"}`, "it is longer than 1 MiB"},
		{start("board", nil), "start: board is missing"},
		{start("board", [][]int{{1}}), "start: board must be a list of rows"},
		{start("board", [20][10]any{}), "start: board must have 40 rows, not 20"},
		{start("board", [40][9]any{}), "start: row 0 of board must have 10 cells, not 9"},
		{start("queue", "TI"), "start: queue must be a list of pieces"},
		{start("queue", []string{"T", "G"}), `start: each piece of queue must be one of I, O, T, S, Z, J, L, not "G"`},
		{start("hold", "t"), "start: hold must be one of"},
		{start("combo", -1), "start: combo must be a whole number"},
		{start("back_to_back", 1), "start: back_to_back must be true or false"},
		{`{"type":"new_piece"}`, "new_piece: piece is missing"},
		{`{"type":"new_piece","piece":"TT"}`, "new_piece: piece must be one of"},
		{`{"type":"play"}`, "play: move is missing"},
		{`{"type":"play","move":{"location":3}}`, "play: location must be an object"},
		{play("T", "up", 7, 2, "none"), "play: location: orientation must be one of north,"},
		{play("T", "north", 263, 2, "none"), "play: location: x must be a column"},
		{play("T", "north", 7, 258, "none"), "play: location: y must be a row"},
		{play("T", "north", 7, 2, "big"), "play: spin must be one of none, mini, full"},
		{play("O", "north", 7, 2, "none"), "play: O is neither the piece in play nor"},
		{play("I", "north", 7, 1, "none"), "play: the I overlaps the stack"},
		{play("I", "east", -128, 5, "none"), "play: the I overlaps the stack or leaves the board"},
		{play("T", "north", 7, 3, "none"), "play: the T rests on nothing"},
	} {
		answers, faults := converse(t, encode(r.startMessage()), test.line, suggestLine)
		assert.Equal(t, want, answers, test.cause)
		require.Len(t, faults, 1, test.cause)
		assert.Contains(t, faults[0], "line 2: "+test.cause)
	}
}

func TestNeedsAGameAndAPiece(t *testing.T) {
	play := playLine(move{location{"T", "north", 4, 0}, "none"})
	answers, faults := converse(t,
		play, encode((&referee{hold: "T"}).startMessage()), play, `{"type":"stop"}`, `{"type":"new_piece","piece":"T"}`, suggestLine)
	assert.Equal(t, []string{`{"type":"suggestion","moves":[]}`}, answers)
	assert.Equal(t, []string{
		"line 1: play: no game has been started", "line 3: play: the queue is empty",
		"line 5: new_piece: no game has been started", "line 6: suggest: no game has been started",
	}, faults)
}

func TestRefusesALongLineBeforeItEnds(t *testing.T) {
	const rules = `{"type":"rules"}`
	answers, faults := converse(t, rules+strings.Repeat(" ", maxLineBytes-len(rules)), rules+strings.Repeat(" ", maxLineBytes))
	assert.Len(t, answers, 1)
	assert.Len(t, faults, 1)

	in := strings.NewReader(strings.Repeat("[", 3*maxLineBytes))
	require.ErrorIs(t, Serve(t.Context(), in, io.Discard, "", func(fault error) error { return fault }), errLongLine)
	assert.Greater(t, in.Len(), maxLineBytes)
}

func TestEndsWhenItCannotGoOn(t *testing.T) {
	broken, ignore := errors.New("broken"), func(error) error { return nil }
	require.ErrorIs(t, Serve(t.Context(), iotest.ErrReader(broken), io.Discard, "", ignore), broken)

	from, out := io.Pipe()
	require.NoError(t, from.CloseWithError(broken))
	require.ErrorIs(t, Serve(t.Context(), strings.NewReader(""), out, "", ignore), broken)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, Serve(ctx, strings.NewReader(suggestLine), io.Discard, "", ignore), context.Canceled)
}

func FuzzServe(f *testing.F) {
	r := newReferee(1, 3)
	start := encode(r.startMessage())
	f.Add(start + "\n" + suggestLine)
	f.Add(playLine(r.anyMove()) + "\n" + `{"type":"new_piece","piece":"I"}`)
	f.Add(`{"type":"rules"}` + "\n" + `{"type":"stop"}` + "\n[")
	f.Fuzz(func(t *testing.T, lines string) {
		answers, faults := converse(t, start, lines, suggestLine)
		for _, answer := range answers {
			assert.True(t, json.Valid([]byte(answer)), answer)
		}
		for _, fault := range faults {
			assert.Regexp(t, `^line \d+: [^\n]+$`, fault)
		}
		if len(faults) > 0 && !strings.Contains(lines, "\n") && len(answers) == 1 {
			want, _ := converse(t, start, suggestLine)
			assert.Equal(t, want, answers, "a refused line changes nothing")
		}
	})
}

// BenchmarkStrength has the referee deal 1,000 pieces on each of ten seeds, with five previews, and check every move.
func BenchmarkStrength(b *testing.B) {
	const seeds, pieces = 10, 1000
	c := connect(b, bot.Full(bot.Expert()))
	for b.Loop() {
		sent, least := 0, pieces
		for seed := range uint64(seeds) {
			r := newReferee(1+seed, 6)
			require.Equal(b, pieces, c.playGame(r, pieces), "it topped out on seed %d", 1+seed)
			sent, least = sent+r.sent, min(least, r.sent)
		}
		b.ReportMetric(float64(sent)/(seeds*pieces), "sent/piece")
		b.ReportMetric(float64(least)/pieces, "least-sent/piece")
	}
}
