package invariant

import "github.com/pegcoach/pegcoach/engine"

// A Count is a resource count (a pagoda function): a weight for each hole, such
// that no jump raises the total weight of the pegs. A position whose total is
// below the goal's is therefore lost.
type Count []int

// Total returns the weight of the given pegs.
func (c Count) Total(p engine.Position) int {
	total := 0
	for ; p != 0; p &= p - 1 {
		total += c[p.First()]
	}
	return total
}

// Cost returns how far a jump lowers the total.
func (c Count) Cost(j engine.Jump) int { return c[j.From] + c[j.Over] - c[j.To] }

// Raising returns the jumps that raise the total. A true count has none.
func (c Count) Raising(b *engine.Board) []engine.Jump {
	var raising []engine.Jump
	for _, j := range b.Jumps {
		if c.Cost(j) < 0 {
			raising = append(raising, j)
		}
	}
	return raising
}

// Image returns the count turned or mirrored, which is a count too.
func (c Count) Image(s engine.Symmetry) Count {
	image := make(Count, len(c))
	for h, weight := range c {
		image[s[h]] = weight
	}
	return image
}

// Least returns the lowest total among the given positions, of which there is at least one.
func (c Count) Least(finals []engine.Position) int {
	least := c.Total(finals[0])
	for _, final := range finals[1:] {
		least = min(least, c.Total(final))
	}
	return least
}
