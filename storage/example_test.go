package storage_test

import (
	"fmt"
	"os"

	"minofall/engine"
	"minofall/storage"
)

// lostGame drops pieces until the stack tops out.
func lostGame() *engine.Replay {
	setup := engine.NewSetup(engine.Marathon, engine.Modern)
	setup.Seed = 1
	session, err := engine.NewSession(setup)
	check(err)
	defer session.Close()
	session.Resume(0)
	for !session.Replay().Summary().Over {
		session.Tap(engine.HardDrop)
	}
	return session.Replay()
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// Keep a finished game, and find it in its table after a restart.
func ExampleStore_Finish() {
	dir, err := os.MkdirTemp("", "minofall") // an app gets its folder from storage.Dir
	check(err)
	defer func() { check(os.RemoveAll(dir)) }()

	store := storage.Open(dir)
	game := store.Finish(storage.NewGameID(), lostGame())
	store.Close()

	store = storage.Open(dir)
	defer store.Close()
	for i, r := range store.Top(game.Category()) {
		fmt.Printf("%d. %d points from %d pieces, %s\n", i+1, r.Score, r.Pieces, r.Outcome)
	}
	// Output:
	// 1. 232 points from 12 pieces, topped-out
}

// Read the scores, whether or not the game is running.
func ExampleRead() {
	games, unfinished, err := storage.Read("testdata/format-1") // the player's folder comes from storage.Dir
	check(err)
	for _, r := range games {
		fmt.Printf("%s: %d points\n", r.Mode, r.Score)
	}
	for _, r := range unfinished {
		fmt.Printf("%s: unfinished after %d pieces\n", r.Mode, r.Pieces)
	}
	// Output:
	// custom: 938 points
	// versus: 214 points
	// daily: 216 points
	// marathon: 232 points
	// sprint: unfinished after 3 pieces
}
