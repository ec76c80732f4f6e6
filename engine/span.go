package engine

// A Span is all the sums, modulo 2, of some sets of holes.
type Span struct {
	basis  [MaxHoles]Position // indexed by lowest hole
	lowest Position           // the holes that index one
}

// Add includes one more set.
func (s *Span) Add(holes Position) {
	if rest := s.Reduce(holes); rest != 0 {
		s.basis[rest.First()] = rest
		s.lowest |= 1 << rest.First()
	}
}

// Reduce gives the same result for two sets just when they differ by one of the sums.
func (s *Span) Reduce(holes Position) Position {
	for holes&s.lowest != 0 {
		holes ^= s.basis[(holes & s.lowest).First()]
	}
	return holes
}
