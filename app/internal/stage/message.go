package stage

import (
	"strings"
	"time"

	"minofall/app/internal/text"
	"minofall/engine"
)

// grade is how much is made of a clear, from 1 for a single up to topGrade.
type grade int

const (
	// plainGrade is for words that are not about a clear.
	plainGrade, topGrade grade = 3, 10
	// longCombo is the combo from which the combo, and not the single that extends it, is the news.
	longCombo = 3
)

func gradeOf(c engine.Clear) grade {
	if c.Perfect {
		return topGrade
	}
	g := [...]grade{0, 1, 2, 4, 7}[min(c.Lines, 4)] + grade(c.Combo)
	switch c.Spin {
	case engine.MiniSpin:
		g += 2
	case engine.FullSpin:
		g += 3 + grade(c.Lines)
	}
	if c.BackToBack > 0 {
		g += 2
	}
	return min(g, topGrade)
}

func (g grade) intensity() float64 { return float64(g) / float64(topGrade) }

// message is what a call-out says, from the top line down. Any line may be empty.
type message struct {
	spin, name, reward, chain, level string

	grade   grade
	perfect bool
	// length is how long it stays.
	length time.Duration
}

func clearMessage(words *text.Catalogue, lock *engine.Lock, ranking engine.Ranking) message {
	m := message{grade: gradeOf(lock.Clear), perfect: lock.Perfect, reward: describeReward(words, lock, ranking)}
	m.length = 550*time.Millisecond + time.Duration(m.grade)*85*time.Millisecond
	m.spin, m.name, m.chain = describeClear(words, lock.Clear)
	switch plainSingle := lock.Lines == 1 && lock.Spin == engine.NoSpin && !lock.Perfect; {
	case plainSingle && lock.Combo >= longCombo:
		m.name, m.chain = strings.ToUpper(m.chain), ""
	case plainSingle:
		m.name = ""
	}
	return m
}

// describeReward gives what the mode is played for. Against the clock, points would only be noise.
func describeReward(words *text.Catalogue, lock *engine.Lock, ranking engine.Ranking) string {
	switch {
	case ranking == engine.ByWins && lock.Sent > 0:
		return words.Say("SENT") + " +" + words.Number(lock.Sent)
	case ranking == engine.ByWins, ranking == engine.ByTime, lock.Points == 0:
		return ""
	}
	return "+" + words.Points(lock.Points)
}

// NameClear gives a clear in capitals, as "T-SPIN DOUBLE", and "" for a piece that did nothing.
func NameClear(words *text.Catalogue, c engine.Clear) string {
	spin, cleared, _ := describeClear(words, c)
	return strings.TrimSpace(spin + " " + cleared)
}

func describeClear(words *text.Catalogue, c engine.Clear) (spin, cleared, chain string) {
	switch c.Spin {
	case engine.FullSpin:
		spin = words.Say("T-SPIN")
	case engine.MiniSpin:
		spin = words.Say("MINI T-SPIN")
	}
	cleared = [...]string{"", words.Say("SINGLE"), words.Say("DOUBLE"), words.Say("TRIPLE"), words.Say("QUAD")}[min(c.Lines, 4)]
	if c.Perfect {
		cleared = words.Say("ALL CLEAR")
	}
	var chains []string
	switch {
	case c.BackToBack > 0 && c.Combo > 0:
		chains = append(chains, words.Say("B2B ×%d", c.BackToBack))
	case c.BackToBack > 0:
		chains = append(chains, words.Say("back-to-back ×%d", c.BackToBack))
	}
	if c.Combo > 0 {
		chains = append(chains, words.Say("combo %d", c.Combo))
	}
	return spin, cleared, strings.Join(chains, " · ")
}
