package coach

import (
	"math"

	"minofall/engine/internal/bot"
	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

// Unit is what a mode is played for.
type Unit string

// The units.
const (
	Points    Unit = "points"
	Seconds   Unit = "seconds"
	LinesSent Unit = "lines"
)

// These set the rate between the bot's values and a mode's Unit.
const (
	// quadLine is the value of one line of a four-line clear, where clears are rewarded.
	quadLine bot.Value = 145
	// extraLine is the value of having one more line to clear, where only the stack counts.
	extraLine bot.Value = 500
	// plainLoss is the most that is told at the full rate.
	plainLoss bot.Value = 1000
)

// Aim is what good play means in a game.
type Aim struct {
	Weights bot.Weights
	Unit    Unit
	// TimeLimit is 0 in a game that has none.
	TimeLimit rules.Micros
}

// PointWeights returns the weights by which the coach judges play for points or lines sent. Under
// rules with spins they are not the bot's learned table, whose values have no reasons to give.
func PointWeights(set *rules.Set) bot.Weights {
	if set.Scoring.Spins {
		return bot.Attack()
	}
	return bot.ForPoints(set)
}

// paysForBigClears reports whether a line is worth more in a four-line clear than alone.
func (a *Aim) paysForBigClears() bool { return a.Weights.Quad > 0 }

// plainWeights returns weights that ask for nothing but a tidy stack.
func (a *Aim) plainWeights() bot.Weights {
	if a.paysForBigClears() {
		return bot.Clean()
	}
	return a.Weights
}

func (a *Aim) lineValue() bot.Value {
	if a.paysForBigClears() {
		return quadLine
	}
	return extraLine
}

// Scale is what one of the bot's values is worth in a game's Unit.
type Scale float64

// ScaleOf returns the Scale of a game at a level, by a player who takes so long over a piece.
func (a *Aim) ScaleOf(game *field.Config, level int, perPiece rules.Micros) Scale {
	line := 1.0
	switch a.Unit {
	case Points:
		line = float64(game.Rules.Scoring.Award(rules.Clear{Lines: 4}, level, level)) / 4
	case Seconds:
		line = float64(game.Width) / 4 * float64(max(perPiece, rules.Millisecond)) / float64(rules.Second)
	}
	return Scale(line / float64(a.lineValue()))
}

// Measure tells a loss in the Unit, to two digits. Past plainLoss it counts for a third, as the
// search's penalties for holes and height are there to steer it, and overstate what they cost.
func (s Scale) Measure(loss bot.Value) float64 {
	loss = min(loss, plainLoss) + max(loss-plainLoss, 0)/3
	return TwoDigits(float64(loss) * float64(s))
}

// TwoDigits rounds an estimate.
func TwoDigits(x float64) float64 {
	if x <= 0 {
		return 0
	}
	// Dividing by a whole power of ten gives the float that prints shortest.
	exponent := int(math.Floor(math.Log10(x))) - 1
	if exponent < 0 {
		return math.Round(x*math.Pow10(-exponent)) / math.Pow10(-exponent)
	}
	return math.Round(x/math.Pow10(exponent)) * math.Pow10(exponent)
}

// piecesLeft returns how many more pieces there is time for at the player's pace so
// far, the one in play included.
func (a *Aim) piecesLeft(f *field.Field) int {
	if a.TimeLimit == 0 || f.Stats.Pieces == 0 || f.Now == 0 {
		return math.MaxInt32
	}
	left := int64(a.TimeLimit-f.Now) * int64(f.Stats.Pieces) / int64(f.Now)
	return int(min(max(left, 1), math.MaxInt32))
}

// lastPieces returns the weights for when the clock is about to run out. A clear
// is worth its points, and the stack only enough to guide the search.
func (a *Aim) lastPieces(set *rules.Set) bot.Weights {
	points := &set.Scoring.Points
	value := func(spin rules.Spin, lines int) bot.Value {
		return 4 * a.lineValue() * bot.Value(points[spin][lines]) / bot.Value(points[rules.NoSpin][4])
	}
	return bot.Weights{
		// Lines sent stand in for the bonuses of a back-to-back, a combo and a perfect clear.
		Sent: a.lineValue() / 2, SpinTriple: value(rules.FullSpin, 3) - value(rules.FullSpin, 2),
		Holes: -10, Overhangs: -10, Bumps: -1,
		Single: value(rules.NoSpin, 1), Double: value(rules.NoSpin, 2), Triple: value(rules.NoSpin, 3), Quad: value(rules.NoSpin, 4),
		SpinSingle: value(rules.FullSpin, 1), SpinDouble: value(rules.FullSpin, 2),
	}
}
