package engine

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
)

// appendedBody brings a file up to a replay that shares its first keep inputs.
func appendedBody(t *testing.T, r *Replay, keep int) []byte {
	progress, err := r.progress()
	require.NoError(t, err)
	body, err := encodeBody(new(logPacker), appendedHeader{Keep: int64(keep), progress: progress.after(keep)}, nil, r.log, keep)
	require.NoError(t, err)
	return body
}

// savedStage is a moment at which a game was saved, and the size of its file then.
type savedStage struct {
	replay *Replay
	size   int
}

// grownSave saves a game as it is played on, undone and played on differently.
func grownSave(t *testing.T) (file []byte, stages []savedStage) {
	g := typeGame(t, seeded(Zen, Modern), 6)
	start, undone, replayed := g.replay().afterPieces(2), g.replay().afterPieces(4), g.replay().afterPieces(3)
	replayed.apply(logEntry{at: replayed.now + microsOf(70), Input: field.Input{Verb: field.Tap, Button: Hold}})

	var save saveFile
	for _, stage := range []*game{start, g, undone, replayed} {
		save.save(t, stage.replay())
		stages = append(stages, savedStage{stage.replay(), len(save.data)})
	}
	require.Equal(t, 1, save.rewrites)
	return save.data, stages
}

func TestAGrownFileTornAtAnyByteReadsAsItsLastWholePart(t *testing.T) {
	file, stages := grownSave(t)
	for size := range stages[0].size {
		require.ErrorIs(t, refusalOf(file[:size]), ErrDamaged, "the first part is cut at %d", size)
	}
	for i, stage := range stages {
		require.NoError(t, stage.replay.Verify())
		end := len(file) + 1
		if i+1 < len(stages) {
			end = stages[i+1].size
		}
		for size := stage.size; size < end; size++ {
			torn := [][]byte{file[:size]}
			if size == len(file) || slices.Max(file[size:end]) > 0 { // or the zeros would mend it
				torn = append(torn, slices.Concat(file[:size], make([]byte, 2000)))
			}
			for _, data := range torn {
				r, err := ReadReplay(bytes.NewReader(data))
				require.NoError(t, err, "torn at %d", size)
				require.Equal(t, contentOf(stage.replay), contentOf(r), "torn at %d", size)
			}
		}
	}
}

func TestALastPartWhoseStartNeverReachedTheDiskIsTorn(t *testing.T) {
	file, stages := grownSave(t)
	before := stages[len(stages)-2]
	clear(file[before.size:][:40])
	r, err := ReadReplay(bytes.NewReader(file))
	require.NoError(t, err)
	assert.Equal(t, contentOf(before.replay), contentOf(r))
}

func TestAGrownFileAlteredBeforeItsLastPartIsRefused(t *testing.T) {
	file, stages := grownSave(t)
	for i := openingBytes; i < stages[len(stages)-2].size; i++ {
		altered := slices.Clone(file)
		altered[i] ^= 0x40
		require.ErrorIs(t, refusalOf(altered), ErrDamaged, "altered at %d", i)
	}
	assert.ErrorIs(t, refusalOf(slices.Delete(file, stages[0].size, stages[1].size)), ErrDamaged, "a part is missing")
}

func TestAnAppendedPartIsRefusedWithItsCause(t *testing.T) {
	first := oneInputHeader(t, format2, func(h *firstHeader) { h.Grows = true })
	file := slices.Clip(sealed(format2, bodyOf(t, first, []byte{0, 100})))
	for cause, c := range map[string]struct {
		header string
		want   error
	}{
		"keeps 2 of 1 inputs, in part 2": {`{"keep":2}`, ErrDamaged},
		"keeps -1 of 1":                  {`{"keep":-1}`, ErrDamaged},
		"ends before an input":           {`{"keep":1,"until_ms":99}`, ErrDamaged},
		"over 4000000 inputs":            {`{"keep":1,"inputs":4000000}`, ErrTooLarge},
		"its result":                     {`{"keep":1,"until_ms":100}`, ErrDamaged},
		`"setup"`:                        {`{"setup":{}}`, ErrNewer},
	} {
		err := refusalOf(appendPart(file, bodyOf(t, []byte(c.header), nil)))
		assert.ErrorIs(t, err, c.want, cause)
		assert.ErrorContains(t, err, cause)
	}
}

func TestNothingMayBeAppendedToAWholeFile(t *testing.T) {
	r := typeGame(t, seeded(Zen, Modern), 1).replay()
	assert.ErrorIs(t, refusalOf(appendPart(fileOf(t, r), appendedBody(t, r, 0))), ErrDamaged)
}

func TestUndoneInputsCountTowardsALimit(t *testing.T) {
	r := typeGame(t, seeded(Zen, Modern), 1).replay()
	reader := format2Reader{spec: r.spec, storedInputs: int64(maxStoredInputs - r.log.Len())}
	require.NoError(t, reader.readAppended(appendedBody(t, r, 0)))
	assert.ErrorIs(t, reader.readAppended(appendedBody(t, r, 0)), ErrTooLarge)
}

func TestAFileOfTooManyPartsIsRefused(t *testing.T) {
	file := new(saveFile).save(t, gameOf(t, seeded(Zen, Modern)).replay())
	sum := crc32.ChecksumIEEE(file)
	write := func(data []byte) { // as appendPart does, without summing the whole file each time
		file, sum = append(file, data...), crc32.Update(sum, crc32.IEEETable, data)
	}
	body := bodyOf(t, []byte("{}"), nil)
	for range maxParts {
		for _, data := range [][]byte{binary.BigEndian.AppendUint32(nil, uint32(len(body))), body} {
			write(data)
			write(binary.BigEndian.AppendUint32(nil, sum))
		}
	}
	err := refusalOf(file)
	assert.ErrorIs(t, err, ErrTooLarge)
	assert.ErrorContains(t, err, "in part 16385")
}
