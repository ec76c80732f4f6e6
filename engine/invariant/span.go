package invariant

import "github.com/pegcoach/pegcoach/engine"

// A span is all the sums, modulo 2, of some sets of holes.
type span struct {
	basis  [engine.MaxHoles]engine.Position // indexed by lowest hole
	lowest engine.Position                  // the holes that index one
}

func (s *span) add(holes engine.Position) {
	if rest := s.reduce(holes); rest != 0 {
		s.basis[rest.First()] = rest
		s.lowest |= 1 << rest.First()
	}
}

// reduce gives the same result for two sets just when they differ by one of the sums.
func (s *span) reduce(holes engine.Position) engine.Position {
	for holes&s.lowest != 0 {
		holes ^= s.basis[(holes & s.lowest).First()]
	}
	return holes
}
