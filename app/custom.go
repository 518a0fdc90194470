package app

import (
	"errors"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"minofall/engine"
)

// customScreen chooses the rules, board, level and seed of a Custom game.
type customScreen struct {
	still
	ui    *ui
	setup engine.Setup
	seed  string
}

func newCustomScreen(u *ui) *customScreen {
	return &customScreen{ui: u, setup: u.setupFor(engine.Custom)}
}

func (c *customScreen) build() fyne.CanvasObject {
	u, setup := c.ui, &c.setup
	traits := setup.Rules.Traits()
	rules := newChoice(u, engine.AllRules(), u.rulesName, setup.Rules, func(rules engine.Rules) {
		setup.Rules, setup.Level = rules, rules.Traits().LowestLevel
		u.rebuild()
	})
	number := func(from, to int, value *int) *choice {
		return newChoice(u, span(from, to), strconv.Itoa, *value, func(n int) { *value = n })
	}
	seed := u.newEntry()
	seed.Text, seed.PlaceHolder = c.seed, u.say("Random")
	seed.OnChanged = func(typed string) { c.seed = typed }

	form := stacked(onPanel(
		labelled(u.say("Rules"), rules),
		flush(u.note(u.describeRules(setup.Rules).about)),
		labelled(u.say("Columns"), number(engine.MinWidth, engine.MaxWidth, &setup.Width)),
		labelled(u.say("Rows"), number(engine.MinHeight, engine.MaxHeight, &setup.Height)),
		labelled(u.say("Start level"), number(traits.LowestLevel, traits.HighestLevel, &setup.Level)),
		labelled(u.say("Seed"), seed),
	), u.newMainButton(u.say("Start"), c.start))
	return page(u.header(pageWidth, u.say("Custom")), u.scrolling(pageWidth, form), nil)
}

func (c *customScreen) start() {
	u, setup := c.ui, c.setup
	if typed := strings.TrimSpace(c.seed); typed != "" {
		seed, err := strconv.ParseUint(typed, 10, 64)
		if err != nil {
			u.fail(u.say("Could not start the game"), errors.New(u.say("The seed must be a whole number of up to 19 digits, or empty.")))
			return
		}
		setup.Seed, setup.SeedChosen = engine.Seed(seed), true
	}
	u.startGame(setup)
}
