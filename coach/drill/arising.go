package drill

import (
	"context"
	"slices"
	"sort"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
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
	verdict := g.probe(backward, width).Verdict
	if verdict == solver.Undecided && width == firstWidth && g.learnCeiling(backward.Pegs) {
		return solver.Lost
	}
	return verdict
}

// A ceiling is a resource count with its total at the usual start, which no
// position that arises exceeds.
type ceiling struct {
	invariant.Count
	most int
}

// learnCeiling looks for a count that shows why no game leaves these holes empty.
func (g *Generator) learnCeiling(vacant engine.Position) bool {
	g.charged += proofWork
	count, found := g.finder().Find(vacant)
	if found {
		for _, s := range g.symmetries {
			g.ceilings = append(g.ceilings, ceiling{count.Image(s), count.Total(g.start.Pegs)})
		}
	}
	return found
}

// cannotArise reports whether a count that was learnt rules a position out.
func (g *Generator) cannotArise(pegs engine.Position) bool {
	for i, c := range g.ceilings {
		if c.Total(pegs) > c.most {
			g.charged += work(i)
			g.ceilings[i], g.ceilings[i/2] = g.ceilings[i/2], c // the useful ones move to the front
			return true
		}
	}
	g.charged += work(len(g.ceilings))
	return false
}

// secondLooks gives the positions that a stream has put off, the cheapest first.
type secondLooks struct{ waiting []root }

func (l *secondLooks) add(pegs engine.Position, width int) {
	at := sort.Search(len(l.waiting), func(i int) bool { return l.waiting[i].width > width })
	l.waiting = slices.Insert(l.waiting, at, root{pegs: pegs, width: width, again: true})
}

func (l *secondLooks) draw() (root, bool) {
	r := l.waiting[0]
	l.waiting = l.waiting[1:]
	return r, true
}

func (l *secondLooks) served(root) {}
