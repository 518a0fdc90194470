package play

import (
	"time"

	"minofall/engine"
	"minofall/storage"
)

// At the end the board fills for fillTime, and the result follows at endingTime.
const fillTime, endingTime = 900 * time.Millisecond, 1300 * time.Millisecond

// filedGame is a game that has gone into the history.
type filedGame struct {
	record storage.Record
	replay *engine.Replay
}

// Save queues the game for the disk: as unfinished, or once over as a result.
func (s *Screen) Save() {
	if s.filed != nil || !s.kept {
		return
	}
	if replay := s.saver.save(); replay.Summary().Over {
		s.filed = &filedGame{s.Store.Finish(s.ID, replay), replay}
	}
}

func (s *Screen) playEnding(now time.Time) {
	if s.endedAt.IsZero() {
		s.endedAt = now
	}
	elapsed := now.Sub(s.endedAt)
	s.stage.ShowEnding(&s.view, float64(elapsed)/float64(fillTime))
	if elapsed < endingTime {
		return
	}
	if s.watching {
		s.Nav.ShowHome()
	} else {
		s.Nav.ShowResult(s.filed.record, s.filed.replay, s.origin)
	}
}
