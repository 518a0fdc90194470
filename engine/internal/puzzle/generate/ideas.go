package main

import "minofall/engine/internal/rules"

// needs is the idea of a move that no lesser skill makes, even with stops in mid-air.
func needs(s skill) func(*table, played) bool {
	return func(t *table, m played) bool {
		_, easier := t.route(&m.before.well, m.Move, hands{skill: s - 1, midAir: true})
		return !easier
	}
}

func spins(_ *table, m played) bool { return m.clear.Spin == rules.FullSpin && m.clear.Lines > 0 }

// buildsSlot is a piece that makes a place to spin in, where there was none.
func buildsSlot(t *table, m played) bool {
	return !t.hasSlot(&m.before.well) && t.hasSlot(&m.after.well)
}

func (t *table) hasSlot(w *rules.Well) bool {
	for _, move := range t.mover.Moves(w, rules.T) {
		if move.Spin == rules.FullSpin {
			return true
		}
	}
	return false
}

// uncoversFloor is a clear of the last row that lay over the floor's gap.
func uncoversFloor(_ *table, m played) bool {
	return rules.CountRows(rowsToDig(&m.before.well)) > 1 && rules.CountRows(rowsToDig(&m.after.well)) == 1
}

func emptiesBoard(_ *table, m played) bool { return m.clear.Perfect }

// earnsCombo is a clear that sends more than it would alone.
func earnsCombo(t *table, m played) bool {
	alone := m.clear
	alone.Combo = 0
	return t.Scoring.Attack(m.clear) > t.Scoring.Attack(alone)
}

func earnsBackToBack(_ *table, m played) bool { return m.clear.BackToBack > 0 }
