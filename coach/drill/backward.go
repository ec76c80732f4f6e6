package drill

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// maxListed is the most positions of one size that are listed in full.
const maxListed = 3000

func shuffled[T any](r *rand.Rand, items []T) []T {
	r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// unjumps returns the jumps that can have led to a position: those among its empty holes.
func unjumps(b *engine.Board, pegs engine.Position) []engine.Jump { return b.Legal(b.All() &^ pegs) }

// listed returns every winnable position with so many pegs, up to the start's
// symmetry, unless there are too many.
func (g *Generator) listed(pegs int) ([]engine.Position, bool) {
	depth := pegs - g.start.GoalPegs()
	for len(g.levels) <= depth && !g.levelsOverflow {
		next := map[engine.Position]bool{}
		for _, p := range g.levels[len(g.levels)-1] {
			for _, j := range unjumps(g.start.Board, p) {
				next[engine.Canonical(p.After(j), g.symmetries)] = true
			}
			if g.levelsOverflow = len(next) > maxListed; g.levelsOverflow {
				return nil, false
			}
		}
		g.levels = append(g.levels, slices.Sorted(maps.Keys(next)))
	}
	if depth >= len(g.levels) {
		return nil, false
	}
	return g.levels[depth], true
}

// grown un-jumps at random from the largest listed size that is not too large.
// The result is winnable, and short of pegs if there was no room.
func (g *Generator) grown(pegs int) engine.Position {
	g.listed(pegs)
	level := g.levels[min(pegs-g.start.GoalPegs(), len(g.levels)-1)]
	if len(level) == 0 {
		return 0
	}
	p := level[g.random.IntN(len(level))]
	for p.Count() < pegs {
		ways := unjumps(g.start.Board, p)
		if len(ways) == 0 {
			break
		}
		p = p.After(ways[g.random.IntN(len(ways))])
	}
	return p
}

// arises looks for a game that leads from the usual start to a position. Played
// backward, that game takes the position's empty holes to the usual vacancy.
func (g *Generator) arises(pegs engine.Position, width int) solver.Verdict {
	b := g.start.Board
	return g.coach.Solver.Probe(engine.Puzzle{Board: b, Pegs: b.All() &^ pegs, Goal: b.Vacancy}, width).Verdict
}
