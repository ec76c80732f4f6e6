// Package invariant derives what no jump can change or raise on a board:
// position class, colourings, resource counts and virtual pegs. Each gives a
// proof that a goal is out of reach without playing a game.
package invariant

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// Classes sorts a board's positions into position classes. A jump changes
// three holes, so two positions can only be linked by play if they differ by a
// sum, modulo 2, of such triples.
type Classes struct {
	board  *engine.Board
	ofHole []Class
}

// A Class names a position class. The class of a set of pegs is the XOR of the
// classes of its pegs, and the empty board's is 0.
type Class uint64

// NewClasses derives the position classes of a board.
func NewClasses(b *engine.Board) *Classes {
	var sums span
	for _, j := range b.Jumps {
		sums.add(j.Holes())
	}
	c := &Classes{board: b, ofHole: make([]Class, b.Size())}
	for h := range c.ofHole {
		c.ofHole[h] = Class(sums.reduce(1 << h))
	}
	return c
}

// Of returns the class of a position. No jump changes it.
func (c *Classes) Of(p engine.Position) Class {
	var class Class
	for ; p != 0; p &= p - 1 {
		class ^= c.ofHole[p.First()]
	}
	return class
}

// Null reports whether the full and the empty board share a class. Only then
// can a game end in its starting hole.
func (c *Classes) Null() bool { return c.Of(c.board.All()) == 0 }

// Endings returns the holes on which the class of p allows a last peg.
func (c *Classes) Endings(p engine.Position) engine.Position {
	var endings engine.Position
	class := c.Of(p)
	for h, ofHole := range c.ofHole {
		if ofHole == class {
			endings |= 1 << h
		}
	}
	return endings
}

// Allows reports whether the puzzle's goal is in the class of its pegs.
func (c *Classes) Allows(p engine.Puzzle) bool {
	if p.Goal == engine.Anywhere {
		return c.Endings(p.Pegs) != 0
	}
	return c.Of(p.Goal) == c.Of(p.Pegs)
}

// Members lists the positions of a class that have the given number of pegs,
// which is at least 1. The work grows as holes to the power pegs-1.
func (c *Classes) Members(class Class, pegs int) []engine.Position {
	var members []engine.Position
	var place func(p engine.Position, missing Class, from, left int)
	place = func(p engine.Position, missing Class, from, left int) {
		for h := from; h < len(c.ofHole); h++ {
			if left > 1 {
				place(p|1<<h, missing^c.ofHole[h], h+1, left-1)
			} else if c.ofHole[h] == missing {
				members = append(members, p|1<<h)
			}
		}
	}
	place(0, class, 0, pegs)
	return members
}

// ParityRules returns sets of holes that every jump meets in two holes or none,
// so that the number of pegs on each stays odd or stays even. Together they
// say all that the position class says, also on a board without a colouring.
func (c *Classes) ParityRules() []engine.Position {
	rules := make([]engine.Position, engine.MaxHoles)
	for h, class := range c.ofHole {
		for bit := range engine.Position(class).Holes() {
			rules[bit] |= 1 << h
		}
	}
	return slices.DeleteFunc(rules, func(rule engine.Position) bool { return rule == 0 })
}

// Finals lists the winning positions that the class of the puzzle's pegs allows.
func (c *Classes) Finals(p engine.Puzzle) []engine.Position {
	if p.Goal == engine.Anywhere {
		return c.Members(c.Of(p.Pegs), 1)
	}
	if c.Allows(p) {
		return []engine.Position{p.Goal}
	}
	return nil
}
