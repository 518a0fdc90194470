package storage

import (
	"encoding/json"
	"errors"
	"slices"

	"minofall/storage/internal/format"
	"minofall/storage/internal/mirror"
)

func (f folder) preferencesFile() mirror.File {
	return mirror.File{Disk: f.disk, Path: f.preferences(), TempDir: f.data()}
}

// preferencesOf returns what Fyne's Preferences hold: the settings, the players, the tables and the recent games.
func preferencesOf(settings Settings, players roster, ix index) (mirror.Values, error) {
	var best []*Record
	for _, board := range leaderboards(ix.Games, ix.firstDay()) {
		best = append(best, board.top...)
		for _, player := range players.present() {
			if own := board.players[player.ID].best; own != nil && !slices.Contains(board.top, own) {
				best = append(best, own)
			}
		}
	}
	latest := slices.Clone(recent(ix.Games))
	slices.Reverse(latest)

	text, settingsErr := json.Marshal(settings)
	list, playersErr := encodePlayers(players)
	highScores, scoresErr := encodeEach(best, players)
	history, historyErr := encodeEach(latest, players)
	values := mirror.Values{Settings: string(text), Players: list, HighScores: highScores, History: history}
	return values, errors.Join(settingsErr, playersErr, scoresErr, historyErr)
}

// encodePlayers keeps Preferences bounded, by leaving out the earliest of a great many removed players.
func encodePlayers(r roster) (string, error) {
	const mostListed = 4 * MaxPlayers
	if r.isUntouched() {
		return "", nil
	}
	excess := len(r.Players) - mostListed
	r.Players = slices.DeleteFunc(slices.Clone(r.Players), func(e rosterEntry) bool {
		if !e.Removed || e.ID == firstPlayer {
			return false
		}
		excess--
		return excess >= 0
	})
	text, err := json.Marshal(playersFile{format.NewHeader(), r})
	return string(text), err
}

func encodeEach(records []*Record, players roster) ([]string, error) {
	texts := make([]string, len(records))
	for i, r := range records {
		named := *r
		named.Player = players.nameOf(r)
		text, err := json.Marshal(named)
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
