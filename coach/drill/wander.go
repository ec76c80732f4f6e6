package drill

import (
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

const (
	widestProbe = 16384
	rewalkJumps = 6   // the length of a stretch that is played again
	rewalkSteps = 400 // the most positions that are tried for one stretch
)

// wander returns a position from a won game, which it changes a little on every
// call. It serves where few winnable positions can arise, since these all do.
// Without a won game it returns no pegs.
func (g *Generator) wander(pegs int) engine.Position {
	for ; g.won == nil && g.wonWidth <= widestProbe; g.wonWidth *= 4 {
		if answer := g.coach.Solver.Probe(g.start, g.wonWidth); answer.Verdict == solver.Winnable {
			g.won = append(g.won, answer.Line...)
		}
	}
	at := g.start.Pegs.Count() - pegs
	if g.won == nil || at < 0 {
		return 0
	}
	g.rewalk(g.random.IntN(len(g.won)+rewalkJumps) - rewalkJumps)
	for range 2 {
		g.rewalk(at - 1 - g.random.IntN(rewalkJumps-1))
	}
	return g.start.Pegs.After(g.won[:at]...)
}

// rewalk replaces a stretch of the won game with random jumps to the same effect.
func (g *Generator) rewalk(first int) {
	first = max(0, min(first, len(g.won)-rewalkJumps))
	stretch := g.won[first:min(first+rewalkJumps, len(g.won))]
	from := g.start.After(g.won[:first]...)
	to := from.After(stretch...)
	steps := 0
	var walk func(now engine.Puzzle, made int) bool
	walk = func(now engine.Puzzle, made int) bool {
		left := len(stretch) - made
		switch steps++; {
		case left == 0:
			return now == to || now.Solved()
		case steps > rewalkSteps, !to.Solved() && (now.Pegs&^to.Pegs).Count() > 2*left: // a jump empties two holes
			return false
		}
		for _, j := range shuffled(g.random, now.Legal()) {
			if walk(now.After(j), made+1) {
				stretch[made] = j
				return true
			}
		}
		return false
	}
	walk(from, 0)
}
