package coach

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// FinishOnCredit returns jumps that complete a virtual solution of p after the
// jumps made. If the solver's winning line includes all of those, it is the
// rest of that line, so that the whole set has a legal order.
func (c *Coach) FinishOnCredit(ctx context.Context, p engine.Puzzle, made []engine.Jump) ([]engine.Jump, invariant.Outcome) {
	win := c.tryVerdict(ctx, p)
	if rest, held := invariant.Without(win.Line, made); held && win.Verdict == solver.Winnable {
		return rest, invariant.Found
	}
	return invariant.CreditOf(p.Board, p.Pegs).After(made...).Finish(ctx, p)
}
