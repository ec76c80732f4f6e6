package main

import (
	"math"
	"math/rand/v2"

	"github.com/pegcoach/pegcoach/coach/drill"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/heuristics"
)

// A player is simulated. It looks so many jumps ahead and heads for the tidiest
// position that it sees, with some noise. It never asks the solver.
type player struct {
	lookAhead int
	random    *rand.Rand
}

func (s player) solves(d drill.Drill) bool {
	p := d.Puzzle
	remoteness := p.Board.Remoteness(p.Goal)
	for !p.Stuck() {
		var choice engine.Jump
		least := math.Inf(1)
		for _, j := range p.Legal() {
			if u := outlook(p.After(j), s.lookAhead-1, remoteness) + s.random.NormFloat64(); u < least {
				choice, least = j, u
			}
		}
		p = p.After(choice)
	}
	return p.Solved()
}

// outlook scores the best position within reach; lower is better.
func outlook(p engine.Puzzle, jumps int, remoteness []int) float64 {
	const decided = 100
	switch {
	case p.Solved():
		return -decided
	case p.Stuck():
		return decided
	case jumps == 0:
		untidiness := float64(heuristics.Islands(p.Board, p.Pegs).Count())
		for h := range p.Pegs.Holes() {
			untidiness += math.Sqrt(float64(remoteness[h])) / 2
		}
		return untidiness
	}
	least := math.Inf(1)
	for _, j := range p.Legal() {
		least = min(least, outlook(p.After(j), jumps-1, remoteness))
	}
	return least
}
