package bot

import (
	_ "embed" // for the learned table
	"encoding/binary"
)

// PatternTable holds what each Pattern is worth.
type PatternTable [PatternCount]int16

// learnedTable is what the learn command wrote for Expert.
//
//go:embed expert.bin
var learnedTable string

// DecodeTable undoes Bytes. A Pattern that the data does not reach is worth nothing.
func DecodeTable(data []byte) *PatternTable {
	var table PatternTable
	for i := range min(len(data)/2, len(table)) {
		table[i] = int16(binary.LittleEndian.Uint16(data[2*i:]))
	}
	return &table
}

// Bytes returns the table in the form of expert.bin.
func (t *PatternTable) Bytes() []byte {
	var data []byte
	for _, worth := range t {
		data = binary.LittleEndian.AppendUint16(data, uint16(worth))
	}
	return data
}

func (t *PatternTable) worth(patterns []Pattern) (sum Value) {
	for _, p := range patterns {
		sum += Value(t[p])
	}
	return sum
}
