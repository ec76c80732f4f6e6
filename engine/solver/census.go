package solver

import (
	"context"
	"math/big"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// CensusOptions says what a census counts.
type CensusOptions struct {
	Winning  bool                  // count only positions that can still be won
	Progress func(done, total int) // if set, called as the work advances
}

// A CensusResult counts a puzzle's positions, up to the symmetries that keep its
// start, goal and survivor in place. Lines that take the survivor are left out.
type CensusResult struct {
	Levels []int // after 0, 1, 2... jumps, as far as there are any
	// Solutions is the number of lines that win, and RandomWin the chance that
	// picking every jump at random does. A Winning census omits both.
	Solutions *big.Int
	RandomWin float64
}

// A census visits every position of a puzzle, a bundle at a time.
type census struct {
	puzzle     engine.Puzzle
	symmetries []engine.Symmetry
	lines      *lineTables
	mirror     *mirror
	fringe     *fringe
	turns      []turn
	inverse    []int // of each turn
	// A game that ends in its starting holes, played backward on the empty holes,
	// is itself. So a position can be won just if its complement can be reached.
	reversible bool
	fullHeight int               // of the full board
	heights    int               // one more than the start's height
	places     []engine.Position // where the survivor may stand; the empty set if there is none
	orbit      engine.Position   // all those places
	shelves    [workers][]shelf  // the second only holds what is not yet merged into the first
	partner    partner
	stepDone   func()
}

// Census counts positions by visiting them. It fails with the context's error,
// or with ErrOutOfMemory.
func Census(ctx context.Context, p engine.Puzzle, opts CensusOptions) (CensusResult, error) {
	s := New(p.Board)
	c := newCensus(s, p)
	done, total := 0, 2*c.heights+p.Pegs.Count()*one(!opts.Winning)
	c.stepDone = func() {
		if done++; opts.Progress != nil {
			opts.Progress(done, total)
		}
	}
	const forward, backward = false, true
	reachable, err := c.newPass(forward, !opts.Winning).run(ctx, []engine.Puzzle{p})
	if err != nil {
		return CensusResult{}, err
	}
	winning, err := c.newPass(backward, opts.Winning).run(ctx, c.finals(s))
	if err != nil {
		return CensusResult{}, err
	}
	if opts.Winning {
		return CensusResult{Levels: byJumps(winning[:p.Pegs.Count()+1])}, nil
	}
	result := CensusResult{Levels: byJumps(reachable[:p.Pegs.Count()+1])}
	result.Solutions, result.RandomWin, err = c.countSolutions(ctx)
	return result, err
}

func newCensus(s *Solver, p engine.Puzzle) *census {
	c := &census{puzzle: p, symmetries: p.Board.Symmetries(p.Pegs, p.Goal, p.Survivor), lines: s.lines(), orbit: p.Board.Orbit(p.Survivor)}
	c.mirror = newMirror(c.symmetries, c.lines)
	c.fringe = newFringe(p.Board, s.classes, c.symmetries, c.orbit)
	for _, symmetry := range c.symmetries {
		c.turns = append(c.turns, c.fringe.newTurn(symmetry, c.lines))
		c.inverse = append(c.inverse, slices.IndexFunc(c.symmetries, func(back engine.Symmetry) bool {
			return !slices.ContainsFunc(symmetry, func(h engine.Hole) bool { return back[symmetry[h]] != h })
		}))
	}
	c.reversible = p.Goal == p.Vacant() && p.Goal != engine.Anywhere && p.Survivor == 0
	c.fullHeight, c.heights = c.fringe.height.Total(p.Board.All()), c.fringe.height.Total(p.Pegs)+1
	for h := range c.orbit.Holes() {
		c.places = append(c.places, 1<<h)
	}
	if c.orbit == 0 {
		c.places = []engine.Position{0}
	}
	for w := range c.shelves {
		c.shelves[w] = make([]shelf, c.heights*len(c.places))
	}
	return c
}

func (c *census) shelfAt(height int, survivor engine.Position) int {
	return height*len(c.places) + (c.orbit & (survivor - 1)).Count()
}

// finals lists the goal's positions, once for each place of the survivor.
func (c *census) finals(s *Solver) []engine.Puzzle {
	var finals []engine.Puzzle
	for _, goal := range s.classes.Finals(c.puzzle) {
		for _, survivor := range c.places {
			if goal&survivor == survivor {
				finals = append(finals, engine.Puzzle{Pegs: goal, Survivor: survivor})
			}
		}
	}
	return finals
}

// byJumps turns counts by pegs into counts by jumps made, as far as there are any.
func byJumps(byPegs []int) []int {
	var levels []int
	for _, n := range slices.Backward(byPegs) {
		if n > 0 {
			levels = append(levels, n)
		}
	}
	return levels
}
