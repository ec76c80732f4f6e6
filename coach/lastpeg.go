package coach

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// LastPegs sorts the holes on which the position class allows a last peg by
// their verdict, whatever p's own goal is.
func (c *Coach) LastPegs(ctx context.Context, p engine.Puzzle) map[solver.Verdict]engine.Position {
	holes := map[solver.Verdict]engine.Position{}
	for h := range invariant.NewClasses(p.Board).Endings(p.Pegs).Holes() {
		p.Goal = engine.PositionOf(h)
		holes[c.tryVerdict(ctx, p).Verdict] |= p.Goal
	}
	return holes
}
