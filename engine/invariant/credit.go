package invariant

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A Credit is a position of virtual pegs: each hole holds any whole number of
// them, and a negative number is a debt. Every jump of the board is allowed at
// any time, and the order of jumps makes no difference.
type Credit []int

// JumpOnCredit returns the jump from one hole to another, whatever they hold,
// or an error that tells a player why the board has none.
func JumpOnCredit(b *engine.Board, from, to engine.Hole) (engine.Jump, error) {
	return b.Jump(b.All()&^engine.PositionOf(to)|engine.PositionOf(from), from, to)
}

// CreditOf returns the credit position with one peg on each of the given holes.
func CreditOf(b *engine.Board, pegs engine.Position) Credit {
	c := make(Credit, b.Size())
	for h := range pegs.Holes() {
		c[h] = 1
	}
	return c
}

// After returns the position once the jumps are made, and leaves c as it was.
func (c Credit) After(jumps ...engine.Jump) Credit {
	c = slices.Clone(c)
	for _, j := range jumps {
		c.add(j, 1)
	}
	return c
}

func (c Credit) add(j engine.Jump, times int) {
	c[j.From] -= times
	c[j.Over] -= times
	c[j.To] += times
}

func (c Credit) where(holds func(pegs int) bool) engine.Position {
	var holes engine.Position
	for h, pegs := range c {
		if holds(pegs) {
			holes |= 1 << h
		}
	}
	return holes
}

// Without takes jumps out of a multiset, and reports whether it held them all.
func Without(jumps, taken []engine.Jump) (rest []engine.Jump, held bool) {
	rest = slices.Clone(jumps)
	for _, j := range taken {
		if i := slices.Index(rest, j); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest, len(rest)+len(taken) == len(jumps)
}

// Pegs returns the holes that hold a peg or more.
func (c Credit) Pegs() engine.Position { return c.where(func(n int) bool { return n > 0 }) }

// Debts returns the holes that owe pegs.
func (c Credit) Debts() engine.Position { return c.where(func(n int) bool { return n < 0 }) }

// Stacks returns the holes that hold two pegs or more.
func (c Credit) Stacks() engine.Position { return c.where(func(n int) bool { return n > 1 }) }

func (c Credit) odd() engine.Position { return c.where(func(n int) bool { return n%2 != 0 }) }

// Sum returns the pegs less the debts. Every jump lowers it by one.
func (c Credit) Sum() int {
	sum := 0
	for _, pegs := range c {
		sum += pegs
	}
	return sum
}

// Is reports whether c is the ordinary position p.
func (c Credit) Is(p engine.Position) bool { return c.Debts()|c.Stacks() == 0 && c.Pegs() == p }

// Solves reports whether c is the puzzle's goal. Virtual pegs cannot be told
// apart, so a survivor plays no part.
func (c Credit) Solves(p engine.Puzzle) bool {
	if p.Goal == engine.Anywhere {
		return c.Sum() == 1 && c.Debts() == 0
	}
	return c.Is(p.Goal)
}
