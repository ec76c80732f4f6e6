package coach

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/heuristics"
)

// notable keeps the coach from nagging: it says whether a flag of jump number n
// is worth a remark. It looks at no verdict, so that its silence gives none away.
func (r reading) notable(n int, f heuristics.Flag) bool {
	switch f.Kind {
	case heuristics.Block:
		return true
	case heuristics.Chain:
		ended := !r.canGoOn(n) || n < len(r.sightings) && r.sightings[n].Chain == 1
		return ended && r.deservesPraise(n)
	}
	if r.routine(n) {
		return false
	}
	switch f.Kind {
	case heuristics.CountSpent:
		return f.Spare <= 0 && f.Spare+f.Cost > 0
	case heuristics.Outward:
		corners, j := r.game.Puzzle.Board.Corners(), r.game.Jumps[n-1]
		return corners.Has(j.To) && !corners.Has(j.From) || !r.raised(1, n, heuristics.Outward)
	case heuristics.NeglectedArm:
		return true
	}
	return !r.raised(n-quietJumps, n, heuristics.Island, heuristics.ArmTip, heuristics.LonePair)
}

// routine reports whether jump number n is part of a block or of a forced finish.
func (r reading) routine(n int) bool {
	before := r.game.At(n - 1)
	return r.sightings[n-1].InBlock || before.Pegs.Count()-1-before.GoalPegs() <= forcedFinish || len(before.Legal()) == 1
}

// raised reports whether a jump numbered from first up to n, and not routine, raised one of these kinds.
func (r reading) raised(first, n int, kinds ...heuristics.Kind) bool {
	for earlier := max(first, 1); earlier < n; earlier++ {
		if slices.ContainsFunc(r.sightings[earlier-1].Flags, func(f heuristics.Flag) bool { return slices.Contains(kinds, f.Kind) }) && !r.routine(earlier) {
			return true
		}
	}
	return false
}

// deservesPraise reports whether a chain that ends with jump number n is long
// enough, and is not praised as a block.
func (r reading) deservesPraise(n int) bool {
	s := r.sightings[n-1]
	return s.Chain >= longChain && !s.InBlock
}

// soundChain reports whether every jump is sound in the chain that ends with jump number n.
func (r reading) soundChain(n int) bool {
	for back := range r.sightings[n-1].Chain {
		if _, sound := r.judge(n - back); !sound {
			return false
		}
	}
	return true
}

// canGoOn reports whether jump number n opens another.
func (r reading) canGoOn(n int) bool {
	return len(opened(r.game.At(n-1), r.game.Jumps[n-1])) > 0
}

// opened returns the jumps that j makes legal.
func opened(before engine.Puzzle, j engine.Jump) []engine.Jump {
	return slices.DeleteFunc(before.After(j).Legal(), func(next engine.Jump) bool { return !heuristics.Opens(before.Pegs, j, next) })
}
