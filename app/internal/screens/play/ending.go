package play

import (
	"time"

	"fyne.io/fyne/v2"

	"minofall/engine"
	"minofall/storage"
)

// At the end the board fills for fillTime, and the result follows at endingTime, or a match's next round at roundBreak.
const fillTime, endingTime, roundBreak = 900 * time.Millisecond, 1300 * time.Millisecond, 2500 * time.Millisecond

// filedGame is a game that has gone into the history.
type filedGame struct {
	record storage.Record
	replay *engine.Replay
	// nextRound is empty unless a match goes on.
	nextRound storage.GameID
}

// Save queues the game for the disk: as unfinished, or once over as a result.
func (s *Screen) Save() {
	if s.filed != nil || !s.kept {
		return
	}
	if replay := s.saver.save(); replay.Summary().Over {
		s.filed = &filedGame{s.Store.Finish(s.ID, replay), replay, SaveNextRound(s.Store, replay.Summary())}
	}
}

// SaveNextRound keeps the score of a match that goes on, whatever happens between its rounds. It returns "" for any other game.
func SaveNextRound(store Store, round engine.Summary) storage.GameID {
	next, goesOn := round.NextRound()
	if !goesOn {
		return ""
	}
	session, err := engine.NewSession(next)
	if err != nil {
		fyne.LogError("Ending the match early", err)
		return ""
	}
	defer session.Close()
	id := storage.NewGameID()
	store.Save(id, session.Replay())
	return id
}

func (s *Screen) playEnding(now time.Time) {
	if s.endedAt.IsZero() {
		s.endedAt = now
	}
	elapsed := now.Sub(s.endedAt)
	s.stage.ShowEnding(&s.view, float64(elapsed)/float64(fillTime))
	switch {
	case elapsed < endingTime: // the ending is still showing
	case s.watching:
		s.Nav.ShowHome()
	case s.filed.nextRound == "":
		s.Nav.ShowResult(s.filed.record, s.filed.replay, s.origin)
	case elapsed >= roundBreak:
		s.Matches.PlayNextRound(s.filed.nextRound, s.breakWanted)
	}
}
