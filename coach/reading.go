package coach

import (
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// A reading is a game with what is proved of its positions and seen of its jumps.
type reading struct {
	game      engine.Game
	positions []solver.Evaluation
	sightings []heuristics.Sighting
}

func (c *Coach) read(g engine.Game) reading {
	r := reading{game: g, positions: c.evidence(g)}
	if len(g.Jumps) > 0 {
		r.sightings = c.Observer.Watch(g, c.Counts(g.Puzzle))
	}
	return r
}

// critique judges jump number n.
func (c *Coach) critique(r reading, n int) Critique {
	cr := Critique{Number: n, Jump: r.game.Jumps[n-1], Before: r.game.At(n - 1), Was: r.positions[n-1], Now: r.positions[n]}
	cr.After = cr.Before.After(cr.Jump)
	cr.Mistake, cr.Sound = r.judge(n)
	if cr.Mistake {
		cr.Better, cr.AllBetter = c.better(cr)
	}
	for _, f := range r.sightings[n-1].Flags {
		seen := Flag{Flag: f, Notable: r.notable(n, f)}
		cr.seen = append(cr.seen, seen)
		if f.Kind == heuristics.Chain && seen.Notable {
			seen.Notable = r.soundChain(n)
		}
		if cr.Sound || !f.Kind.Praise() {
			cr.Flags = append(cr.Flags, cr.weigh(seen))
		}
	}
	if n > 1 && r.sightings[n-1].Chain == 1 && r.deservesPraise(n-1) && r.canGoOn(n-1) {
		cr.endedChain, cr.endedChainSound = r.sightings[n-2].Chain, r.soundChain(n-1)
	}
	return cr
}

func (r reading) judge(n int) (mistake, sound bool) {
	was, now := r.positions[n-1], r.positions[n]
	switch {
	case now.Verdict == solver.Winnable:
		return false, true
	case was.Verdict == solver.Winnable && now.Verdict == solver.Lost:
		return true, false
	case r.game.Puzzle.GoalPegs() > 1 || now.Best.Pegs == 0:
		return false, was.Verdict == solver.Lost
	}
	return now.Best.AtLeast > was.Best.Pegs, was.Verdict == solver.Lost && now.Best.Pegs <= was.Best.AtLeast
}
