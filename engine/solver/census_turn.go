package solver

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
)

// A flip toggles one bit of some indexes. The mask marks them, each by the
// partner that has the bit clear.
type flip struct {
	bit  int
	mask indexSet
}

// newFlip toggles a bit where the bits of parity are odd or, if there are none, everywhere.
func newFlip(bit, parity int) flip {
	return flip{bit, indexesWhere(func(i int) bool {
		return i>>bit&1 == 0 && (parity == 0 || bits.OnesCount(uint(i&parity))%2 == 1)
	})}
}

func (s *indexSet) flip(flips []flip) {
	for i := range flips {
		mask, bit := &flips[i].mask, uint(flips[i].bit)
		if bit >= 6 {
			for low, step := 0, 1<<(bit-6); low < len(s); low = (low + step + 1) &^ step {
				differ := (s[low&7] ^ s[(low+step)&7]) & mask[low&7]
				s[low&7] ^= differ
				s[(low+step)&7] ^= differ
			}
			continue
		}
		shift := uint(1) << bit & 63
		for w := 0; w < len(s); w += 2 {
			a, b := s[w], s[w+1]
			da, db := (a>>shift^a)&mask[w], (b>>shift^b)&mask[w+1]
			s[w], s[w+1] = a^da^da<<shift, b^db^db<<shift
		}
	}
}

// A turn applies a symmetry to a whole bundle. The symmetry changes indexes by
// a linear map over GF(2) and then by an offset that depends on the base; both
// are done as a short list of flips.
type turn struct {
	symmetry engine.Symmetry
	linear   []flip
	offset   [maxFreeHoles]flip
	jumps    []uint16 // the image of each jump, by index
}

func (f *fringe) newTurn(s engine.Symmetry, lines *lineTables) turn {
	t := turn{symmetry: s}
	columns := make([]int, len(f.free))
	for i := range columns {
		_, columns[i] = f.split(s.Position(f.toggles[1<<i]))
		t.offset[i] = newFlip(i, 0)
	}
	// Gauss-Jordan elimination by columns: each step is its own inverse, and is one flip.
	addColumn := func(from, to int) {
		for i := range columns {
			columns[i] ^= columns[from] * (to >> i & 1)
		}
		t.linear = append(t.linear, newFlip(from, to))
	}
	row := func(bit int) (set int) {
		for i, column := range columns {
			set |= column >> bit & 1 << i
		}
		return set
	}
	for bit := range columns {
		if pivot := bit + bits.TrailingZeros(uint(row(bit)>>bit)); pivot != bit {
			addColumn(pivot, 1<<bit)
		}
		if others := row(bit) &^ (1 << bit); others != 0 {
			addColumn(bit, others)
		}
	}
	index := map[engine.Jump]uint16{}
	for i, j := range lines.jumps {
		index[j] = uint16(i)
	}
	for _, j := range lines.jumps {
		t.jumps = append(t.jumps, index[s.Jump(j)])
	}
	return t
}

// apply turns a bundle. image is that of its base, which the caller has at hand.
func (t *turn) apply(f *fringe, from *bundle, image engine.Position, to *bundle) {
	base, offset := f.split(image)
	to.base, to.indexes = base, from.indexes
	to.indexes.flip(t.linear)
	for ; offset != 0; offset &= offset - 1 {
		bit := bits.TrailingZeros(uint(offset))
		to.indexes.flip(t.offset[bit : bit+1])
	}
}
