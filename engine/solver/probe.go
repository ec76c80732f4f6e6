package solver

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
)

// Probe looks for a win with one search of the given width. It uses nothing
// that the solver has learnt, so the result depends on p and width alone.
func (s *Solver) Probe(p engine.Puzzle, width int) Answer {
	a := goalOf(p)
	if answer := s.obvious(p, a); answer.Verdict != Undecided {
		return answer
	}
	unpruned := *s.target(p, a)
	unpruned.counts = nil
	search := s.newSearch(&unpruned)
	defer s.endSearch(search)
	result := search.run(context.Background(), []engine.Puzzle{p}, width)
	if result.verdict != Winnable {
		result.line = nil
	}
	return Answer{result.verdict, result.line}
}
