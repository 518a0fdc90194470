package bot

import "minofall/engine/internal/rules"

// Skill is how well and how fast a Bot plays.
type Skill struct {
	Weights Weights
	// Depth is the most pieces that it plans, the one in play included.
	Depth int
	// Budget is the positions that it may judge for one piece.
	Budget int
	// PerfectBudget is the positions that it may try besides in search of a perfect clear, if its Weights pay for one.
	PerfectBudget int
	// Noise is the most by which it misjudges a placement.
	Noise Value
	Pace  Pace
}

// Pace is the speed of a Bot's hands, in whole milliseconds of game time.
type Pace struct {
	// Think is the wait before a piece's first press, and Gap the wait between presses.
	Think, Gap rules.Micros
	// HoldsShifts shifts no faster than a held direction does, under rules that fix
	// its speed. It is for advice: a Plan has only taps.
	HoldsShifts bool
}

const (
	ms         = rules.Millisecond
	fullDepth  = 1 + rules.MaxPreviews
	fullBudget = 30_000
	// patternBudget takes no longer than fullBudget, as Patterns are slower to judge by than Features.
	patternBudget = 16_000
	// fullPerfectBudget is spent only on low stacks.
	fullPerfectBudget = 10_000
	// minGap is the least time between two presses, at any Skill.
	minGap = 10 * ms
)

// Full returns the bot's full strength at an aim.
func Full(aim Weights) Skill {
	budget := fullBudget
	if aim.Patterns != nil {
		budget = patternBudget
	}
	return Skill{
		Weights: aim, Depth: fullDepth, Budget: budget, PerfectBudget: fullPerfectBudget,
		Pace: Pace{Think: minGap, Gap: minGap},
	}
}

// Watchable returns full judgement at a pace that the eye can follow.
func Watchable(aim Weights) Skill {
	skill := Full(aim)
	skill.Pace = Pace{Think: 180 * ms, Gap: 50 * ms}
	return skill
}

// Rivals returns the opponents of Versus, the weakest first.
func Rivals() []Skill {
	return []Skill{
		{Weights: Clean(), Depth: 1, Noise: 1100, Pace: Pace{Think: 1300 * ms, Gap: 220 * ms}},
		{Weights: Quads(), Depth: 2, Budget: 500, Noise: 400, Pace: Pace{Think: 750 * ms, Gap: 150 * ms}},
		{Weights: Attack(), Depth: 3, Budget: 1500, Noise: 60, Pace: Pace{Think: 500 * ms, Gap: 90 * ms}},
		{Weights: Attack(), Depth: 4, Budget: 5000, PerfectBudget: 1000, Pace: Pace{Think: 320 * ms, Gap: 50 * ms}},
		{
			Weights: Attack(), Depth: fullDepth, Budget: fullBudget, PerfectBudget: fullPerfectBudget,
			Pace: Pace{Think: 200 * ms, Gap: minGap},
		},
	}
}
