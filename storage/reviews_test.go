package storage

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine"
)

func reviewOf(accuracy int, reasons ...engine.Reason) Review {
	return Review{CoachVersion: 2, Accuracy: accuracy, Reasons: reasons}
}

func TestALaterReviewReplacesTheFirstAndOutlastsAPowerCut(t *testing.T) {
	run(t, "", func(t *testing.T) {
		dir := t.TempDir()
		app, disk := startFaulty(t, dir)
		app.Finish("game", finished(t, engine.Marathon, 1))
		app.Reviews.Set("game", reviewOf(40, engine.TopsOut))
		app.Flush()
		later := reviewOf(0, engine.SpoilsSetUp, engine.CoversHoles, engine.CoversHoles)
		app.Reviews.Set("game", later)
		assert.Equal(t, map[GameID]Review{"game": later}, app.Reviews.All())
		app.Flush()

		disk.loseUnsynced(t)
		copied := t.TempDir() // the first Store is never closed
		require.NoError(t, os.CopyFS(copied, os.DirFS(dir)))
		assert.Equal(t, map[GameID]Review{"game": later}, start(t, copied).Reviews.All())
		assert.JSONEq(t, `{"format":1,"coach":2,"accuracy":0,"reasons":["spoils-set-up","covers-holes","covers-holes"]}`,
			string(read(t, folderAt(dir).review("game"))))
	})
}

func TestAReviewGoesWithItsGame(t *testing.T) {
	run(t, "", func(t *testing.T) {
		dir := t.TempDir()
		app := start(t, dir)
		for i, id := range []GameID{"kept", "deleted"} {
			app.Finish(id, finished(t, engine.Marathon, engine.Seed(i)))
			app.Reviews.Set(id, reviewOf(50))
		}
		app.Close()

		app = start(t, dir)
		app.Delete("deleted")
		app.Reviews.Set("deleted", reviewOf(60)) // one that was still at work
		app.Reviews.Set("../outside", reviewOf(60))
		assert.Equal(t, map[GameID]Review{"kept": reviewOf(50)}, app.Reviews.All())
		app.Flush()
		files, err := os.ReadDir(folderAt(dir).reviews())
		require.NoError(t, err)
		require.Len(t, files, 1)
		assert.Equal(t, "kept.json", files[0].Name())
	})
}

func TestADamagedReviewLosesNothingElse(t *testing.T) {
	for name, damage := range map[string]string{
		"empty": "", "cut short": `{"format":1,"coach":2,"accu`, "no accuracy": `{"format":1,"coach":2}`,
		"impossible": `{"format":1,"coach":2,"accuracy":101}`, "newer": `{"format":2,"accuracy":[1]}`,
	} {
		run(t, name, func(t *testing.T) {
			f := playedFolder(t)
			require.NoError(t, os.MkdirAll(f.reviews(), 0o700))
			write(t, f.review("damaged"), damage)
			write(t, f.review("sound"), "\uFEFF"+`{"format":1,"coach":9,"accuracy":7,"reasons":["of-a-later-coach","slips"]}`+"\r\n")
			app := start(t, f.dir)
			assert.Equal(t, map[GameID]Review{"sound": {CoachVersion: 9, Accuracy: 7, Reasons: []engine.Reason{engine.Slips}}}, app.Reviews.All())
			requirePlayed(t, app.Store)
			assert.False(t, app.ReadOnly())
			assert.Empty(t, app.notices())

			app.Reviews.Set("damaged", reviewOf(80))
			app.Close()
			assert.Equal(t, reviewOf(80), start(t, f.dir).Reviews.All()["damaged"])
		})
	}
}

func TestAReviewThatCannotBeWrittenIsTriedAgain(t *testing.T) {
	run(t, "", func(t *testing.T) {
		f := playedFolder(t)
		write(t, f.reviews(), "a file in the folder's place")
		app := start(t, f.dir)
		app.Reviews.Set("game", reviewOf(80))
		app.Flush()
		assert.Equal(t, []NoticeKind{NoticeWriteFailed}, app.kinds())

		require.NoError(t, os.Remove(f.reviews()))
		app.Flush()
		assert.Equal(t, map[GameID]Review{"game": reviewOf(80)}, f.readReviews())
	})
}

func TestASecondInstanceKeepsItsReviewsInMemory(t *testing.T) {
	run(t, "", func(t *testing.T) {
		f := playedFolder(t)
		start(t, f.dir)
		second := start(t, f.dir)
		second.Reviews.Set("game", reviewOf(80))
		second.Close()
		assert.Len(t, second.Reviews.All(), 1)
		assert.NoDirExists(t, f.reviews())
	})
}
