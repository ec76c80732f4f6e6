package coach

import (
	"context"
	"slices"
	"time"

	"github.com/sourcegraph/conc"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// The shares of the remaining time that each question about a game may take.
// Verdicts matter most, then the fewest pegs; the better jumps get what is left.
const (
	verdictsShare   = 0.9
	fewestPegsShare = 0.7
)

const betterJumpsHeadStart = 250 * time.Millisecond

// prove has the solver work on all that a game's critiques need.
func (c *Coach) prove(ctx context.Context, g engine.Game) {
	withShare(ctx, verdictsShare, func(ctx context.Context) { c.Solver.Verdicts(ctx, g) })
	u := undoPoint(c.evidence(g))
	if !u.Exact() {
		c.Solver.Finishes(ctx, g)
		return
	}
	// Short searches use one core each, so the better jumps get a brief start
	// on the other. A long one would compete for memory, and has to wait its turn.
	var headStart conc.WaitGroup
	headStart.Go(func() {
		ctx, cancel := context.WithTimeout(ctx, betterJumpsHeadStart)
		defer cancel()
		c.Solver.Jumps(ctx, g.At(u.LastWinnable))
	})
	withShare(ctx, fewestPegsShare, func(ctx context.Context) { c.Solver.Finishes(ctx, g) })
	headStart.Wait()
	c.Solver.Jumps(ctx, g.At(u.LastWinnable))
}

// proveLast does the same for the last jump alone, and skips the fewest pegs
// where they decide nothing.
func (c *Coach) proveLast(ctx context.Context, g engine.Game) {
	n := max(len(g.Jumps)-1, 0)
	last := engine.Game{Puzzle: g.At(n), Jumps: g.Jumps[n:]}
	if g.Puzzle.GoalPegs() == 1 {
		c.prove(ctx, last)
	} else if answers := c.Solver.Verdicts(ctx, last); answers[0].Verdict != answers[len(answers)-1].Verdict {
		c.Solver.Jumps(ctx, last.Puzzle)
	}
}

// evidence returns what is proved so far of each position of a game. What is
// proved of one also bounds the others: a line from a later position serves
// the earlier ones, and what is out of reach stays so.
func (c *Coach) evidence(g engine.Game) []solver.Evaluation {
	all := make([]solver.Evaluation, len(g.Jumps)+1)
	p := g.Puzzle
	all[0] = c.Solver.Known(p)
	for i, j := range g.Jumps {
		p = p.After(j)
		e := c.Solver.Known(p)
		if all[i].Verdict == solver.Lost {
			e.Verdict = solver.Lost
		}
		if !p.SurvivorTaken {
			e.Best.AtLeast = max(e.Best.AtLeast, all[i].Best.AtLeast)
		}
		all[i+1] = e
	}
	for i := len(g.Jumps) - 1; i >= 0; i-- {
		e, next := &all[i], all[i+1]
		if e.Verdict == solver.Undecided && next.Verdict == solver.Winnable {
			e.Answer = solver.Answer{Verdict: solver.Winnable, Line: slices.Concat(g.Jumps[i:i+1], next.Line)}
		}
		if next.Best.Pegs > 0 && next.Best.Pegs < e.Best.Pegs {
			e.Best.Pegs, e.Best.Line = next.Best.Pegs, slices.Concat(g.Jumps[i:i+1], next.Best.Line)
		}
	}
	return all
}
