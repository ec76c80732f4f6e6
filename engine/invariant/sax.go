package invariant

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// SAX is Irvin and Robert Hentzel's count for the triangle of 15 holes. It is
// no sum of weights, but like a resource count it never rises.
type SAX struct {
	Sides [3]engine.Position // the middle three holes of each side; S counts those with two pegs or more
	A     engine.Position    // the three inner holes; each peg adds one
	X     engine.Position    // the corners and the middle of each side; each peg takes one away
}

// NewSAX derives the SAX count of a triangle with sides of five, however it is
// drawn. Any other board has none.
func NewSAX(b *engine.Board) (SAX, bool) {
	const holes, jumps = 15, 36
	corners := b.Corners()
	if b.Grid != engine.Triangular || b.Size() != holes || len(b.Jumps) != jumps || corners.Count() != 3 {
		return SAX{}, false
	}
	s := SAX{A: b.All() &^ corners, X: corners}
	sides := map[engine.Hole]engine.Position{}
	for _, j := range b.Jumps {
		if corners.Has(j.From) {
			sides[j.To] |= engine.PositionOf(j.Over, j.To)
			s.X |= engine.PositionOf(j.To)
			s.A &^= j.Holes()
		}
	}
	if len(sides) != len(s.Sides) {
		return SAX{}, false
	}
	for i, middle := range slices.Collect((s.X &^ corners).Holes()) {
		s.Sides[i] = sides[middle]
	}
	return s, true
}

// Parts returns the three numbers that make up the count.
func (s SAX) Parts(p engine.Position) (sides, a, x int) {
	for _, side := range s.Sides {
		if (p & side).Count() >= 2 {
			sides++
		}
	}
	return sides, (p & s.A).Count(), (p & s.X).Count()
}

// Total returns S + A - X.
func (s SAX) Total(p engine.Position) int {
	sides, a, x := s.Parts(p)
	return sides + a - x
}

// Cost returns how far a jump that is legal in p lowers the total.
func (s SAX) Cost(p engine.Position, j engine.Jump) int { return s.Total(p) - s.Total(p.After(j)) }

// Needed returns the lowest total from which a last jump can win the puzzle, on
// an ending that the position class allows. Every jump into a corner lowers the
// count, for instance, so an ending there needs more than its own total. It
// reports false if there is no such jump.
func (s SAX) Needed(p engine.Puzzle) (total int, ok bool) {
	for _, final := range NewClasses(p.Board).Finals(p) {
		for _, j := range p.Board.Jumps {
			if before := final.After(j); before.Allows(j) && (!ok || s.Total(before) < total) {
				total, ok = s.Total(before), true
			}
		}
	}
	return total, ok
}
