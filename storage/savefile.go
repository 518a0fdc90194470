package storage

import "minofall/engine"

// saveFile is the file of a game in play. Once Open has returned, it belongs to the writer's goroutine.
type saveFile struct {
	// stored is the game as the next start would find it, and zero if it would find none.
	stored savedGame
	// current is set while stored is in the game's own file, with its date.
	current bool
	// encoder is nil unless this run began the file and never failed to write it.
	encoder *engine.ReplayEncoder
	size    int64
}

// lacksPlay reports whether the game has gone on by more than its clock.
func (s *saveFile) lacksPlay(game savedGame) bool {
	return s.stored.replay == nil || game.replay.PlayedSince(s.stored.replay)
}

// update writes the game if it has been played, or when flushing if it has been saved at all.
func (s *saveFile) update(f folder, game savedGame, flushing bool) error {
	if s.current && (game == s.stored || !flushing && !s.lacksPlay(game)) {
		return nil
	}
	if err := s.write(f, game); err != nil {
		s.current, s.encoder = false, nil
		return err
	}
	s.current, s.stored = true, game
	return nil
}

func (s *saveFile) write(f folder, game savedGame) error {
	if s.encoder == nil {
		s.encoder = &engine.ReplayEncoder{}
	}
	data, whole, err := s.encoder.Encode(game.replay)
	if err != nil {
		return err
	}
	path, date := f.save(game.record.file()), game.record.Date
	if whole {
		s.size = int64(len(data))
		return f.disk.Replace(path, data, date)
	}
	offset := s.size
	s.size += int64(len(data))
	return f.disk.Append(path, offset, data, date)
}
