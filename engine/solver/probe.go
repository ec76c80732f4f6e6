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
	result := s.probe(p, s.target(p, a), width)
	if result.verdict != Winnable {
		return Answer{}
	}
	return Answer{Winnable, result.line}
}

// probe sends one beam with no pruning, so that even a failure gives a good line.
func (s *Solver) probe(p engine.Puzzle, t *target, width int) outcome {
	unpruned := *t
	unpruned.counts = nil
	search := s.newSearch(&unpruned)
	defer s.endSearch(search)
	roots := []engine.Puzzle{p}
	return search.beam(context.Background(), roots, search.begin(roots), width)
}
