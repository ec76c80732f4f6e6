package heuristics

import "github.com/pegcoach/pegcoach/engine"

// Opens reports whether the first jump, made from the given pegs, is what makes the next one legal.
func Opens(before engine.Position, first, next engine.Jump) bool {
	return !before.Allows(next) && before.After(first).Allows(next)
}

// ChainLength counts the jumps of the chain that ends with the game's last jump:
// a run in which each jump was made legal by the one before it.
func ChainLength(g engine.Game) int {
	pegs := g.Now().Pegs
	n := len(g.Jumps)
	for i := n - 1; i > 0; i-- {
		pegs = pegs.After(g.Jumps[i])
		if !Opens(pegs.After(g.Jumps[i-1]), g.Jumps[i-1], g.Jumps[i]) {
			return n - i
		}
	}
	return n
}

// SweepLength counts the jumps that the peg which jumped last has made in a row.
func SweepLength(g engine.Game) int {
	moves := engine.Moves(g.Jumps)
	if len(moves) == 0 {
		return 0
	}
	return len(moves[len(moves)-1])
}
