package engine

// A Class names a position class. A jump changes three holes, so two positions
// can only be linked by play if they differ by a sum, modulo 2, of such triples.
// The class of a set of pegs is the XOR of the classes of its pegs.
type Class uint64

// HoleClasses holds the class of a lone peg on each hole.
type HoleClasses []Class

// HoleClasses derives the position classes of a board.
func (b *Board) HoleClasses() HoleClasses {
	var sums Span
	for _, j := range b.Jumps {
		sums.Add(j.Holes())
	}
	c := make(HoleClasses, b.Size())
	for h := range c {
		c[h] = Class(sums.Reduce(1 << h))
	}
	return c
}

// Of returns the class of a position. No jump changes it.
func (c HoleClasses) Of(p Position) Class {
	var class Class
	for ; p != 0; p &= p - 1 {
		class ^= c[p.First()]
	}
	return class
}

// Endings returns the holes on which the class of p allows a last peg.
func (c HoleClasses) Endings(p Position) Position {
	var endings Position
	class := c.Of(p)
	for h, ofHole := range c {
		if ofHole == class {
			endings |= 1 << h
		}
	}
	return endings
}

// Allows reports whether the puzzle's goal is in the class of its pegs.
func (c HoleClasses) Allows(p Puzzle) bool {
	if p.Goal == Anywhere {
		return c.Endings(p.Pegs) != 0
	}
	return c.Of(p.Goal) == c.Of(p.Pegs)
}
