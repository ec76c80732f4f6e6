package engine

// Steps returns, for each hole, the fewest steps between neighbours that lead
// to one of the given holes. A hole that cannot be reached gets Size.
func (b *Board) Steps(to Position) []int {
	steps := make([]int, b.Size())
	for h := range steps {
		steps[h] = b.Size()
	}
	for n, ring, seen := 0, to, to; ring != 0; n++ {
		var next Position
		for h := range ring.Holes() {
			steps[h] = n
			next |= b.neighbours[h]
		}
		ring = next &^ seen
		seen |= next
	}
	return steps
}

// Remoteness ranks the holes by their distance from the goal hole, or from the
// board's middle when the goal is not one hole. Only the order of the numbers
// has meaning. Distance is straight-line on flat boards and in steps on the
// cubes. A cube's surface has no middle, so there all holes tie.
func (b *Board) Remoteness(goal Position) []int {
	if goal.Count() != 1 {
		goal = b.All()
	}
	remoteness := make([]int, b.Size())
	if !b.Grid.Flat() {
		if goal == b.All() {
			goal = b.innermost()
		}
		return b.Steps(goal)
	}
	var sum point
	for h := range goal.Holes() {
		sum = sum.plus(b.Places[h].point, 1)
	}
	for h, p := range b.Places {
		for _, offset := range sum.plus(p.point, -goal.Count()) {
			remoteness[h] += offset * offset
		}
	}
	return remoteness
}

// innermost returns the holes with the most neighbours.
func (b *Board) innermost() Position {
	var holes Position
	most := 0
	for h, n := range b.neighbours {
		if n.Count() > most {
			holes, most = 0, n.Count()
		}
		if n.Count() == most {
			holes |= 1 << h
		}
	}
	return holes
}
