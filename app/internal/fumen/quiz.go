package fumen

import (
	"regexp"
	"strings"
)

// quiz is a comment that deals pieces: #Q=[hold](current)next.
type quiz struct {
	// queue starts with the current piece.
	hold, queue string
	// rest follows the pieces. After a semicolon, it is the comment for when they have run out.
	rest string
}

const quizMark = "#Q="

var quizHead = regexp.MustCompile(`^` + quizMark + `\[([` + pieceLetters + `]?)]\(([` + pieceLetters + `]?)\)`)

// parseQuiz drops all white space, even from the rest, as other programs do.
func parseQuiz(comment string) (q quiz, ok bool) {
	if !strings.HasPrefix(comment, quizMark) {
		return q, false
	}
	comment = strings.Join(strings.Fields(comment), "")
	head := quizHead.FindStringSubmatch(comment)
	if head == nil {
		return q, false
	}
	hold, current, tail := head[1], head[2], comment[len(head[0]):]
	if current == "" {
		hold, current = "", hold
	}
	rest := strings.TrimLeft(tail, pieceLetters)
	return quiz{hold: hold, queue: current + strings.TrimSuffix(tail, rest), rest: rest}, true
}

// play takes a piece from the quiz, through the hold if need be. It changes nothing if the piece is out of reach.
func (q *quiz) play(letter string) (ok bool) {
	switch {
	case q.queue == "":
		return false
	case letter == q.queue[:1]:
		q.queue = q.queue[1:]
	case letter == q.hold:
		q.hold, q.queue = q.queue[:1], q.queue[1:]
	case q.hold == "" && strings.HasPrefix(q.queue[1:], letter):
		q.hold, q.queue = q.queue[:1], q.queue[2:]
	default:
		return false
	}
	if q.queue == "" {
		q.hold, q.queue = "", q.hold
	}
	return true
}

func (q *quiz) comment() string {
	if q.queue == "" {
		return strings.TrimPrefix(q.rest, ";")
	}
	return quizMark + "[" + q.hold + "](" + q.queue[:1] + ")" + q.queue[1:] + q.rest
}

// inherited returns the comment that the next page has, unless it stores its own.
func inherited(comment string, a action) string {
	q, ok := parseQuiz(comment)
	if !ok {
		return comment
	}
	if a.locks && a.pose.kind != gap {
		q.play(a.pose.kind.String())
	}
	return q.comment()
}
