package solver

import (
	"context"
	"math"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// An effort is the largest level that a search may go on from.
type effort = int

const (
	glance    effort = firstBeamAt - 1 // one beam
	look      effort = 1200
	unlimited effort = math.MaxInt
)

// decide answers one question for positions with equal numbers of pegs. Brief
// searches take them one by one. Long ones take them together, since what
// follows from sibling positions is mostly the same.
func (s *Solver) decide(ctx context.Context, roots []engine.Puzzle, a aim, most effort) []Answer {
	answers := make([]Answer, len(roots))
	undecided := func() (open []engine.Puzzle) {
		for i, root := range roots {
			if answers[i].Verdict == Undecided {
				if answers[i] = s.recall(root, a); answers[i].Verdict == Undecided {
					open = append(open, root)
				}
			}
		}
		return open
	}
	for _, p := range undecided() {
		if ctx.Err() == nil && !s.lookUp(p, a) && !s.inferFromNeighbours(p, a) {
			s.attempt(ctx, []engine.Puzzle{p}, a, glance)
		}
	}
	for _, p := range undecided() {
		if most > glance && ctx.Err() == nil && !s.refuteByCount(p, a) && len(roots) > 1 {
			s.attempt(ctx, []engine.Puzzle{p}, a, look)
		}
	}
	for open, progress := undecided(), most > glance; progress && len(open) > 0; open = undecided() {
		progress = ctx.Err() == nil && s.attempt(ctx, open, a, most).verdict == Winnable
	}
	return answers
}

// inferFromNeighbours looks one jump on for a known win, and one back for a known loss.
func (s *Solver) inferFromNeighbours(p engine.Puzzle, a aim) bool {
	for _, j := range p.Legal() {
		if answer := s.recall(p.After(j), a); answer.Verdict == Winnable {
			s.learnLine(p, slices.Concat([]engine.Jump{j}, answer.Line), a)
			return true
		}
	}
	for _, j := range s.board.Legal(p.Vacant()) {
		if before := p.After(j); p.Survivor == 0 && s.recall(before, a).Verdict == Lost {
			s.learnLoss(p, a)
			return true
		}
	}
	return false
}

// refuteByCount pays for a linear programme, unless there are so many finals that it is slow and seldom works.
func (s *Solver) refuteByCount(p engine.Puzzle, a aim) bool {
	counts := s.target(p, a).counts
	if counts == nil || a.leave > 1 || !counts.refutes(p.Pegs) {
		return false
	}
	s.learnLoss(p, a)
	return true
}

// attempt runs one search from undecided positions, and records what it shows.
func (s *Solver) attempt(ctx context.Context, roots []engine.Puzzle, a aim, most effort) outcome {
	t := s.target(roots[0], a)
	result := outcome{verdict: Lost}
	if !t.impossible && !s.everyFinalIsLost(roots, t) {
		search := s.newSearch(t)
		result = search.run(ctx, roots, most)
		s.endSearch(search)
	}
	if result.verdict == Winnable {
		s.learnLine(roots[result.root], result.line, a)
		return result
	}
	s.learnLine(roots[result.root], result.line, aim{})
	if result.verdict == Lost {
		for _, root := range roots {
			s.learnLoss(root, a)
		}
	}
	return result
}

// everyFinalIsLost spares a second proof when the goal hole, already ruled
// out, was the only way to leave one peg.
func (s *Solver) everyFinalIsLost(roots []engine.Puzzle, t *target) bool {
	if t.leave != 1 {
		return false
	}
	for _, root := range roots {
		for _, final := range t.counts.finals {
			if s.recall(root, aim{exactly: final}).Verdict != Lost {
				return false
			}
		}
	}
	return true
}

func (s *Solver) newSearch(t *target) *search {
	reused, ok := s.searches.Get().(*search)
	if !ok {
		reused = &search{board: s.board, expander: expander{lines: s.lines()}}
	}
	reused.target, reused.bounds, reused.expander.gauge, reused.expander.mirror = t, nil, nil, s.unmirrored()
	return reused
}

func (s *Solver) endSearch(search *search) {
	s.expanded.Add(int64(search.expanded))
	search.expanded = 0
	small := search.charged < maxHeld/8
	search.release()
	if small {
		s.searches.Put(search)
	}
}
