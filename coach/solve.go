package coach

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// Questions says what to find out about a position besides its verdict and fewest pegs.
type Questions struct{ Jumps, Why, Shortest bool }

// An Analysis answers the questions about one position.
type Analysis struct {
	Puzzle engine.Puzzle
	Asked  Questions
	solver.Evaluation
	Options  []Critique // one for each legal jump, if asked
	Reason   Reason     // if asked, and the position is lost
	Shortest bool       // no line to the goal has fewer moves than Line
}

// BestLine returns the line to the goal or, in a lost position, the best finish found.
func (a Analysis) BestLine() []engine.Jump {
	if a.Verdict == solver.Lost {
		return a.Best.Line
	}
	return a.Line
}

// Solve analyses a position. The verdict comes first, and may take all the time that ctx allows.
func (c *Coach) Solve(ctx context.Context, p engine.Puzzle, ask Questions) Analysis {
	a := Analysis{Puzzle: p, Asked: ask}
	a.Answer = c.Solver.Verdict(ctx, p)

	patience := patienceForFewestPegs(p)
	if ask.Why {
		patience = min(patience, 0.7)
	}
	withShare(ctx, patience, func(ctx context.Context) { a.Best = c.Solver.Best(ctx, p) })

	shortest := ask.Shortest && a.Verdict == solver.Winnable
	if ask.Jumps {
		share := 1.0
		if shortest {
			share = 0.5
		}
		withShare(ctx, share, func(ctx context.Context) { a.Options = c.Options(ctx, engine.Game{Puzzle: p}) })
	}
	if a.Verdict == solver.Undecided { // the other searches may have settled it
		a.Answer = c.Solver.Known(p).Answer
	}
	if ask.Why && a.Verdict == solver.Lost {
		a.Reason = c.Why(ctx, p)
	}
	if shortest {
		found := c.Solver.Shortest(ctx, p)
		if found.Verdict == solver.Winnable {
			a.Answer, a.Shortest = found.Answer, found.Proved
		}
	}
	return a
}

// patienceForFewestPegs returns the share of the time that the fewest pegs is
// worth. It is the evaluation of a one-peg puzzle, but only a side question
// beside a pattern or a survivor, and seldom in reach on a crowded large board.
func patienceForFewestPegs(p engine.Puzzle) float64 {
	const crowd, smallBoard = 28, 33
	switch {
	case p.Pegs.Count() > crowd && p.Board.Size() > smallBoard:
		return 0.02
	case p.GoalPegs() > 1 || p.Survivor != 0:
		return 0.1
	}
	return 1
}
