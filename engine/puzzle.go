package engine

import "slices"

// Anywhere is the goal of leaving one peg, on any hole.
const Anywhere Position = 0

// A Puzzle is a position with its goal. Making a jump gives another puzzle,
// so one value says all that a verdict depends on. Puzzles can be compared.
type Puzzle struct {
	Board *Board
	Pegs  Position
	Goal  Position // exactly these holes hold pegs at the end, or Anywhere
	// Survivor is the hole of the peg that has to last, or no hole. It follows
	// that peg as it jumps.
	Survivor Position
	// SurvivorTaken is set, and Survivor cleared, once that peg is jumped over.
	SurvivorTaken bool
}

// Puzzle returns the puzzle that starts with these pegs and has the default
// goal: the board's usual one from its usual start, and otherwise Anywhere.
func (b *Board) Puzzle(pegs Position) Puzzle {
	p := Puzzle{Board: b, Pegs: pegs}
	if pegs == b.All()&^b.Vacancy {
		p.Goal = b.Goal
	}
	return p
}

// UsualPuzzle returns the board's usual start and goal.
func (b *Board) UsualPuzzle() Puzzle { return b.Puzzle(b.All() &^ b.Vacancy) }

// Vacant returns the empty holes.
func (p Puzzle) Vacant() Position { return p.Board.All() &^ p.Pegs }

// Legal returns the jumps that can be made. A jump over the survivor is legal.
func (p Puzzle) Legal() []Jump { return p.Board.Legal(p.Pegs) }

// Stuck reports whether nothing can jump.
func (p Puzzle) Stuck() bool { return !slices.ContainsFunc(p.Board.Jumps, p.Pegs.Allows) }

// GoalPegs returns the number of pegs that the goal leaves.
func (p Puzzle) GoalPegs() int { return max(1, p.Goal.Count()) }

// Solved reports whether the position is the goal.
func (p Puzzle) Solved() bool {
	if p.Goal == Anywhere {
		return !p.SurvivorTaken && p.Pegs.Count() == 1
	}
	return !p.SurvivorTaken && p.Pegs == p.Goal
}

// After returns the puzzle that remains once the given legal jumps are made.
func (p Puzzle) After(line ...Jump) Puzzle {
	for _, j := range line {
		p.Pegs = p.Pegs.After(j)
		switch {
		case p.Survivor.Has(j.From):
			p.Survivor = PositionOf(j.To)
		case p.Survivor.Has(j.Over):
			p.Survivor, p.SurvivorTaken = 0, true
		}
	}
	return p
}

// A Game is its start and its jumps; everything else is derived.
type Game struct {
	Puzzle Puzzle
	Jumps  []Jump
}

// At returns the puzzle after the first n jumps.
func (g Game) At(n int) Puzzle { return g.Puzzle.After(g.Jumps[:n]...) }

// Now returns the puzzle after all the jumps.
func (g Game) Now() Puzzle { return g.At(len(g.Jumps)) }

// Play returns the game with one more legal jump, and leaves g as it was.
func (g Game) Play(j Jump) Game {
	g.Jumps = append(slices.Clip(g.Jumps), j)
	return g
}
