package coach

import (
	"context"
	"time"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// withShare gives work a share of the time that ctx has left.
func withShare(ctx context.Context, share float64, work func(context.Context)) {
	if deadline, limited := ctx.Deadline(); limited && share < 1 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(share*float64(time.Until(deadline))))
		defer cancel()
	}
	work(ctx)
}

// longestAttempt bounds the search for one kind of proof. On a crowded board a
// later kind found at once serves a person better than an earlier one awaited.
const longestAttempt = time.Second

// attempt gives one search its share of the time that is left.
func attempt[T any](ctx context.Context, search func(context.Context) T) (result T) {
	withShare(ctx, 1.0/3, func(ctx context.Context) {
		ctx, cancel := context.WithTimeout(ctx, longestAttempt)
		defer cancel()
		result = search(ctx)
	})
	return result
}

// tryVerdict is the solver's Verdict within one attempt's time.
func (c *Coach) tryVerdict(ctx context.Context, p engine.Puzzle) solver.Answer {
	return attempt(ctx, func(ctx context.Context) solver.Answer { return c.Solver.Verdict(ctx, p) })
}

// tryBest is the solver's Best within one attempt's time.
func (c *Coach) tryBest(ctx context.Context, p engine.Puzzle) solver.Finish {
	return attempt(ctx, func(ctx context.Context) solver.Finish { return c.Solver.Best(ctx, p) })
}
