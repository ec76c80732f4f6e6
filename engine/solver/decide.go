package solver

import (
	"context"
	"math"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// widths are those of the searches that a question gets, in turn. Nearly every
// win is found by a narrow one, so later steps are long: a search that is cut
// just short of a proof is wasted.
var widths = [...]int{tune("W0", 12), tune("W1", 64), tune("W2", 400), tune("W3", 3000), tune("W4", 60_000), tune("W5", 400_000), math.MaxInt}

// efforts is a range of widths, by index.
type efforts struct{ from, to int }

var allEfforts = efforts{0, len(widths)}

var tSolo = tune("SOLO", 2)

// decide answers one question for positions with equal numbers of pegs. Narrow
// searches take them one by one. Wide ones take them together, since what
// follows from sibling positions is mostly the same.
func (s *Solver) decide(ctx context.Context, roots []engine.Puzzle, a aim, e efforts) []Answer {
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
	open := undecided()
	for effort := e.from; effort < e.to && len(open) > 0 && ctx.Err() == nil; effort++ {
		if effort < tSolo {
			for i := range open {
				if !s.infer(open[i], a, effort) {
					s.attempt(ctx, open[i:i+1], a, widths[effort])
				}
			}
			open = undecided()
			continue
		}
		for progress := true; progress && len(open) > 0; open = undecided() {
			progress = s.attempt(ctx, open, a, widths[effort]).verdict == Winnable
		}
	}
	return answers
}

// infer tries to settle a question without search. Before the first search it
// looks one jump back and one on in what is known; before the second it pays
// for a linear programme.
func (s *Solver) infer(p engine.Puzzle, a aim, effort int) bool {
	if effort > 0 {
		counts := s.target(p, a).counts
		if counts == nil || !counts.refutes(p.Pegs) {
			return false
		}
		s.learnLoss(p, a)
		return true
	}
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

// attempt runs one search from undecided positions, and records what it shows.
func (s *Solver) attempt(ctx context.Context, roots []engine.Puzzle, a aim, width int) outcome {
	t := s.target(roots[0], a)
	result := outcome{verdict: Lost}
	if !t.impossible && !s.everyFinalIsLost(roots, t) {
		search := s.newSearch(t)
		result = search.run(ctx, roots, width)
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
