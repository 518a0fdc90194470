package storage

import (
	"encoding/json"
	"errors"
	"fmt"
)

// currentFormat is the version of every JSON document that this package writes.
const currentFormat = 1

var errNewer = errors.New("the data needs a newer version of Minofall")

// versioned opens every stored document.
type versioned struct {
	Format int `json:"format"`
}

func (v versioned) check() error {
	switch {
	case v.Format > currentFormat:
		return fmt.Errorf("%w: it has format %d", errNewer, v.Format)
	case v.Format < 1:
		return errors.New("it names no format")
	}
	return nil
}

// decode reads a document, and returns errNewer for a later format whatever its shape.
func decode[Document interface{ check() error }](data []byte) (Document, error) {
	var doc Document
	err := json.Unmarshal(data, &doc)
	if err == nil {
		return doc, doc.check()
	}
	var opening versioned
	if json.Unmarshal(data, &opening) == nil && opening.Format > currentFormat {
		err = opening.check()
	}
	return doc, err
}
