package app

import (
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

// described is a name with a line that explains it.
type described struct{ name, about string }

func (u *ui) describeMode(mode engine.Mode) described {
	switch mode {
	case engine.Marathon:
		return described{u.say("Marathon"), u.say("As long as you last")}
	case engine.Sprint:
		return described{u.say("Sprint"), u.say("40 lines against the clock")}
	case engine.Ultra:
		return described{u.say("Ultra"), u.say("Most points in 2 minutes")}
	case engine.Dig:
		return described{u.say("Dig"), u.say("Clear 18 rows of rubble")}
	case engine.Zen:
		return described{u.say("Zen"), u.say("No clock, undo any piece")}
	case engine.Daily:
		return described{u.say("Daily"), u.say("The same pieces for all")}
	case engine.Versus:
		return described{u.say("Versus"), u.say("Against the bot")}
	case engine.Custom:
		return described{u.say("Custom"), u.say("Your own board and seed")}
	}
	return described{name: u.say("Watch the bot")}
}

func (u *ui) modeName(mode engine.Mode) string { return u.describeMode(mode).name }

func (u *ui) describeRules(rules engine.Rules) described {
	switch rules {
	case engine.Retro:
		return described{u.say("Retro"), u.say("Eight-bit style: no hold, no ghost, no hard drop")}
	case engine.Plain:
		return described{u.say("Plain"), u.say("One steady speed, one point a line")}
	case engine.Wide:
		return described{u.say("Wide"), u.say("15 columns, faster every 5 lines")}
	case engine.Tall:
		return described{u.say("Tall"), u.say("15 columns by 25 rows, faster every 20 lines")}
	case engine.Turbo:
		return described{u.say("Turbo"), u.say("14 columns, and big clears pay far more")}
	case engine.Console:
		return described{u.say("Console"), u.say("Pieces arrive turned, and lock white")}
	}
	return described{u.say("Modern"), u.say("Hold, five previews, wall kicks and T-spins")}
}

func (u *ui) rulesName(rules engine.Rules) string { return u.describeRules(rules).name }

func (u *ui) levelName(level int) string { return u.say("Level %d", level) }

func (u *ui) rivalName(level int) string {
	names := [engine.RivalLevels]string{u.say("Novice"), u.say("Casual"), u.say("Skilled"), u.say("Expert"), u.say("Master")}
	return names[level-1]
}

// gameName names a kind of game: "Marathon · Modern".
func (u *ui) gameName(setup engine.Setup) string {
	name := u.modeName(setup.Mode)
	switch {
	case setup.Mode == engine.Demo && setup.Practice:
		name = u.say("Practice") + " · " + u.rulesName(setup.Rules)
	case setup.Rival > 0:
		name += " · " + u.rivalName(setup.Rival)
	case setup.Mode.Choices().Rules:
		name += " · " + u.rulesName(setup.Rules)
	}
	if setup.Endless {
		name += " · " + u.say("Endless")
	}
	return name
}

// result writes what a game is ranked by: its score, its time, or who won.
func (u *ui) result(s engine.Summary) string {
	switch ranking := s.Mode.Ranking(); {
	case ranking == engine.ByTime && s.Outcome == engine.Completed:
		return text.Stopwatch(s.Time)
	case s.Outcome == engine.Won:
		return u.say("Won")
	case s.Outcome == engine.Lost:
		return u.say("Lost")
	case s.Outcome == engine.Drawn:
		return u.say("Draw")
	case ranking == engine.ByTime || ranking == engine.ByWins:
		return u.say("No result")
	}
	return u.words.Points(s.Score)
}

// best writes the best result that a game with this setup competes with.
func (u *ui) best(setup engine.Setup) string {
	if top := u.store.Top(setup.Category()); len(top) > 0 {
		return u.result(top[0].Summary)
	}
	return noValue
}

// matchRecord writes the wins and losses against the bot at some levels.
func (u *ui) matchRecord(levels ...int) string {
	var wins, losses int
	for _, level := range levels {
		won, lost := u.store.Matches(level)
		wins, losses = wins+won, losses+lost
	}
	if wins+losses == 0 {
		return noValue
	}
	return u.words.Number(wins) + "–" + u.words.Number(losses)
}

type namedAction struct {
	action storage.Action
	name   string
}

func (u *ui) actions() []namedAction {
	return []namedAction{
		{storage.ActionLeft, u.say("Move left")},
		{storage.ActionRight, u.say("Move right")},
		{storage.ActionSoftDrop, u.say("Soft drop")},
		{storage.ActionHardDrop, u.say("Hard drop")},
		{storage.ActionClockwise, u.say("Turn clockwise")},
		{storage.ActionAnticlockwise, u.say("Turn anticlockwise")},
		{storage.ActionHalfTurn, u.say("Half turn")},
		{storage.ActionHold, u.say("Hold")},
		{storage.ActionPause, u.say("Pause")},
		{storage.ActionRestart, u.say("Restart")},
		{storage.ActionUndo, u.say("Undo (Zen)")},
		{storage.ActionRedo, u.say("Redo (Zen)")},
		{storage.ActionHint, u.say("Hint (Zen)")},
		{storage.ActionFullScreen, u.say("Full screen")},
	}
}

func (u *ui) actionName(action storage.Action) string {
	for _, named := range u.actions() {
		if named.action == action {
			return named.name
		}
	}
	return string(action)
}
