package invariant

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A Colour is one of the three colours of a Colouring.
type Colour int

// String returns the colour's letter, A, B or C, which needs no colour screen.
func (c Colour) String() string { return string(rune('A' + c)) }

// A Colouring gives each hole one of three colours, so that the three holes of
// every jump differ. A jump therefore flips the parity of all three colours'
// peg counts, and colours that agree in parity agree for ever.
type Colouring struct {
	Name  string             // how its stripes run, as in "rising diagonals"
	Holes [3]engine.Position // indexed by Colour
}

// A stripe pattern colours a hole by a sum of its coordinates, modulo 3.
type stripes struct {
	name       string
	row, layer int // multipliers; the column's is 1
}

func stripesOf(grid engine.Grid) []stripes {
	switch grid {
	case engine.Triangular:
		return []stripes{{"three colours", 1, 0}}
	case engine.Cube:
		return []stripes{
			{"rising diagonals, shifted left", 1, 1}, {"falling diagonals, shifted left", 2, 1},
			{"rising diagonals, shifted right", 1, 2}, {"falling diagonals, shifted right", 2, 2},
		}
	}
	return []stripes{{"rising diagonals", 1, 0}, {"falling diagonals", 2, 0}}
}

// Colourings returns the stripe patterns that fit every jump of the board: two
// on a square grid, one on a triangular grid, four in a solid cube and none on
// a cube's surface. The hole nearest the middle always has colour B.
func Colourings(b *engine.Board) []Colouring {
	remoteness := b.Remoteness(engine.Anywhere)
	middle := slices.Index(remoteness, slices.Min(remoteness))
	var found []Colouring
	for _, s := range stripesOf(b.Grid) {
		stripe := func(h int) int {
			column, row, layer := b.Places[h].Cell.Column, b.Places[h].Cell.Row, 0
			if b.Grid == engine.Cube {
				column, row, layer = column%4, row%4, column/4+row/4*2
			}
			return (column + s.row*row + s.layer*layer) % 3
		}
		c := Colouring{Name: s.name}
		for h := range b.Size() {
			c.Holes[(stripe(h)-stripe(middle)+4)%3] |= 1 << h
		}
		if c.fits(b) && !slices.ContainsFunc(found, c.sameAs) {
			found = append(found, c)
		}
	}
	return found
}

func (c Colouring) fits(b *engine.Board) bool {
	return !slices.ContainsFunc(b.Jumps, func(j engine.Jump) bool { return c.Counts(j.Holes()) != [3]int{1, 1, 1} })
}

// sameAs ignores the letters. Colour B is the middle hole's in both.
func (c Colouring) sameAs(other Colouring) bool {
	return c.Holes[1] == other.Holes[1] && slices.Contains(other.Holes[:], c.Holes[0])
}

// Of returns a hole's colour.
func (c Colouring) Of(h engine.Hole) Colour {
	return Colour(slices.IndexFunc(c.Holes[:], func(holes engine.Position) bool { return holes.Has(h) }))
}

// Counts returns the number of pegs on each colour.
func (c Colouring) Counts(p engine.Position) (counts [3]int) {
	for colour, holes := range c.Holes {
		counts[colour] = (p & holes).Count()
	}
	return counts
}

// OddOneOut returns the colour whose parity differs from the other two. No
// jump changes it, and a last peg can only stand on it. If all three parities
// agree there is none, and the pegs can never come down to one.
func (c Colouring) OddOneOut(p engine.Position) (Colour, bool) {
	n := c.Counts(p)
	for colour := range n {
		next, last := n[(colour+1)%3]%2, n[(colour+2)%3]%2
		if next == last && next != n[colour]%2 {
			return Colour(colour), true
		}
	}
	return 0, false
}

// Endings returns the holes on which this colouring allows a last peg.
func (c Colouring) Endings(p engine.Position) engine.Position {
	if colour, ok := c.OddOneOut(p); ok {
		return c.Holes[colour]
	}
	return 0
}

// Allows reports whether this colouring lets the puzzle's pegs reach its goal.
func (c Colouring) Allows(p engine.Puzzle) bool {
	if p.Goal == engine.Anywhere {
		return c.Endings(p.Pegs) != 0
	}
	_, differ := c.OddOneOut(p.Pegs ^ p.Goal)
	return !differ
}
