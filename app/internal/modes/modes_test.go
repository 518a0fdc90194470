package modes

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"minofall/app/internal/stage"
	"minofall/app/internal/text"
	"minofall/engine"
	"minofall/storage"
)

func TestEachModeOfTheEngineHasOneDescription(t *testing.T) {
	var described []engine.Mode
	for _, d := range descriptions() {
		described = append(described, d.Mode)
		assert.NotEmpty(t, d.Name, d.Mode)
		assert.NotNil(t, d.Headline.Value, d.Mode)
	}
	assert.ElementsMatch(t, append(engine.AllModes(), WatchBot, Exercise), described)
	for _, rules := range engine.AllRules() {
		assert.NotEmpty(t, DescribeRules(rules).Blurb, rules)
	}
}

func TestAGameIsNamedByWhatSetsItApart(t *testing.T) {
	names := NamesIn(text.New(storage.LanguageEnglish, ""))
	for want, setup := range map[string]engine.Setup{
		"Marathon · Modern · Endless": {Mode: engine.Marathon, Rules: engine.Modern, Endless: true},
		"Sprint · Retro":              {Mode: engine.Sprint, Rules: engine.Retro, Practice: true},
		"Versus · Skilled":            {Mode: engine.Versus, Rules: engine.Modern, Rival: 3},
		"Zen":                         {Mode: engine.Zen, Rules: engine.Modern},
		"Watch the bot · Tall":        {Mode: engine.Demo, Rules: engine.Tall},
		"Practice · Tall":             {Mode: engine.Demo, Rules: engine.Tall, Practice: true},
		"{{.Odd}} {{":                 {Mode: "{{.Odd}} {{", Rules: engine.Modern},
		"100% unknown":                {Mode: "100% unknown", Rules: engine.Modern},
	} {
		assert.Equal(t, want, names.Game(setup))
	}
}

func TestTheBotStandsBesideThePerson(t *testing.T) {
	names := NamesIn(text.New(storage.LanguageEnglish, ""))
	assert.Equal(t, []stage.Seat{{ID: engine.FirstSeat, Name: "You"}, {ID: engine.SecondSeat, Name: "Novice"}},
		names.Stage(engine.NewSetup(engine.Versus, engine.Modern)).Seats)
	assert.Len(t, names.Stage(engine.NewSetup(WatchBot, engine.Modern)).Seats, 1)
}

func TestGuestsAreNumberedOnlyIfThereAreTwo(t *testing.T) {
	names := NamesIn(text.New(storage.LanguageSpanish, ""))
	assert.Equal(t, "Invitado 1 – Invitado 2", names.Pair([2]engine.Player{}))
	assert.Equal(t, "Invitado – Jugador 1", names.Pair([2]engine.Player{{}, storage.Player{}.Seated()}))
	assert.Equal(t, "Player 1 – %s", names.Pair([2]engine.Player{{Name: "Player 1", ID: "b"}, {Name: "%s", ID: "c"}}))
}

type oneWin struct{}

func (oneWin) Matches(int) (wins, losses int) { return 1, 0 }

func TestWinsAndLossesShowOnlyForTheModeThatTheyWereCountedIn(t *testing.T) {
	names := NamesIn(text.New(storage.LanguageEnglish, ""))
	assert.Equal(t, "2–0", names.MatchRecord(oneWin{}, engine.Versus, 1, 2))
	assert.Equal(t, text.NoValue, names.MatchRecord(oneWin{}, "another match", 1, 2))
}
