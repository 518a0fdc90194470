package persistent

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// version is a List beside a slice of its own that holds what the List should.
type version struct {
	list  List[int]
	model []int
}

func TestListsThatAreCutAndGrownAtRandomMatchSlices(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	versions := []*version{{}}
	for range 300 {
		from := versions[random.IntN(len(versions))]
		n := len(from.model)
		n = []int{n, n, n - n%blockSize, random.IntN(n + 1)}[random.IntN(4)]
		cut := &version{from.list.Prefix(n), slices.Clone(from.model[:n])}
		versions = append(versions, cut)
		for _, v := range []*version{from, cut} {
			for range random.IntN(3 * blockSize) {
				item := random.IntN(2)
				v.list.Append(item)
				v.model = append(v.model, item)
			}
		}
	}
	for _, v := range versions {
		require.Equal(t, len(v.model), v.list.Len())
		require.Equal(t, v.model, slices.Collect(v.list.Snapshot().From(0)))
		i := random.IntN(len(v.model))
		require.Equal(t, v.model[i], v.list.At(i))
		require.Equal(t, v.model[i:], slices.Collect(v.list.From(i)))
		require.Equal(t, v.model[len(v.model)-1], v.list.Last())

		other, shared := versions[random.IntN(len(versions))], 0
		for shared < min(len(v.model), len(other.model)) && v.model[shared] == other.model[shared] {
			shared++
		}
		require.Equal(t, shared, v.list.Shared(other.list, func(a, b int) bool { return a == b }))
	}
}

func TestALongListIsSearchedAndComparedInFewSteps(t *testing.T) {
	const blocks = 1 << 12
	var long List[int]
	for i := range blocks * blockSize {
		long.Append(i)
	}
	hops := 0
	for b := long.last; b != nil; b = b.skip {
		hops++
	}
	assert.LessOrEqual(t, hops, 13)

	kept, compared := long.Len()-1000, 0
	cut := long.Prefix(kept)
	cut.Append(-1)
	assert.Equal(t, kept, long.Shared(cut, func(a, b int) bool { compared++; return a == b }))
	assert.LessOrEqual(t, compared, blockSize)
}
