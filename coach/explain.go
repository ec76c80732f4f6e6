package coach

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
)

// Explain adds to a mistake its reason, every better jump, and which of its
// flags is the cause. Other jumps come back as they are.
func (c *Coach) Explain(ctx context.Context, cr Critique) Critique {
	if !cr.Mistake {
		return cr
	}
	if cr.LostTheGame() {
		cr.Reason = c.WhyAfter(ctx, cr.Before, cr.Jump)
		c.Solver.Jumps(ctx, cr.Before)
	} else {
		// Any other reason is about the goal, and may have held long before this jump.
		cr.Reason = c.prover(cr.After).stuck()
		c.Solver.JumpsLeaving(ctx, cr.Before, cr.Was.Best.Pegs)
	}
	cr.Better, cr.AllBetter = c.better(cr)
	cr.Flags = cr.blame()
	return cr
}

// ExplainedReview reviews a game and explains its mistakes. However hard the
// game is, some of the time is kept for that. Each mistake may take half of
// what is left, so the losing jump gets the most.
func (c *Coach) ExplainedReview(ctx context.Context, g engine.Game) Review {
	var r Review
	withShare(ctx, 0.85, func(ctx context.Context) { r = c.Review(ctx, g) })
	for _, cr := range r.Mistakes() {
		withShare(ctx, 0.5, func(ctx context.Context) { r.Jumps[cr.Number-1] = c.Explain(ctx, cr) })
	}
	return r
}
