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
	return readBack(tb, fileOf(tb, r))
}

func readBack(tb testing.TB, file []byte) *Replay {
	tb.Helper()
	read, err := ReadReplay(bytes.NewReader(file))
	require.NoError(tb, err)
	return read
}

func refusalOf(file []byte) error {
	_, err := ReadReplay(bytes.NewReader(file))
	return err
}

func fileFormats() []fileFormat { return []fileFormat{format1, format2} }

// sealed makes a file of a body, with the right checksums.
func sealed(format fileFormat, body []byte) []byte {
	opening := append([]byte(replayMagic), byte(format))
	if format == format2 {
		return appendPart(opening, body)
	}
	return appendChecksum(0, append(opening, body...))
}

// bodyOf joins a header and a log that has not been compressed yet.
func bodyOf(tb testing.TB, header, log []byte) []byte {
	tb.Helper()
	var packed bytes.Buffer
	w, err := flate.NewWriter(&packed, flate.NoCompression)
	require.NoError(tb, err)
	_, err = w.Write(log)
	require.NoError(tb, err)
	require.NoError(tb, w.Close())
	return joinBody(header, packed.Bytes())
}

func jsonOf[T any](tb testing.TB, value T) []byte {
	tb.Helper()
	text, err := json.Marshal(value)
	require.NoError(tb, err)
	return text
}

// oneInputHeader describes a Marathon of one input within a second, after any changes.
func oneInputHeader(tb testing.TB, format fileFormat, changes ...func(*firstHeader)) []byte {
	tb.Helper()
	h := firstHeader{gameHeader: gameHeader{versions: versions{1, 1}, Setup: seeded(Marathon, Modern)}}
	h.Until, h.Inputs, h.Result = 1000, 1, []byte(`{"outcome":"unfinished"}`)
	for _, change := range changes {
		change(&h)
	}
	if format == format1 {
		return jsonOf(tb, format1Header{h.versions, h.logExtent, Summary{Setup: h.Setup, Outcome: Unfinished}})
	}
	return jsonOf(tb, h)
}

// edited returns a whole file with some of its header's text replaced.
func edited(tb testing.TB, file []byte, old, replacement string) []byte {
	tb.Helper()
	format, body := fileFormat(file[openingBytes-1]), file[openingBytes:len(file)-crc32.Size]
	if format == format2 {
		body = body[lengthBytes+crc32.Size:]
	}
	header, packedLog, err := splitBody(body)
	require.NoError(tb, err)
	require.Contains(tb, string(header), old)
	return sealed(format, joinBody(bytes.Replace(header, []byte(old), []byte(replacement), 1), packedLog))
}

// inEachFormat returns a file of the replay in each format.
func inEachFormat(tb testing.TB, r *Replay) [][]byte {
	tb.Helper()
	packedLog, err := new(logPacker).pack(r.log, 0)
	require.NoError(tb, err)
	header := format1Header{versions{1, 1}, logExtent{millisUp(r.until), int64(r.log.Len())}, r.summary}
	return [][]byte{sealed(format1, joinBody(jsonOf(tb, header), packedLog)), fileOf(tb, r)}
}

func TestAReplaySurvivesItsFile(t *testing.T) {
	for _, mode := range AllModes() {
		setup := seeded(mode, Wide)
		setup.Seed = 1<<64 - 1
		r := typeGame(t, setup, 30).replay()
		read := reread(t, r)
		assert.Equal(t, contentOf(r), contentOf(read), mode)
		assert.NoError(t, read.Verify(), mode)
	}
	assert.NoError(t, reread(t, gameOf(t, seeded(Zen, Modern)).replay()).Verify(), "a game with no inputs")
}

func TestAWholeFileCutOrAlteredAtAnyByteIsRefused(t *testing.T) {
	for _, file := range inEachFormat(t, typeGame(t, seeded(Sprint, Modern), 20).replay()) {
		require.NoError(t, refusalOf(file))
		for i := range file {
			require.ErrorIs(t, refusalOf(file[:i]), ErrDamaged, "cut at %d", i)
			for _, bits := range []byte{1, 3, 0x80} {
				altered := slices.Clone(file)
				altered[i] ^= bits
				require.Error(t, refusalOf(altered), "altered at %d", i)
			}
		}
		assert.ErrorIs(t, refusalOf(append(file, 0)), ErrDamaged)
	}
}

func TestAForeignOrNewerFileIsRefusedUnread(t *testing.T) {
	unread := errors.New("read too far")
	for opening, want := range map[string]error{
		"\x89PNG\r\n\x1a\n\x00": ErrNotReplay,
		`{"mode":"`:             ErrNotReplay,
		"MINOFALL\x03":          ErrNewer,
		"MINOFALL\x02":          unread,
		"MINOFALL\x01":          unread,
	} {
		_, err := ReadReplay(io.MultiReader(strings.NewReader(opening), iotest.ErrReader(unread)))
		assert.ErrorIs(t, err, want, "%q", opening)
	}
}

func TestAHeaderIsRefusedWithItsCause(t *testing.T) {
	log := []byte{0, 0}
	for _, format := range fileFormats() {
		sound := bodyOf(t, oneInputHeader(t, format), log)
		require.NoError(t, refusalOf(sealed(format, sound)))
		for cause, c := range map[string]struct {
			change func(*firstHeader)
			want   error
		}{
			"marathon/1 under modern/99": {func(h *firstHeader) { h.RulesVersion = 99 }, ErrNewer},
			"marathon/99 under modern/1": {func(h *firstHeader) { h.ModeVersion = 99 }, ErrNewer},
			"chess/1":                    {func(h *firstHeader) { h.Setup.Mode = "chess" }, ErrNewer},
			"arcade/1":                   {func(h *firstHeader) { h.Setup.Rules = "arcade" }, ErrNewer},
			"incomplete":                 {func(h *firstHeader) { h.RulesVersion = 0 }, ErrDamaged},
			"negative":                   {func(h *firstHeader) { h.Inputs = -1 }, ErrDamaged},
			"level 99 is out of range":   {func(h *firstHeader) { h.Setup.Level = 99 }, ErrDamaged},
			"over 1,000 hours":           {func(h *firstHeader) { h.Until = millisUp(maxGameTime) + 1 }, ErrTooLarge},
			"over 4000000 inputs":        {func(h *firstHeader) { h.Inputs = maxInputs + 1 }, ErrTooLarge},
			"its inputs":                 {func(h *firstHeader) { h.Inputs = 3 }, ErrDamaged},
		} {
			err := refusalOf(sealed(format, bodyOf(t, oneInputHeader(t, format, c.change), log)))
			assert.ErrorIs(t, err, c.want, "format %d: %s", format, cause)
			assert.ErrorContains(t, err, cause)
		}
		assert.ErrorIs(t, refusalOf(sealed(format, bodyOf(t, []byte("{"), log))), ErrDamaged)
		assert.ErrorIs(t, refusalOf(sealed(format, []byte{100})), ErrDamaged)
		assert.ErrorIs(t, refusalOf(sealed(0, sound)), ErrDamaged)
	}
}

func TestALogIsRefusedWithItsCause(t *testing.T) {
	const setHandling = byte(field.SetHandling) << buttonBits
	for cause, log := range map[string][]byte{
		"a seat that this mode lacks":    {1 << seatShift, 0},
		"1001 is over the limit of 1000": binary.AppendUvarint([]byte{0}, 1001),
		"41 is over the limit of 40":     {setHandling, 0, 0, 0, 41, 0},
		"its handling":                   {setHandling, 0, 0},
		"do not end":                     {0, 0, 0},
	} {
		for _, format := range fileFormats() {
			err := refusalOf(sealed(format, bodyOf(t, oneInputHeader(t, format), log)))
			assert.ErrorIs(t, err, ErrDamaged, "format %d: %s", format, cause)
			assert.ErrorContains(t, err, cause)
		}
	}
}

func TestAnUnknownVerbIsDamageInFormat1AndNewerInFormat2(t *testing.T) {
	for format, want := range map[fileFormat]error{format1: ErrDamaged, format2: ErrNewer} {
		for verb := setHandlingWithCut + 1; verb < 1<<verbBits; verb++ {
			err := refusalOf(sealed(format, bodyOf(t, oneInputHeader(t, format), []byte{byte(verb) << buttonBits, 0, 1, 2})))
			assert.ErrorIs(t, err, want, "verb %d", verb)
			assert.ErrorContains(t, err, "unknown verb")
		}
	}
}

func TestAnUnknownFieldOfTheHeaderOrSetupIsNewer(t *testing.T) {
	file := fileOf(t, gameOf(t, seeded(Marathon, Modern)).replay())
	for _, neighbour := range []string{`"inputs":`, `"mode":`, `"das":`} {
		err := refusalOf(edited(t, file, neighbour, `"wind":{"from":"west"},`+neighbour))
		assert.ErrorIs(t, err, ErrNewer, neighbour)
		assert.ErrorContains(t, err, `"wind"`)
	}
}

// endless is a file of zeros that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestAnEndlessFileIsRefusedAtTheSizeLimit(t *testing.T) {
	_, err := ReadReplay(io.MultiReader(strings.NewReader(replayMagic+"\x02"), endless{}))
	assert.ErrorIs(t, err, ErrTooLarge)
}

func TestAGameEndsItselfAtTheLongestTimeThatAFileHolds(t *testing.T) {
	g := gameOf(t, seeded(Zen, Modern))
	dropUntilOver(g, maxGameTime+rules.Millisecond, FirstSeat)
	assert.Equal(t, LimitReached, g.outcome)
	assert.NoError(t, reread(t, g.replay()).Verify())
}

func TestAGameEndsItselfAtTheMostInputsThatAFileHolds(t *testing.T) {
	g := gameOf(t, seeded(Zen, Modern))
	for ; g.inputs < maxInputs-1; g.inputs++ {
		g.log.Append(logEntry{})
	}
	dropUntilOver(g, 0, FirstSeat)
	assert.Equal(t, LimitReached, g.outcome)
	assert.Equal(t, maxInputs, reread(t, g.replay()).log.Len())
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

func TestAThousandPiecesByKeyboardTakeUnder17KB(t *testing.T) {
	g := thousandPieces(t)
	assert.GreaterOrEqual(t, g.log.Len(), 2*4*1000, "four presses and four releases a piece")
	size := len(fileOf(t, g.replay()))
	t.Logf("%d inputs over %d s take %d bytes", g.log.Len(), g.now/rules.Second, size)
	assert.Less(t, size, 17_000)
}

func thousandPieces(tb testing.TB) *game {
	tb.Helper()
	g := typeGame(tb, seeded(Demo, Modern), 1000)
	require.Len(tb, listed(g.locks[FirstSeat]), 1000)
	return g
}

// FuzzReadReplay seals each input itself, since no mutation would get past the checksums.
func FuzzReadReplay(f *testing.F) {
	log := []byte{byte(Left), byte(field.SetHandling) << buttonBits, byte(HardDrop), 5, 9, 1, 0, 0, 0, 100}
	appended := []byte(`{"keep":2,"until_ms":900,"inputs":3,"figures":["later"],"result":{"score":1,"later":2}}`)
	for _, format := range fileFormats() {
		for _, mode := range []Mode{Marathon, Versus, Dig, Custom} {
			f.Add(oneInputHeader(f, format, func(h *firstHeader) {
				h.Setup, h.Inputs, h.Grows = seeded(mode, Retro), 3, mode != Dig
			}), appended, log)
		}
		edits := []byte{byte(field.Edit) << buttonBits, byte(field.Edit)<<buttonBits | 1, byte(field.Edit)<<buttonBits | 3, 1, 2, 3, 8, 0, 0, 0, 4, 0, 0, 0, 0}
		for _, setup := range []Setup{seeded(Sandbox, Modern), twoGoalPuzzle()} {
			f.Add(oneInputHeader(f, format, func(h *firstHeader) { h.Setup, h.Inputs = setup, 3 }), appended, edits)
		}
	}
	f.Fuzz(func(t *testing.T, header, appended, log []byte) {
		body := bodyOf(t, header, log)
		whole := sealed(format2, body)
		for _, file := range [][]byte{
			sealed(format1, body), whole, appendPart(slices.Clip(whole), bodyOf(t, appended, log)),
			slices.Concat(whole, log), sealed(format1, log), sealed(format2, log), log,
		} {
			r, err := ReadReplay(bytes.NewReader(file))
			if err != nil {
				known := []error{ErrNotReplay, ErrDamaged, ErrNewer, ErrTooLarge}
				require.True(t, slices.ContainsFunc(known, func(e error) bool { return errors.Is(err, e) }), "%v", err)
				continue
			}
			require.Equal(t, fileOf(t, r), fileOf(t, reread(t, r)))
			require.NoError(t, reread(t, r.simulate().replay()).Verify())
		}
	})
}
