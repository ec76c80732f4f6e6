package drill

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

const (
	// A position to which no game was found is looked at again, ever more widely.
	firstWidth = 32
	widening   = 4
	// mostVacantProved is the most empty holes for which a second look is a proof.
	mostVacantProved = 20
)

// arises looks for a game that leads from the usual start to a position. Played
// backward, that game takes the position's empty holes to the usual vacancy.
func (g *Generator) arises(ctx context.Context, pegs engine.Position, width int) solver.Verdict {
	b := g.start.Board
	backward := engine.Puzzle{Board: b, Pegs: b.All() &^ pegs, Goal: b.Vacancy}
	if vacant := backward.Pegs.Count(); vacant <= smallPegs || width > firstWidth && vacant <= mostVacantProved {
		g.charged += proofWork
		return g.coach.Solver.Verdict(ctx, backward).Verdict
	}
	return g.probe(backward, width).Verdict
}

// secondLooks gives the positions that a stream has put off, oldest first.
type secondLooks struct{ waiting []root }

func (l *secondLooks) draw() (root, bool) {
	r := l.waiting[0]
	l.waiting = l.waiting[1:]
	return r, true
}

func (l *secondLooks) served(root) {}
