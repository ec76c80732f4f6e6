package drill

import (
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// work measures effort in positions searched, or what takes about as long.
// Unlike time it is the same on every run, so it may steer a seeded search.
type work int

const (
	glanceWork  work = 5    // a look at one position
	listingWork work = 40   // every un-jump of one position
	proofWork   work = 5000 // a proof that is too large for the endgame, or a search for a count
)

func (g *Generator) work() work { return g.charged + work(g.endgame.Expanded()) }

// probe charges by the number of jumps that a beam of that width makes, and its overhead.
func (g *Generator) probe(p engine.Puzzle, width int) solver.Answer {
	g.charged += work((width + 8) * p.Pegs.Count() * len(p.Board.Jumps) / 16)
	return g.coach.Solver.Probe(p, width)
}
