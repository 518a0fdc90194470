package engine

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"minofall/engine/internal/field"
	"minofall/engine/internal/rules"
)

func fileOf(tb testing.TB, r *Replay) []byte {
	tb.Helper()
	data, err := r.MarshalBinary()
	require.NoError(tb, err)
	return data
}

func reread(tb testing.TB, r *Replay) *Replay {
	tb.Helper()
	read, err := ReadReplay(bytes.NewReader(fileOf(tb, r)))
	require.NoError(tb, err)
	return read
}

func refusalOf(file []byte) error {
	_, err := ReadReplay(bytes.NewReader(file))
	return err
}

// sealed gives what follows the magic a right checksum.
func sealed(format byte, body []byte) []byte {
	file := slices.Concat([]byte(replayMagic), []byte{format}, body)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// forged builds a file from a header and an uncompressed log.
func forged(tb testing.TB, header, log []byte) []byte {
	tb.Helper()
	body := bytes.NewBuffer(append(binary.AppendUvarint(nil, uint64(len(header))), header...))
	w, err := flate.NewWriter(body, flate.NoCompression)
	require.NoError(tb, err)
	_, err = w.Write(log)
	require.NoError(tb, err)
	require.NoError(tb, w.Close())
	return sealed(replayFormat, body.Bytes())
}

// oneInputHeader describes a Marathon of one input within a second, after a change.
func oneInputHeader(tb testing.TB, change func(*replayHeader)) []byte {
	tb.Helper()
	h := replayHeader{RulesVersion: 1, ModeVersion: 1, Until: 1000, Inputs: 1}
	h.Summary.Setup = seeded(Marathon, Modern)
	change(&h)
	header, err := json.Marshal(h)
	require.NoError(tb, err)
	return header
}

func TestAReplaySurvivesItsFile(t *testing.T) {
	for _, mode := range AllModes() {
		setup := seeded(mode, Wide)
		setup.Seed = 1<<64 - 1
		r := typeGame(t, setup, 30).replay()
		read := reread(t, r)
		assert.Equal(t, r, read, mode)
		assert.NoError(t, read.Verify(), mode)
	}
	assert.NoError(t, reread(t, gameOf(t, seeded(Zen, Modern)).replay()).Verify(), "a game with no inputs")
}

func TestAFileCutOrAlteredAtAnyByteIsRefused(t *testing.T) {
	file := fileOf(t, typeGame(t, seeded(Sprint, Modern), 20).replay())
	for i := range file {
		require.ErrorIs(t, refusalOf(file[:i]), ErrDamaged, "cut at %d", i)
		altered := slices.Clone(file)
		altered[i] ^= 1
		require.Error(t, refusalOf(altered), "altered at %d", i)
	}
	assert.ErrorIs(t, refusalOf(append(file, 0)), ErrDamaged)
}

func TestAForeignOrNewerFileIsRefusedUnread(t *testing.T) {
	unread := errors.New("read too far")
	for opening, want := range map[string]error{
		"\x89PNG\r\n\x1a\n\x00": ErrNotReplay,
		`{"mode":"`:             ErrNotReplay,
		"MINOFALL\x02":          ErrNewer,
		"MINOFALL\x01":          unread,
	} {
		_, err := ReadReplay(io.MultiReader(strings.NewReader(opening), iotest.ErrReader(unread)))
		assert.ErrorIs(t, err, want, "%q", opening)
	}
}

func TestAHeaderIsRefusedWithItsCause(t *testing.T) {
	log := []byte{0, 0}
	sound := forged(t, oneInputHeader(t, func(*replayHeader) {}), log)
	require.NoError(t, refusalOf(sound))
	for cause, c := range map[string]struct {
		change func(*replayHeader)
		want   error
	}{
		"marathon/1 under modern/2": {func(h *replayHeader) { h.RulesVersion = 2 }, ErrNewer},
		"marathon/2 under modern/1": {func(h *replayHeader) { h.ModeVersion = 2 }, ErrNewer},
		"puzzle/1":                  {func(h *replayHeader) { h.Summary.Mode = "puzzle" }, ErrNewer},
		"arcade/1":                  {func(h *replayHeader) { h.Summary.Rules = "arcade" }, ErrNewer},
		"incomplete":                {func(h *replayHeader) { h.RulesVersion = 0 }, ErrDamaged},
		"level 99 is out of range":  {func(h *replayHeader) { h.Summary.Level = 99 }, ErrDamaged},
		"over 1,000 hours":          {func(h *replayHeader) { h.Until = millisUp(maxGameTime) + 1 }, ErrTooLarge},
		"over 4000000 inputs":       {func(h *replayHeader) { h.Inputs = maxInputs + 1 }, ErrTooLarge},
		"its inputs":                {func(h *replayHeader) { h.Inputs = 3 }, ErrDamaged},
	} {
		err := refusalOf(forged(t, oneInputHeader(t, c.change), log))
		assert.ErrorIs(t, err, c.want, cause)
		assert.ErrorContains(t, err, cause)
	}
	assert.ErrorIs(t, refusalOf(forged(t, []byte("{"), log)), ErrDamaged)
	assert.ErrorIs(t, refusalOf(sealed(replayFormat, []byte{100})), ErrDamaged)
	assert.ErrorIs(t, refusalOf(sealed(0, sound[len(replayMagic)+1:len(sound)-crc32.Size])), ErrDamaged)
}

func TestALogIsRefusedWithItsCause(t *testing.T) {
	const retune = byte(field.SetHandling) << buttonBits
	for cause, log := range map[string][]byte{
		"unknown code":                   {byte(field.VerbCount) << buttonBits, 0},
		"a seat that this mode lacks":    {1 << seatShift, 0},
		"1001 is over the limit of 1000": binary.AppendUvarint([]byte{0}, 1001),
		"41 is over the limit of 40":     {retune, 0, 0, 0, 41, 0},
		"its handling":                   {retune, 0, 0},
		"do not end":                     {0, 0, 0},
	} {
		err := refusalOf(forged(t, oneInputHeader(t, func(*replayHeader) {}), log))
		assert.ErrorIs(t, err, ErrDamaged, cause)
		assert.ErrorContains(t, err, cause)
	}
}

// endless is a file of zeros that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestAnEndlessFileIsRefusedAtTheSizeLimit(t *testing.T) {
	_, err := ReadReplay(io.MultiReader(strings.NewReader(replayMagic+"\x01"), endless{}))
	assert.ErrorIs(t, err, ErrTooLarge)
}

func TestVerifyFindsAForgedResult(t *testing.T) {
	r := typeGame(t, seeded(Ultra, Modern), 5).replay()
	r.summary.Score++
	assert.ErrorIs(t, reread(t, r).Verify(), ErrMismatch)
}

func TestAGameEndsItselfAtTheLongestTimeThatAFileHolds(t *testing.T) {
	g := gameOf(t, seeded(Zen, Modern))
	dropUntilOver(g, maxGameTime+rules.Millisecond, FirstSeat)
	assert.Equal(t, LimitReached, g.outcome)
	assert.NoError(t, reread(t, g.replay()).Verify())
}

func TestAGameEndsItselfAtTheMostInputsThatAFileHolds(t *testing.T) {
	g := gameOf(t, seeded(Zen, Modern))
	g.log = make([]logEntry, maxInputs-1, maxInputs)
	dropUntilOver(g, 0, FirstSeat)
	assert.Equal(t, LimitReached, g.outcome)
	assert.Len(t, reread(t, g.replay()).log, maxInputs)
}

func TestTheLongestLogFitsTheSizeLimit(t *testing.T) {
	most := MaxHandling()
	longest := len(binary.AppendUvarint(nil, uint64(millisUp(maxGameTime)))) + 1
	for _, value := range []Millis{most.DAS, most.ARR, Millis(most.SDF), most.Guard} {
		longest += len(binary.AppendUvarint(nil, uint64(value)))
	}
	const headerAndFraming = 1 << 20
	assert.Less(t, maxInputs*longest+headerAndFraming, maxReplayBytes)
}

func TestAThousandPiecesByKeyboardTakeUnder30KB(t *testing.T) {
	g := thousandPieces(t)
	assert.GreaterOrEqual(t, len(g.log), 2*4*1000, "four presses and four releases a piece")
	size := len(fileOf(t, g.replay()))
	t.Logf("%d inputs over %d s take %d bytes", len(g.log), g.now/rules.Second, size)
	assert.Less(t, size, 30_000)
}

func thousandPieces(tb testing.TB) *game {
	tb.Helper()
	g := typeGame(tb, seeded(Demo, Modern), 1000)
	require.Len(tb, g.seats[FirstSeat].locks, 1000)
	return g
}

// FuzzReadReplay seals each input itself, since no mutation would get past the checksum.
func FuzzReadReplay(f *testing.F) {
	for _, mode := range []Mode{Marathon, Versus, Dig, Custom} {
		header := oneInputHeader(f, func(h *replayHeader) { h.Summary.Setup, h.Inputs = seeded(mode, Retro), 3 })
		f.Add(header, []byte{byte(Left), byte(field.SetHandling) << buttonBits, byte(HardDrop), 5, 9, 1, 0, 0, 0, 100})
	}
	f.Fuzz(func(t *testing.T, header, log []byte) {
		for _, file := range [][]byte{forged(t, header, log), sealed(replayFormat, log), log} {
			r, err := ReadReplay(bytes.NewReader(file))
			if err != nil {
				known := []error{ErrNotReplay, ErrDamaged, ErrNewer, ErrTooLarge}
				require.True(t, slices.ContainsFunc(known, func(e error) bool { return errors.Is(err, e) }), "%v", err)
				continue
			}
			require.Equal(t, r.log, reread(t, r).log)
			require.NoError(t, reread(t, r.simulate().replay()).Verify())
		}
	})
}
