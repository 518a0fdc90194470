package storage

import (
	"encoding/json"
	"fmt"
	"strings"

	"minofall/engine"
)

// customField is a part of a Custom game's Setup, written as a replay has it. It is
// allowed if a game under the Modern rules could start with it.
func customField[T comparable](name string, value *T, put func(*engine.Setup, T), example string) field {
	f := newField(name, value, func(text string) (part T, ok bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.DisallowUnknownFields()
		var none T
		if err := decoder.Decode(&part); err != nil || part == none {
			return none, err == nil
		}
		setup := engine.NewSetup(engine.Custom, engine.Modern)
		put(&setup, part)
		return part, setup.Check() == nil
	}, func() string { return "as in a replay, such as " + example })
	f.get = func() string {
		text, err := json.Marshal(*value)
		if err != nil {
			return fmt.Sprint(*value) // which set refuses
		}
		return string(text)
	}
	return f
}

func customGoalField(m *Memory) field {
	return customField("custom_goal", &m.CustomGoal, func(s *engine.Setup, goal engine.Goal) { s.Goal = goal }, `{"kind":"lines","amount":40}`)
}

func customRulesField(m *Memory) field {
	return customField("custom_rules", &m.CustomRules, func(s *engine.Setup, rules engine.CustomRules) { s.Custom = rules }, `{"previews":1}`)
}
