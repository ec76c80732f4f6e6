package drill

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// takeWaiting takes one of the latest positions, so that growth goes deep
// without giving close relatives in a row.
func (s *stream) takeWaiting() engine.Position {
	const latest = 8
	last := len(s.waiting) - 1
	i := last - s.g.random.IntN(min(latest, last+1))
	pegs := s.waiting[i]
	s.waiting[i] = s.waiting[last]
	s.waiting = s.waiting[:last]
	return pegs
}

// growNarrow adds the positions before one that has few winning jumps. A jump
// that leaves a winning jump legal could as well come after it, so both would
// win: the un-jumps worth trying are those that block the winning jumps.
func (s *stream) growNarrow(pegs engine.Position) {
	const few = 2
	g, p := s.g, s.g.start
	p.Pegs = pegs
	key := engine.Canonical(pegs, g.symmetries)
	if s.tried[key] {
		return
	}
	if s.tried[key] = true; !s.arises(pegs, probeWidth) {
		return
	}
	var wins []engine.Jump
	for _, j := range p.Legal() {
		if g.coach.Solver.Probe(p.After(j), probeWidth).Verdict == solver.Winnable {
			if wins = append(wins, j); len(wins) > few {
				return
			}
		}
	}
	for _, j := range shuffled(g.random, unjumps(p.Board, pegs)) {
		before := pegs.After(j)
		unblocked := len(slices.DeleteFunc(slices.Clone(wins), func(win engine.Jump) bool { return !before.Allows(win) }))
		if unblocked == 0 || unblocked < few && before.Count() < s.Pegs {
			s.waiting = append(s.waiting, before)
		}
	}
}
