package engine

import "slices"

// A Symmetry is a rotation or reflection that maps a board onto itself. It
// lists the image of each hole.
type Symmetry []Hole

// Position returns the image of a set of holes.
func (s Symmetry) Position(p Position) Position {
	var image Position
	for ; p != 0; p &= p - 1 {
		image |= 1 << s[p.First()]
	}
	return image
}

// Jump returns the image of a jump.
func (s Symmetry) Jump(j Jump) Jump { return Jump{s[j.From], s[j.Over], s[j.To]} }

// Puzzle returns the image of a puzzle.
func (s Symmetry) Puzzle(p Puzzle) Puzzle {
	p.Pegs, p.Goal, p.Survivor = s.Position(p.Pegs), s.Position(p.Goal), s.Position(p.Survivor)
	return p
}

// Symmetries returns the board's symmetries that map each of the given sets
// onto itself. The identity comes first.
func (b *Board) Symmetries(fixed ...Position) []Symmetry {
	return slices.DeleteFunc(slices.Clone(b.symmetries()), func(s Symmetry) bool {
		return slices.ContainsFunc(fixed, func(p Position) bool { return s.Position(p) != p })
	})
}

// Canonical returns the least image of p, which stands for all of them.
func Canonical(p Position, symmetries []Symmetry) Position {
	least := p
	for _, s := range symmetries {
		least = min(least, s.Position(p))
	}
	return least
}

// findSymmetries tries the 48 ways to swap and mirror three axes. Every grid's
// lines follow from its points alone, so a map of the points keeps the lines.
func (b *Board) findSymmetries() []Symmetry {
	holes := holesByPoint(b.Places)
	low, high := b.Places[0].point, b.Places[0].point
	for _, p := range b.Places {
		for axis, v := range p.point {
			low[axis], high[axis] = min(low[axis], v), max(high[axis], v)
		}
	}
	var found []Symmetry
	for _, axes := range [][3]int{{0, 1, 2}, {1, 0, 2}, {0, 2, 1}, {2, 1, 0}, {1, 2, 0}, {2, 0, 1}} {
		for mirrored := range 8 {
			var s Symmetry
			for _, p := range b.Places {
				var image point
				for to, from := range axes {
					image[to] = low[to] + p.point[from] - low[from]
					if mirrored>>to&1 != 0 {
						image[to] = low[to] + high[from] - p.point[from]
					}
				}
				h, ok := holes[image]
				if !ok {
					break
				}
				s = append(s, h)
			}
			if len(s) == b.Size() && !slices.ContainsFunc(found, func(t Symmetry) bool { return slices.Equal(s, t) }) {
				found = append(found, s)
			}
		}
	}
	return found
}
