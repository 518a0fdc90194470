// Package persistent has a list whose earlier versions stay valid and share its memory.
package persistent

import (
	"iter"
	"slices"
)

// blockSize bounds what is copied when a list that was cut grows again.
const blockSize = 128

// List is a sequence that grows at its end. The zero List is empty.
//
// Take a copy with Prefix, not by assignment: the copy and the original can then
// each be read and grown, even on different goroutines, and neither sees the other change.
type List[T any] struct {
	// last is the newest full block, and tail the items after it.
	last *block[T]
	tail []T
}

// block is a full run of items, which never changes.
type block[T any] struct {
	items []T
	// count is the number of blocks up to and including this one.
	count int
	// skip leads further back than previous, so that any block is a logarithmic
	// number of steps away. The spacing is that of Myers' random-access stack.
	previous, skip *block[T]
}

func (b *block[T]) blocks() int {
	if b == nil {
		return 0
	}
	return b.count
}

// followedBy returns a new block after this one, which may be nil.
func (b *block[T]) followedBy(items []T) *block[T] {
	next := &block[T]{items: items, count: b.blocks() + 1, previous: b, skip: b}
	if b != nil && b.skip != nil && b.count-b.skip.count == b.skip.count-b.skip.skip.blocks() {
		next.skip = b.skip.skip
	}
	return next
}

// backTo returns the last of the first count blocks, or nil for none.
func (b *block[T]) backTo(count int) *block[T] {
	for b.blocks() > count {
		if b.skip.blocks() >= count {
			b = b.skip
		} else {
			b = b.previous
		}
	}
	return b
}

// Len returns the number of items.
func (l List[T]) Len() int { return l.last.blocks()*blockSize + len(l.tail) }

// Append adds an item. It allocates once a block.
func (l *List[T]) Append(item T) {
	l.tail = append(slices.Grow(l.tail, blockSize-len(l.tail)), item)
	if len(l.tail) == blockSize {
		l.last, l.tail = l.last.followedBy(l.tail), nil
	}
}

// itemsOf returns the items of a block, counted from 0. The tail follows the full ones.
func (l List[T]) itemsOf(number int) []T {
	if number >= l.last.blocks() {
		return l.tail
	}
	return l.last.backTo(number + 1).items
}

// At returns the item at an index, which must be in range.
func (l List[T]) At(i int) T { return l.itemsOf(i / blockSize)[i%blockSize] }

// Last returns the last item, or the zero value if there is none.
func (l List[T]) Last() (item T) {
	if n := l.Len(); n > 0 {
		item = l.At(n - 1)
	}
	return item
}

// Prefix returns the first n items, of at most Len. It copies none of them.
func (l List[T]) Prefix(n int) List[T] {
	prefix := List[T]{last: l.last.backTo(n / blockSize)}
	if rest := n % blockSize; rest > 0 {
		prefix.tail = l.itemsOf(n / blockSize)[:rest:rest] // with no room, so that Append moves it
	}
	return prefix
}

// Snapshot is Prefix for the whole list.
func (l List[T]) Snapshot() List[T] { return l.Prefix(l.Len()) }

// From yields the items from an index on.
func (l List[T]) From(start int) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := start; i < l.Len(); i += blockSize - i%blockSize {
			for _, item := range l.itemsOf(i / blockSize)[i%blockSize:] {
				if !yield(item) {
					return
				}
			}
		}
	}
}

// Shared returns how many items two lists start with in common. It passes over
// the blocks that they share, so its time follows what each has added since they parted.
func (l List[T]) Shared(other List[T], equal func(a, b T) bool) int {
	a, b := l.last.backTo(other.last.blocks()), other.last.backTo(l.last.blocks())
	for a != b {
		a, b = a.previous, b.previous
	}
	n := a.blocks() * blockSize
	for ; n < min(l.Len(), other.Len()); n += blockSize {
		mine, theirs := l.itemsOf(n/blockSize), other.itemsOf(n/blockSize)
		for i := range min(len(mine), len(theirs)) {
			if !equal(mine[i], theirs[i]) {
				return n + i
			}
		}
	}
	return min(l.Len(), other.Len())
}
