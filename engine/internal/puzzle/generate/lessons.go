package main

import (
	"slices"

	"minofall/engine"
	"minofall/engine/internal/rules"
)

// pack is the recipe for one file.
type pack struct {
	name string
	goal engine.GoalKind
	// idea is what some piece must do, in every solution.
	idea func(t *table, m played) bool
	// covered is the most gaps that a board may have under its blocks.
	covered int
	lessons []lesson
}

// lesson is the recipe for one puzzle: the play that is to solve it.
type lesson struct {
	steps []step
	// rubble is the least rows of it that the board stands on.
	rubble int
	// hold puts the queue out of order, so that it cannot be solved without.
	hold bool
	// take picks another puzzle from the same recipe.
	take uint64
}

// step is one piece of a lesson.
type step struct {
	// pieces has the letters to choose from.
	pieces string
	lines  int
	skill  skill
	spin   rules.Spin
}

const anyPiece = "IOTSZJL"

func piecesOf(letters string) (pieces []rules.Piece) {
	for _, letter := range letters {
		pieces = append(pieces, rules.PieceOf(letter))
	}
	return pieces
}

func drop(lines int) step                { return step{pieces: anyPiece, lines: lines} }
func tuck(pieces string, lines int) step { return step{pieces: pieces, lines: lines, skill: tucking} }
func kick(pieces string, lines int) step { return step{pieces: pieces, lines: lines, skill: kicking} }
func spin(lines int) step                { return step{"T", lines, turning, rules.FullSpin} }

func play(steps ...step) lesson { return lesson{steps: steps} }

func (l lesson) on(rubble int) lesson   { l.rubble = rubble; return l }
func (l lesson) retake(n uint64) lesson { l.take = n; return l }
func (l lesson) held() lesson           { l.hold = true; return l }

func (l lesson) hardestSkill() skill {
	return slices.MaxFunc(l.steps, func(a, b step) int { return int(a.skill - b.skill) }).skill
}

// packs lists the recipes. A puzzle's ID is its place here, so a new lesson goes at the end of its pack.
func packs() []pack {
	lay, single, double, quad, triple := drop(0), drop(1), drop(2), drop(4), step{"T", 3, kicking, rules.FullSpin}
	return []pack{
		{"tucks", engine.GoalLines, needs(tucking), 3, []lesson{
			play(tuck("I", 1)), play(tuck("O", 1)), play(tuck("T", 1)), play(tuck("JL", 1)),
			play(tuck("O", 0), double), play(tuck("JL", 0), double), play(tuck("SZ", 0), double), play(tuck("T", 0), single, single),
			play(lay, tuck("SZJL", 0), drop(3)),
		}},
		{"spins", engine.GoalSpin, spins, 4, []lesson{
			play(spin(2)), play(spin(2)).on(1), play(spin(1)), play(spin(1)).on(1),
			play(single, spin(2)), play(double, spin(2)), play(single, spin(1)).on(1), play(single, single, spin(2)),
		}},
		{"kicks", engine.GoalLines, needs(kicking), 4, []lesson{
			play(kick("S", 2)), play(kick("Z", 2)).on(1), play(kick("J", 2)), play(kick("L", 2)), play(kick("I", 1)),
			play(kick("SZ", 3)), play(kick("JL", 3)), play(lay, kick("SZ", 2)), play(kick("JL", 1), double),
		}},
		{"dig", engine.GoalFloor, uncoversFloor, 6, []lesson{
			play(single, single).on(2), play(lay, single, single).on(1), play(single, single, single).on(3),
			play(double, single, single).on(3), play(lay, single, single, single).on(2), play(single, single, double, single).on(3),
			play(lay, double, single, single).on(3).held(), play(lay, single, single, single, single).on(3),
			play(single, single, single, single, single).on(4).held(),
		}},
		{"doubles", engine.GoalSpin, buildsSlot, 3, []lesson{
			play(step{pieces: "O"}, spin(2)), play(lay, spin(2)), play(lay, spin(2)).on(1), play(lay, spin(2)).held(),
			play(lay, lay, spin(2)), play(lay, lay, spin(2)).on(1), play(lay, lay, spin(2)).held(),
			play(lay, lay, lay, spin(2)), play(lay, lay, lay, spin(2)).held(),
		}},
		{"clears", engine.GoalPerfectClear, emptiesBoard, 2, []lesson{
			play(lay, double), play(single, double), play(lay, single, single), play(lay, single, double),
			play(lay, double, double).held(), play(lay, lay, single, double), play(lay, single, single, double).held(),
			play(lay, lay, single, single, double), play(lay, lay, single, double, single).held(),
			play(lay, lay, lay, single, single, double).held(),
		}},
		{"triples", engine.GoalSpin, spins, 6, []lesson{
			play(triple), play(triple).on(1), play(lay, triple).retake(1), play(lay, triple), play(lay, triple).held().retake(1),
			play(lay, lay, triple), play(lay, lay, triple).held(), play(lay, lay, lay, triple),
		}},
		{"combos", engine.GoalSent, earnsCombo, 5, []lesson{
			play(single, single, double).retake(1), play(double, single, double), play(single, double, double).held(),
			play(single, single, single, double), play(single, double, single, double).held(), play(single, single, single, quad),
			play(single, single, single, single, double), play(single, double, single, single, double).held(),
		}},
		{"chains", engine.GoalSent, earnsBackToBack, 6, []lesson{
			play(spin(2), quad), play(quad, spin(2)), play(spin(1), quad).held(), play(quad, lay, spin(2)),
			play(lay, spin(2), quad), play(spin(2), lay, spin(2)), play(spin(2), lay, quad).held(), play(lay, spin(2), lay, quad).held(),
		}},
	}
}
