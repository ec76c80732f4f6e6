package solver

import (
	"math/bits"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// A census handles positions in bundles of up to 512, which differ only on the
// board's fringe: on the English board, the twelve holes of its tips. One jump
// is then made in all of a bundle's positions with a few word operations.
//
// All positions of a game share a position class, so some fringe holes follow
// from the others. The rest are free, and spell a position's index in its bundle.
const maxFreeHoles = 9

// A bundle is the position with no peg on a free hole, and a set of indexes.
type bundle struct {
	base    engine.Position
	indexes indexSet
}

type indexSet [1 << maxFreeHoles / 64]uint64

func (s *indexSet) empty() bool { return s[0]|s[1]|s[2]|s[3]|s[4]|s[5]|s[6]|s[7] == 0 }

func (s *indexSet) include(t *indexSet) {
	s[0], s[1], s[2], s[3] = s[0]|t[0], s[1]|t[1], s[2]|t[2], s[3]|t[3]
	s[4], s[5], s[6], s[7] = s[4]|t[4], s[5]|t[5], s[6]|t[6], s[7]|t[7]
}

func (s *indexSet) intersect(t *indexSet) {
	for i := range s {
		s[i] &= t[i]
	}
}

func (s *indexSet) countCommon(t *indexSet) (n int) {
	for i := range s {
		n += bits.OnesCount64(s[i] & t[i])
	}
	return n
}

func indexesWhere(holds func(index int) bool) (s indexSet) {
	for i := range 64 * len(s) {
		s[i/64] |= uint64(one(holds(i))) << (i % 64)
	}
	return s
}

// A fringe says how a board's positions are bundled.
type fringe struct {
	holes engine.Position
	free  []engine.Hole
	// toggles[i] is the holes in which position i of a bundle differs from the base.
	toggles [1 << maxFreeHoles]engine.Position
	// Every jump that is not wholly on the fringe lowers the height of a bundle,
	// so taking the highest first finishes each before it is used.
	height invariant.Count
}

// newFringe takes as many outer holes as it can, keeping clear of the given ones.
func newFringe(b *engine.Board, classes *invariant.Classes, symmetries []engine.Symmetry, avoid engine.Position) *fringe {
	best := fringeOf(b, classes, 0)
	outerFirst := slices.SortedStableFunc(b.All().Holes(), func(x, y engine.Hole) int {
		return b.Neighbours(x).Count() - b.Neighbours(y).Count()
	})
	for _, h := range outerFirst {
		holes := best.holes
		for _, s := range symmetries {
			holes |= 1 << s[h]
		}
		// A jump over the fringe between two inner holes could not lower the height both ways.
		for before := best.holes; before != holes; {
			before = holes
			for _, j := range b.Jumps {
				if holes.Has(j.Over) {
					holes |= j.Holes()
				}
			}
		}
		if holes != best.holes && holes&avoid == 0 {
			if f := fringeOf(b, classes, holes); f != nil {
				best = f
			}
		}
	}
	return best
}

// fringeOf returns nil if the holes are too many, or allow no height.
func fringeOf(b *engine.Board, classes *invariant.Classes, holes engine.Position) *fringe {
	f := &fringe{holes: holes}
	var independent []engine.Position // each has a class whose lowest bit no later one has
	for h := range holes.Holes() {
		rest := engine.PositionOf(h)
		for _, earlier := range independent {
			if class := classes.Of(earlier); classes.Of(rest)&class&-class != 0 {
				rest ^= earlier
			}
		}
		if classes.Of(rest) != 0 {
			independent = append(independent, rest)
			continue
		}
		if len(f.free) == maxFreeHoles {
			return nil
		}
		for i := range 1 << len(f.free) {
			f.toggles[1<<len(f.free)|i] = f.toggles[i] ^ rest
		}
		f.free = append(f.free, h)
	}
	if f.height = heightOver(b, holes); f.height == nil {
		return nil
	}
	return f
}

// heightOver weighs the holes off the fringe. A jump from the fringe only moves
// a peg among them, so that peg has to go downhill; every other jump takes one
// away, which a large enough floor makes decisive. It returns nil on a cycle.
func heightOver(b *engine.Board, fringe engine.Position) invariant.Count {
	height := make(invariant.Count, b.Size())
	for settled := false; !settled; {
		settled = true
		for _, j := range b.Jumps {
			if j.Holes()&fringe == 1<<j.From && height[j.Over] <= height[j.To] {
				height[j.Over], settled = height[j.To]+1, false
			}
		}
		if slices.Max(height) > b.Size() {
			return nil
		}
	}
	floor := slices.Max(height) + 1
	for h := range (b.All() &^ fringe).Holes() {
		height[h] += floor
	}
	return height
}

// split returns the base of the bundle that holds p, and p's index in it.
func (f *fringe) split(p engine.Position) (base engine.Position, index int) {
	for i, h := range f.free {
		index |= int(p>>(h&63)&1) << (i & 15)
	}
	return p ^ f.toggles[index], index
}

// only returns the bundle that holds p alone.
func (f *fringe) only(p engine.Position) bundle {
	base, index := f.split(p)
	return bundle{base, indexesWhere(func(i int) bool { return i == index })}
}

func (f *fringe) appendPositions(list []engine.Position, b *bundle) []engine.Position {
	for w, word := range b.indexes {
		for ; word != 0; word &= word - 1 {
			list = append(list, b.base^f.toggles[64*w+bits.TrailingZeros64(word)])
		}
	}
	return list
}

// A bundleJump makes one jump, or takes it back, in every position of a bundle that allows it.
type bundleJump struct {
	engine.Jump
	// legal is indexed by the base's pegs on From and To. Over is never on the
	// fringe unless all three are, and then the third bit tells its peg.
	legal      [8]indexSet
	baseChange engine.Position
	wordChange int // the index changes by this XOR of its word, and this shift within it
	shift      int
	drop       int // in height
}

func (f *fringe) newJump(j engine.Jump, backward bool) bundleJump {
	bj := bundleJump{Jump: j, drop: f.height.Cost(j)}
	before := engine.PositionOf(j.From, j.Over)
	if backward {
		before, bj.drop = engine.PositionOf(j.To), -bj.drop
	}
	for pegs := range bj.legal {
		base := engine.Position(pegs&1)<<j.From | engine.Position(pegs>>1&1)<<j.To | engine.Position(pegs>>2)<<j.Over
		bj.legal[pegs] = indexesWhere(func(i int) bool { return (base^f.toggles[i])&j.Holes() == before })
	}
	var changed int
	bj.baseChange, changed = f.split(j.Holes())
	_, emptied := f.split(before)
	bj.wordChange, bj.shift = changed/64, (changed&^emptied)%64-emptied%64
	return bj
}

func (j *bundleJump) apply(from, to *bundle) {
	legal := &j.legal[from.base>>(j.From&63)&1|from.base>>(j.To&63)&1<<1|from.base>>(j.Over&63)&1<<2]
	in, out, change := &from.indexes, &to.indexes, j.wordChange&7
	to.base = from.base ^ j.baseChange
	out[change] = bits.RotateLeft64(in[0]&legal[0], j.shift)
	out[change^1] = bits.RotateLeft64(in[1]&legal[1], j.shift)
	out[change^2] = bits.RotateLeft64(in[2]&legal[2], j.shift)
	out[change^3] = bits.RotateLeft64(in[3]&legal[3], j.shift)
	out[change^4] = bits.RotateLeft64(in[4]&legal[4], j.shift)
	out[change^5] = bits.RotateLeft64(in[5]&legal[5], j.shift)
	out[change^6] = bits.RotateLeft64(in[6]&legal[6], j.shift)
	out[change^7] = bits.RotateLeft64(in[7]&legal[7], j.shift)
}
