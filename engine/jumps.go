package engine

import "fmt"

// Legal returns the jumps that p allows, in board order.
func (b *Board) Legal(p Position) []Jump {
	var legal []Jump
	for _, j := range b.Jumps {
		if p.Allows(j) {
			legal = append(legal, j)
		}
	}
	return legal
}

// Between returns the board's jump from one hole to another, whatever the pegs.
func (b *Board) Between(from, to Hole) (Jump, bool) {
	for _, j := range b.Jumps {
		if j.From == from && j.To == to {
			return j, true
		}
	}
	return Jump{}, false
}

// Jump returns the jump from one hole to another, or an error that tells a
// player why p does not allow it.
func (b *Board) Jump(p Position, from, to Hole) (Jump, error) {
	j, inLine := b.Between(from, to)
	switch {
	case !p.Has(from):
		return j, fmt.Errorf("%s is empty, so there is no peg to jump with", b.HoleName(from))
	case !inLine:
		return j, b.outOfLine(from, to)
	case p.Has(to):
		return j, fmt.Errorf("%s already holds a peg; a jump lands in an empty hole", b.HoleName(to))
	case !p.Has(j.Over):
		return j, fmt.Errorf("there is no peg on %s to jump over", b.HoleName(j.Over))
	}
	return j, nil
}

func (b *Board) outOfLine(from, to Hole) error {
	start, end := b.HoleName(from), b.HoleName(to)
	offset := b.Places[to].point.plus(b.Places[from].point, -1)
	switch {
	case from == to:
		return fmt.Errorf("the peg on %s has to land in another hole", start)
	case b.neighbours[from].Has(to):
		return fmt.Errorf("%s is next to %s; a jump passes over one peg and lands two holes away", end, start)
	case b.Grid == Square && offset[0]*offset[0] == offset[1]*offset[1]:
		return fmt.Errorf("%s to %s is a diagonal; jumps go along a row or a column", start, end)
	}
	for _, step := range steps[b.Grid] {
		if offset == (point{}).plus(step, 2) || offset == (point{}).plus(step, -2) {
			return fmt.Errorf("this board has no line for a jump from %s to %s", start, end)
		}
	}
	return fmt.Errorf("%s is not two holes from %s in a straight line", end, start)
}

// Orbit returns the holes that a peg can reach by its own jumps.
func (b *Board) Orbit(peg Position) Position {
	for before := Position(0); before != peg; {
		before = peg
		for _, j := range b.Jumps {
			if peg.Has(j.From) {
				peg |= 1 << j.To
			}
		}
	}
	return peg
}
