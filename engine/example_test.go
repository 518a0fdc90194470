package engine_test

import (
	"bytes"
	"fmt"
	"log"
	"os"

	"minofall/engine"
)

// Play three pieces of a game. Zen has no gravity, so the result does not
// depend on how quickly the buttons come.
func ExampleSession() {
	setup := engine.NewSetup(engine.Zen, engine.Modern)
	setup.Seed, setup.SeedChosen = 7, true
	session, err := engine.NewSession(setup)
	if err != nil {
		log.Fatal(err)
	}
	defer session.Close()
	session.Resume(0) // no countdown

	controls := session.Controls(engine.FirstSeat)
	for _, button := range []engine.Button{engine.Left, engine.Right, engine.TurnHalf} {
		for range 3 {
			controls.Tap(button)
		}
		controls.Tap(engine.HardDrop)
	}

	var view engine.View
	session.View(&view)
	board := view.Board(engine.FirstSeat)
	for y := board.StackHeight - 1; y >= 0; y-- {
		for _, cell := range board.Stack[y][:board.Width] {
			fmt.Print(cell.Piece)
		}
		fmt.Println()
	}
	fmt.Println(board.Pieces, "pieces,", board.Score, "points")
	// Output:
	// ...TTT.SS.
	// IIIIT.SS..
	// 3 pieces, 112 points
}

// Read a replay's file, and check its result by playing its inputs again.
func ExampleReplay_Verify() {
	file, err := os.ReadFile("testdata/replays/sprint-1-modern-1.minofall")
	if err != nil {
		log.Fatal(err)
	}
	replay, err := engine.ReadReplay(bytes.NewReader(file))
	if err != nil {
		log.Fatal(err)
	}
	if err := replay.Verify(); err != nil {
		log.Fatal(err)
	}
	summary := replay.Summary()
	fmt.Printf("%s %s: %d lines in %d ms\n", summary.Mode, summary.Outcome, summary.Lines, summary.Time)
	// Output: sprint completed: 40 lines in 71409 ms
}
