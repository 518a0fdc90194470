// Package learn is the lists that lead to practice: the packs of puzzles, the player's own puzzles, and the openers.
package learn

import (
	"minofall/app/internal/exercise"
	"minofall/app/internal/shell"
)

// Navigator is where the lists lead.
type Navigator interface {
	// Start opens the play screen over the list.
	Start(exercise.Exercise)
	// ShowList opens another list of this package over it.
	ShowList(func(*shell.Host) shell.Screen)
}

// Config is what each list takes.
type Config struct {
	Nav     Navigator
	Student exercise.Student
}
