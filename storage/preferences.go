package storage

import (
	"encoding/json"
	"errors"
	"slices"

	"minofall/storage/internal/mirror"
)

func (f folder) preferencesFile() mirror.File {
	return mirror.File{Disk: f.disk, Path: f.preferences(), TempDir: f.data()}
}

// preferencesOf returns what Fyne's Preferences hold: the settings, the tables and the recent games.
func preferencesOf(settings Settings, ix index) (mirror.Values, error) {
	var best []*Record
	for _, board := range leaderboards(ix.Games, ix.firstDay()) {
		best = append(best, board.top...)
	}
	latest := slices.Clone(recent(ix.Games))
	slices.Reverse(latest)

	text, settingsErr := json.Marshal(settings)
	highScores, scoresErr := encodeEach(best)
	history, historyErr := encodeEach(latest)
	values := mirror.Values{Settings: string(text), HighScores: highScores, History: history}
	return values, errors.Join(settingsErr, scoresErr, historyErr)
}

func encodeEach(records []*Record) ([]string, error) {
	texts := make([]string, len(records))
	for i, r := range records {
		text, err := json.Marshal(r)
		if err != nil {
			return nil, err
		}
		texts[i] = string(text)
	}
	return texts, nil
}

// recordsIn returns the games that can be read from Preferences, some of them twice.
func recordsIn(prefs mirror.Values) []*Record {
	var records []*Record
	for _, text := range slices.Backward(slices.Concat(prefs.History, prefs.HighScores)) {
		var r *Record
		if json.Unmarshal([]byte(text), &r) == nil {
			records = append(records, r)
		}
	}
	return admitted(records)
}
