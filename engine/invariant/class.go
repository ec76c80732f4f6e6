// Package invariant derives what no jump can change or raise on a board:
// position class, colourings, resource counts and virtual pegs. Each gives a
// proof that a goal is out of reach without playing a game.
package invariant

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// Classes answers questions about a board's position classes.
type Classes struct {
	board *engine.Board
	engine.HoleClasses
}

// NewClasses derives the position classes of a board.
func NewClasses(b *engine.Board) *Classes { return &Classes{b, b.HoleClasses()} }

// Null reports whether the full and the empty board share a class. Only then
// can a game end in its starting hole.
func (c *Classes) Null() bool { return c.Of(c.board.All()) == 0 }

// Members lists the positions of a class that have the given number of pegs,
// which is at least 1. The work grows as holes to the power pegs-1.
func (c *Classes) Members(class engine.Class, pegs int) []engine.Position {
	var members []engine.Position
	var place func(p engine.Position, missing engine.Class, from, left int)
	place = func(p engine.Position, missing engine.Class, from, left int) {
		for h := from; h < len(c.HoleClasses); h++ {
			if left > 1 {
				place(p|1<<h, missing^c.HoleClasses[h], h+1, left-1)
			} else if c.HoleClasses[h] == missing {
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
	for h, class := range c.HoleClasses {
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

// Starts returns the single vacancies from which the classes allow a finish with one peg.
func (c *Classes) Starts() (starts engine.Position) {
	for h := range c.board.All().Holes() {
		if c.Endings(c.board.All()&^engine.PositionOf(h)) != 0 {
			starts |= engine.PositionOf(h)
		}
	}
	return starts
}
