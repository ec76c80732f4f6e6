package invariant

import (
	"math"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// Simplified returns a count that is easier to add up by hand than c, and
// that, like c, puts the pegs below every final position.
func (c Count) Simplified(b *engine.Board, pegs engine.Position, finals []engine.Position) Count {
	try := func(other Count) bool {
		better := other.bulk() < c.bulk() && other.Total(pegs) < other.Least(finals) && len(other.Raising(b)) == 0
		if better {
			c = other
		}
		return better
	}
	found, largest := c, max(slices.Max(c), -slices.Min(c))
	for size := 1; size < min(largest, 64); size++ {
		for _, bias := range []float64{0.5, 0.25, 0.75} {
			scaled := make(Count, len(c))
			for h, weight := range found {
				scaled[h] = int(math.Floor(float64(weight*size)/float64(largest) + bias))
			}
			try(scaled.mended(b, pegs, 1))
			try(scaled.mended(b, pegs, -1))
		}
	}
	for improved := true; improved; {
		improved = false
		for h := range c {
			for _, weight := range slices.Compact([]int{0, c[h] / 2, c[h] - max(-1, min(c[h], 1))}) {
				if weight == c[h] {
					continue
				}
				other := slices.Clone(c)
				other[h] = weight
				if try(other.mended(b, pegs, weight-c[h])) {
					improved = true
					break
				}
			}
		}
	}
	return c
}

// bulk measures how hard a count is to read: large weights weigh most.
func (c Count) bulk() int {
	bulk := 0
	for _, weight := range c {
		bulk += weight * weight
	}
	return bulk
}

// mended moves weights up or down, by the sign of direction, until no jump
// raises the total. It raises empty holes by choice, since they add nothing to
// the pegs' total. It gives up if the weights keep moving.
func (c Count) mended(b *engine.Board, pegs engine.Position, direction int) Count {
	c = slices.Clone(c)
	for round, changed := 0, true; changed && round < engine.MaxSide; round++ {
		changed = false
		for _, j := range b.Jumps {
			cost := c.Cost(j)
			switch {
			case cost >= 0:
				continue
			case direction < 0:
				c[j.To] += cost
			case pegs.Has(j.From) && !pegs.Has(j.Over):
				c[j.Over] -= cost
			default:
				c[j.From] -= cost
			}
			changed = true
		}
	}
	return c
}
