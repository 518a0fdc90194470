package storage

import (
	"cmp"
	"fmt"
	"slices"

	"minofall/engine"
)

// MaxCustomSetups is how many set-ups each player can keep by name.
const MaxCustomSetups = 50

// ErrTooManySetups says that a set-up must be removed before another is kept.
var ErrTooManySetups = fmt.Errorf("a player can keep at most %d set-ups", MaxCustomSetups)

// CustomSetup is a Setup that a player has kept by name.
type CustomSetup struct {
	Name  string       `json:"name"`
	Setup engine.Setup `json:"setup"`
}

// CustomSetups returns them in the order that they were first kept.
func (p Practice) CustomSetups() (setups []CustomSetup) {
	p.store.view(p.player, func(b *practiceBook) { setups = slices.Clone(b.setups) })
	return setups
}

// KeepCustomSetup keeps a Setup in place of any with that name, in any case. The
// error is one of CleanName's, Setup.Check's or ErrTooManySetups.
func (p Practice) KeepCustomSetup(name string, setup engine.Setup) error {
	name, err := CleanName(name)
	if err = cmp.Or(err, setup.Check()); err != nil {
		return err
	}
	p.store.change(p.player, func(b *practiceBook) bool {
		switch place := b.findSetup(name); {
		case place >= 0:
			b.setups[place] = CustomSetup{name, setup}
		case len(b.setups) >= MaxCustomSetups:
			err = ErrTooManySetups
		default:
			b.setups = append(b.setups, CustomSetup{name, setup})
		}
		return err == nil
	})
	return err
}

// RemoveCustomSetup forgets the set-up with that name, if there is one.
func (p Practice) RemoveCustomSetup(name string) {
	p.store.change(p.player, func(b *practiceBook) bool {
		place := b.findSetup(name)
		if place >= 0 {
			b.setups = slices.Delete(b.setups, place, place+1)
		}
		return place >= 0
	})
}
