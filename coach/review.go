package coach

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// A Review is the critique of every jump of a game.
type Review struct {
	Game  engine.Game
	Start solver.Evaluation // of the position before the first jump
	Jumps []Critique
	Undo  UndoPoint
}

// Review judges a whole game. When time is short, verdicts come first, then the
// fewest pegs, then the better jumps. Reasons are left to ExplainedReview.
func (c *Coach) Review(ctx context.Context, g engine.Game) Review {
	c.Counts(g.Puzzle) // finding counts cannot be cut short, so it goes before the search
	c.prove(ctx, g)
	r := c.read(g)
	review := Review{Game: g, Start: r.positions[0], Jumps: make([]Critique, len(g.Jumps)), Undo: undoPoint(r.positions)}
	for i := range review.Jumps {
		review.Jumps[i] = c.critique(r, i+1)
	}
	return review
}

// At returns what is proved of the position after n jumps.
func (r Review) At(n int) solver.Evaluation {
	if n == 0 {
		return r.Start
	}
	return r.Jumps[n-1].Now
}

// FirstLosingJump returns the number of the jump that is proved to have lost the game.
func (r Review) FirstLosingJump() (n int, ok bool) {
	if !r.Undo.Exact() {
		return 0, false
	}
	return r.Undo.FirstLost, true
}

// Mistakes returns the critiques of the mistakes, in order.
func (r Review) Mistakes() []Critique {
	return slices.DeleteFunc(slices.Clone(r.Jumps), func(cr Critique) bool { return !cr.Mistake })
}

// Complete reports whether every jump is proved sound or a mistake.
func (r Review) Complete() bool { return allJudged(r.Jumps) }

func allJudged(jumps []Critique) bool {
	return !slices.ContainsFunc(jumps, func(cr Critique) bool { return !cr.Sound && !cr.Mistake })
}
