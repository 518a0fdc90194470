package storage

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"minofall/engine"
	"minofall/storage/internal/format"
	"minofall/storage/internal/safefile"
)

const reviewExtension = ".json"

// reviewDocument is a Review's file. Reasons are words there, as their numbers may change.
type reviewDocument struct {
	format.Header
	Coach    int      `json:"coach"`
	Accuracy *int     `json:"accuracy"`
	Reasons  []string `json:"reasons"`
}

func (f folder) writeReview(id GameID, review Review) error {
	doc := reviewDocument{Header: format.NewHeader(), Coach: review.CoachVersion, Accuracy: &review.Accuracy, Reasons: []string{}}
	for _, reason := range review.Reasons {
		doc.Reasons = append(doc.Reasons, reason.Word())
	}
	data, err := json.Marshal(doc)
	if err != nil {
		return err
	}
	return f.disk.Replace(f.review(id), append(data, '\n'), time.Now())
}

// readReviews leaves out what it cannot read, and troubles the player with no
// notice: the game's next review makes the file again.
func (f folder) readReviews() map[GameID]Review {
	reviews := map[GameID]Review{}
	if f.dir == "" {
		return reviews
	}
	entries, err := os.ReadDir(f.reviews())
	if safefile.IgnoreMissing(err) != nil {
		fyne.LogError("Listing the reviews", err)
	}
	words := reasonWords()
	for _, entry := range entries {
		name, isReview := strings.CutSuffix(entry.Name(), reviewExtension)
		if !isReview || !GameID(name).valid() {
			continue
		}
		if review, err := readReview(f.review(GameID(name)), words); err == nil {
			reviews[GameID(name)] = review
		} else if !safefile.IsMissing(err) { // its game may just have been deleted
			fyne.LogError("Leaving out the review of "+name, err)
		}
	}
	return reviews
}

// readReview leaves out a reason that is not among the words, as one of a later coach may be.
func readReview(path string, words []string) (Review, error) {
	data, err := safefile.Read(path)
	if err != nil {
		return Review{}, err
	}
	doc, err := format.Decode[reviewDocument](data)
	if err != nil {
		return Review{}, err
	}
	if doc.Coach < 1 || doc.Accuracy == nil || *doc.Accuracy < 0 || *doc.Accuracy > 100 {
		return Review{}, errors.New("its coach or its accuracy is missing or impossible")
	}
	review := Review{CoachVersion: doc.Coach, Accuracy: *doc.Accuracy}
	for _, word := range doc.Reasons {
		if i := slices.Index(words, word); i > 0 {
			review.Reasons = append(review.Reasons, engine.Reason(i))
		}
	}
	return review, nil
}

// reasonWords lists each Reason's word, at its number.
func reasonWords() []string {
	words := []string{engine.NoReason.Word()}
	for reason := engine.NoReason + 1; reason.Word() != ""; reason++ {
		words = append(words, reason.Word())
	}
	return words
}
