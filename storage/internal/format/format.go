// Package format reads stored JSON documents: the version number that opens
// each, and the forms that an editor or a person gives them.
package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// Current is the version of every document that this release writes.
const Current = 1

// ErrNewer says that a later release wrote a document.
var ErrNewer = errors.New("the data needs a newer version of Minofall")

// Header is embedded in each document.
type Header struct {
	Format int `json:"format"`
}

// NewHeader returns the header of a document that is to be written.
func NewHeader() Header { return Header{Current} }

// Check returns ErrNewer for a later format, and another error for none.
func (h Header) Check() error {
	switch {
	case h.Format > Current:
		return fmt.Errorf("%w: it has format %d", ErrNewer, h.Format)
	case h.Format < 1:
		return errors.New("it names no format")
	}
	return nil
}

// Decode reads a document that embeds a Header. For a later format it returns
// ErrNewer, whatever the document's shape.
func Decode[Document interface{ Check() error }](data []byte) (Document, error) {
	data = bytes.TrimPrefix(data, []byte("\uFEFF")) // the byte-order mark that some editors add
	var doc Document
	err := json.Unmarshal(data, &doc)
	if err == nil {
		return doc, doc.Check()
	}
	var header Header
	if json.Unmarshal(data, &header) == nil && header.Format > Current {
		err = header.Check()
	}
	return doc, err
}
