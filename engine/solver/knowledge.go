package solver

import "github.com/pegcoach/pegcoach/engine"

// A state is a puzzle without its goal.
type state struct{ pegs, survivor engine.Position }

func stateOf(p engine.Puzzle) state { return state{p.Pegs, p.Survivor} }

// A question asks whether a state can reach an exact position or empty some
// holes. How few pegs it can leave is kept as a Finish.
type question struct {
	state
	aim
}

// Known returns what is proved about p so far. It never searches.
func (s *Solver) Known(p engine.Puzzle) Evaluation {
	return Evaluation{s.recall(p, goalOf(p)), s.recallFinish(p)}
}

// obvious gives the answers that need neither search nor memory.
func (s *Solver) obvious(p engine.Puzzle, a aim) Answer {
	switch {
	case p.SurvivorTaken || p.Pegs == 0 && a.empty == 0:
		return Answer{Verdict: Lost}
	case a.reachedBy(p.Pegs):
		return Answer{Verdict: Winnable}
	case p.Pegs.Count() <= a.lastPegs(), a.exactly != 0 && s.classes.Of(p.Pegs) != s.classes.Of(a.exactly):
		return Answer{Verdict: Lost}
	}
	return Answer{}
}

func (s *Solver) recall(p engine.Puzzle, a aim) Answer {
	if answer := s.obvious(p, a); answer.Verdict != Undecided {
		return answer
	}
	f := s.recallFinish(p)
	switch {
	case f.Pegs <= a.leave:
		return Answer{Winnable, f.Line[:p.Pegs.Count()-a.leave]}
	case f.AtLeast > a.lastPegs() && a.empty == 0, f.AtLeast == p.Pegs.Count():
		return Answer{Verdict: Lost}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.answers[question{stateOf(p), a}]
}

func (s *Solver) recallFinish(p engine.Puzzle) Finish {
	if p.SurvivorTaken {
		return Finish{}
	}
	s.mu.Lock()
	f := s.finish(p)
	s.mu.Unlock()
	if f.Line == nil && p.Stuck() {
		f.AtLeast = f.Pegs
	} else if f.AtLeast == 1 && s.classes.Endings(p.Pegs) == 0 {
		f.AtLeast = 2
	}
	return f
}

// finish needs s.mu.
func (s *Solver) finish(p engine.Puzzle) Finish {
	if f, ok := s.finishes[stateOf(p)]; ok {
		return f
	}
	return Finish{AtLeast: 1, Pegs: p.Pegs.Count()}
}

// learnLine records that each position of a line can follow the rest of it.
// If reached is set, the line reaches that aim.
func (s *Solver) learnLine(p engine.Puzzle, line []engine.Jump, reached aim) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.makeRoom()
	pegs := p.Pegs.Count() - len(line)
	if end := p.Pegs.After(line...); reached.leave == 1 {
		reached = aim{exactly: end}
	}
	for i, j := range line {
		rest := line[i:len(line):len(line)]
		if f := s.finish(p); pegs < f.Pegs {
			s.finishes[stateOf(p)] = Finish{f.AtLeast, pegs, rest}
		}
		if q := (question{stateOf(p), reached}); reached.exactly|reached.empty != 0 && s.answers[q].Verdict == Undecided {
			s.answers[q] = Answer{Winnable, rest}
		}
		p = p.After(j)
	}
}

// learnLoss records that p cannot reach an aim.
func (s *Solver) learnLoss(p engine.Puzzle, a aim) {
	if p.SurvivorTaken {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.makeRoom()
	if a.leave == 0 {
		s.answers[question{stateOf(p), a}] = Answer{Verdict: Lost}
	} else if f := s.finish(p); f.AtLeast <= a.leave {
		f.AtLeast = a.leave + 1
		s.finishes[stateOf(p)] = f
	}
}

func (s *Solver) makeRoom() {
	if len(s.answers)+len(s.finishes) > maxRemembered {
		clear(s.answers)
		clear(s.finishes)
	}
}
