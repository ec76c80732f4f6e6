package drill

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

const (
	probeWidth = 16
	// smallPegs is the most pegs at which a proof of a loss is quick on every board.
	smallPegs = 14
)

// A prover asks the solver about one drill. It uses only verdicts and probes,
// which are the same on every run, and never the line that a search happened
// to find.
type prover struct {
	ctx    context.Context
	solver *solver.Solver
	fewest int  // what the drill's position can leave, or 0 if it can be won
	unsure bool // some question went undecided, so the drill must be dropped
}

// keeps reports whether the drill's result can still be had from p.
func (v *prover) keeps(p engine.Puzzle) bool {
	if v.fewest > 0 {
		return v.best(p) == v.fewest
	}
	verdict := v.solver.Verdict(v.ctx, p).Verdict
	v.unsure = v.unsure || verdict == solver.Undecided
	return verdict == solver.Winnable
}

// plainlyKeeps is like keeps, but in a large position it may miss a win.
func (v *prover) plainlyKeeps(p engine.Puzzle) bool {
	if v.fewest > 0 || p.Pegs.Count() <= smallPegs {
		return v.keeps(p)
	}
	return v.solver.Probe(p, probeWidth).Verdict == solver.Winnable
}

func (v *prover) best(p engine.Puzzle) int {
	finish := v.solver.Best(v.ctx, p)
	v.unsure = v.unsure || !finish.Proved()
	return finish.Pegs
}

// keptByAtMost reports whether no more than n of the jumps keep the result.
// Wins are cheaper to show than losses, so it looks for those first.
func (v *prover) keptByAtMost(n int, p engine.Puzzle, jumps []engine.Jump) bool {
	for _, keeps := range []func(engine.Puzzle) bool{v.plainlyKeeps, v.keeps} {
		kept := 0
		for _, j := range jumps {
			if keeps(p.After(j)) {
				if kept++; kept > n {
					return false
				}
			}
		}
	}
	return true
}

// line returns jumps that lead from p to the drill's result.
func (v *prover) line(p engine.Puzzle) []engine.Jump {
	if v.fewest == 0 {
		if answer := v.solver.Probe(p, probeWidth); answer.Verdict == solver.Winnable {
			return answer.Line
		}
	}
	legal := p.Legal()
	i := slices.IndexFunc(legal, func(j engine.Jump) bool { return v.keeps(p.After(j)) })
	if i < 0 {
		return nil
	}
	return append([]engine.Jump{legal[i]}, v.line(p.After(legal[i]))...)
}
