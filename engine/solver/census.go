package solver

import (
	"context"
	"math"
	"math/big"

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

// A census runs the solver's search with no limit on its width.
type census struct {
	solver     *Solver
	puzzle     engine.Puzzle
	symmetries []engine.Symmetry
	mirror     *mirror
	levelDone  func()
}

// Census counts positions by visiting them. It fails with the context's error,
// or with ErrOutOfMemory.
func Census(ctx context.Context, p engine.Puzzle, opts CensusOptions) (CensusResult, error) {
	c := census{solver: New(p.Board), puzzle: p, symmetries: p.Board.Symmetries(p.Pegs, p.Goal, p.Survivor)}
	if c.mirror = c.solver.unmirrored(); p.Survivor == 0 {
		c.mirror = newMirror(c.symmetries, c.solver.lines())
	}
	done, total := 0, 2*p.Pegs.Count()
	if !opts.Winning {
		total *= 2
	}
	c.levelDone = func() {
		if done = min(done+1, total); opts.Progress != nil {
			opts.Progress(done, total)
		}
	}
	var result CensusResult
	var err error
	if !opts.Winning {
		if result.Levels, err = c.countReachable(ctx); err != nil {
			return CensusResult{}, err
		}
	}
	winning, err := c.findWinning(ctx)
	if err != nil {
		return CensusResult{}, err
	}
	if opts.Winning {
		result.Levels = make([]int, len(winning))
		for i, l := range winning {
			result.Levels[i] = c.distinct(l)
		}
		return result, nil
	}
	result.Solutions, result.RandomWin, err = c.countSolutions(ctx, winning)
	return result, err
}

// newSearch returns a search that prunes with the given counts, if any, and
// merges only the images that the census does not tell apart.
func (c *census) newSearch(counts *countPool) *search {
	s := c.solver.newSearch(&target{counts: counts})
	s.expander.mirror = c.mirror
	s.arena.reset()
	return s
}

func (c *census) countReachable(ctx context.Context) ([]int, error) {
	s := c.newSearch(nil)
	defer s.release()
	var counts []int
	for l := rootLevel([]engine.Puzzle{c.puzzle}); len(l) > 0; c.levelDone() {
		counts = append(counts, c.distinct(l))
		s.arena.forget()
		var err error
		if l, err = s.advance(ctx, l, math.MaxInt); err != nil {
			return nil, err
		}
	}
	return counts, nil
}

// distinct counts a level up to symmetry. The search has done that already,
// unless there is a survivor; then Burnside's lemma does it.
func (c *census) distinct(l level) int {
	if c.puzzle.Survivor == 0 {
		return l.size()
	}
	fixed := 0
	for _, b := range l {
		for _, s := range c.puzzle.Board.Symmetries(c.puzzle.Pegs, c.puzzle.Goal, c.puzzle.Survivor, b.survivor) {
			for _, p := range b.positions {
				if s.Position(p) == p {
					fixed++
				}
			}
		}
	}
	return fixed / len(c.symmetries)
}

// A flow is how play arrives at a position and its images.
type flow struct {
	lines  big.Int
	chance float64
}

// countSolutions pushes the number of lines, and the chance of random play,
// down the winnable positions: no win passes through any other.
func (c *census) countSolutions(ctx context.Context, winning []level) (*big.Int, float64, error) {
	flows := map[state]*flow{}
	if len(winning) > 0 {
		flows[stateOf(c.puzzle)] = &flow{*big.NewInt(1), 1}
	}
	for _, l := range winning[min(1, len(winning)):] {
		if err := ctx.Err(); err != nil {
			return nil, 0, err
		}
		next, store := make(map[state]*flow, l.size()), make([]flow, l.size())
		for _, b := range l {
			for _, p := range b.positions {
				next[state{c.mirror.key(p), b.survivor}], store = &store[0], store[1:]
			}
		}
		for from, f := range flows {
			p := engine.Puzzle{Board: c.puzzle.Board, Pegs: from.pegs, Survivor: from.survivor}
			legal := p.Legal()
			for _, j := range legal {
				after := p.After(j)
				if to := next[state{c.mirror.key(after.Pegs), after.Survivor}]; to != nil {
					to.lines.Add(&to.lines, &f.lines)
					to.chance += f.chance / float64(len(legal))
				}
			}
		}
		flows = next
		c.levelDone()
	}
	var total flow
	for _, f := range flows {
		total.lines.Add(&total.lines, &f.lines)
		total.chance += f.chance
	}
	return &total.lines, total.chance, nil
}
