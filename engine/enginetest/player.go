package enginetest

import (
	"math/rand/v2"

	"github.com/pegcoach/pegcoach/engine"
)

// TidyGame is a whole game by a simulated player who keeps the pegs together
// and near the goal, with some noise and no look-ahead. Such games are lost
// late, as people's are, which makes them the hard ones to judge.
func TidyGame(r *rand.Rand, p engine.Puzzle) engine.Game {
	b := p.Board
	remoteness := b.Remoteness(p.Goal)
	farthest := 1
	for _, d := range remoteness {
		farthest = max(farthest, d)
	}
	untidiness := func(pegs engine.Position) (sum float64) {
		for h := range pegs.Holes() {
			sum += 4*float64(remoteness[h])/float64(farthest) - float64((b.Neighbours(h)&pegs).Count())/2
		}
		return sum
	}
	g := engine.Game{Puzzle: p}
	noise := 0.3 + 1.5*r.Float64()
	for now := p; !now.Stuck(); now = g.Now() {
		var best engine.Jump
		least := 1e9
		for _, j := range now.Legal() {
			if u := untidiness(now.Pegs.After(j)) + noise*r.NormFloat64(); u < least {
				best, least = j, u
			}
		}
		g = g.Play(best)
	}
	return g
}
