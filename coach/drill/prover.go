package drill

import (
	"context"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

const (
	probeWidth = 16
	smallPegs  = solver.EndgamePegs
)

// A prover asks the solver about one drill. It uses only verdicts and probes,
// which are the same on every run, and never the line that a search happened
// to find.
type prover struct {
	ctx    context.Context
	g      *Generator
	fewest int  // what the drill's position can leave, or 0 if it can be won
	unsure bool // some question went undecided, so the drill must be dropped
}

// keeps reports whether the drill's result can still be had from p.
func (v *prover) keeps(p engine.Puzzle) bool {
	switch {
	case v.fewest > 0:
		return v.best(p) == v.fewest
	case v.g.wins != nil: // such a board's positions all come from its wins, so they can arise
		return v.g.wins.Has(p.Pegs)
	case p.Pegs.Count() <= smallPegs:
		return v.g.endgame.Result(p.Pegs) == 0
	}
	v.g.charged += proofWork
	verdict := v.g.coach.Solver.Verdict(v.ctx, p).Verdict
	v.unsure = v.unsure || verdict == solver.Undecided
	return verdict == solver.Winnable
}

// quickAt reports whether keeps takes no time to speak of with so many pegs.
func (v *prover) quickAt(pegs int) bool { return pegs <= smallPegs || v.fewest == 0 && v.g.wins != nil }

// plainlyKeeps is like keeps, but in a large position it may miss a win.
func (v *prover) plainlyKeeps(p engine.Puzzle) bool {
	if v.fewest > 0 || v.quickAt(p.Pegs.Count()) {
		return v.keeps(p)
	}
	return v.g.probe(p, probeWidth).Verdict == solver.Winnable
}

// best returns the fewest pegs of a lost position.
func (v *prover) best(p engine.Puzzle) int {
	if p.Pegs.Count() <= smallPegs {
		return v.g.endgame.Result(p.Pegs)
	}
	v.g.charged += proofWork
	finish := v.g.coach.Solver.Best(v.ctx, p)
	v.unsure = v.unsure || !finish.Proved()
	return finish.Pegs
}

// keptByAtMost reports whether no more than n of the jumps keep the result.
// Wins are cheaper to show than losses, so it looks for those first.
func (v *prover) keptByAtMost(n int, p engine.Puzzle, jumps []engine.Jump) bool {
	atMost := func(keeps func(engine.Puzzle) bool) bool {
		kept := 0
		for _, j := range jumps {
			if keeps(p.After(j)) {
				if kept++; kept > n {
					return false
				}
			}
		}
		return true
	}
	return atMost(v.plainlyKeeps) && atMost(v.keeps)
}

// line returns jumps that lead from p to the drill's result.
func (v *prover) line(p engine.Puzzle) []engine.Jump {
	if v.fewest == 0 {
		if answer := v.g.probe(p, probeWidth); answer.Verdict == solver.Winnable {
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
