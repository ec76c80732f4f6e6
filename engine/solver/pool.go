package solver

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

const (
	maxPool   = 256
	maxMisses = 8 // linear programmes in a row that find nothing
)

// A countPool learns resource counts for one target from the positions that
// searches meet, and picks those that prune most. Every count in it is true,
// so the choice only affects speed.
type countPool struct {
	finals     []engine.Position
	symmetries []engine.Symmetry

	mu     sync.Mutex
	finder *invariant.Finder
	bounds []*bound
	work   int                           // positions expanded since the last choice
	chosen [engine.MaxHoles + 1][]*bound // by the number of pegs they were chosen for
}

func newCountPool(finder *invariant.Finder, finals []engine.Position, symmetries []engine.Symmetry) *countPool {
	return &countPool{finder: finder, finals: finals, symmetries: symmetries}
}

// refutes reports whether some count, known or new, rules out p.
func (c *countPool) refutes(p engine.Position) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	count, found := c.finder.Find(p)
	if found {
		c.keep(count)
	}
	return found
}

// keep adds a count and its images, and returns those that are new.
func (c *countPool) keep(count invariant.Count) []*bound {
	known := len(c.bounds)
	need := count.Least(c.finals)
	for _, s := range c.symmetries[:min(len(c.symmetries), 12)] {
		b := &bound{count.Image(s), need}
		if b.fitsLane() && !slices.ContainsFunc(c.bounds[known:], func(other *bound) bool { return slices.Equal(other.count, b.count) }) {
			c.bounds = append(c.bounds, b)
		}
	}
	return c.bounds[known:]
}

// choice returns the bounds last chosen for this number of pegs, if any. It is
// told of positions about to be expanded and, once they have earned a new
// choice, returns their number.
func (c *countPool) choice(pegs, positions int) (bounds []*bound, work int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.work += positions; c.work >= learnEvery {
		work, c.work = c.work, 0
	}
	return c.chosen[pegs], work
}

// A trial is a bound with the sample positions that it rules out, one bit each.
type trial struct {
	*bound
	hits []uint64
	gain int
}

// choose picks the bounds that rule out most of a sample of positions with one
// number of pegs. It first looks for new counts, for at most the given number
// of positions that no known count rules out.
func (c *countPool) choose(sample []engine.Position, attempts int, fallback []*bound, helper *partner) []*bound {
	c.mu.Lock()
	defer c.mu.Unlock()
	columns := transpose(sample)
	covered := make([]uint64, (len(sample)+63)/64)
	none := slices.Clone(covered)
	var trials []trial
	try := func(bounds []*bound) {
		first := len(trials)
		trials = append(trials, make([]trial, len(bounds))...)
		helper.split(len(bounds)*len(sample)/64, func(w int) {
			for i, end := shareOf(len(bounds), w); i < end; i++ {
				hits := columns.ruledOut(bounds[i])
				trials[first+i] = trial{bounds[i], hits, gain(hits, none)}
			}
		})
		for _, t := range trials[first:] {
			include(covered, t.hits)
		}
	}
	try(c.bounds)
	for i, misses := 0, 0; i < len(sample) && attempts > 0 && misses < maxMisses; i++ {
		if covered[i/64]>>(i%64)&1 != 0 {
			continue
		}
		attempts--
		misses++
		if count, found := c.finder.Find(sample[i]); found {
			try(c.keep(count))
			misses = 0
		}
	}
	chosen := cover(trials)
	for _, b := range fallback {
		if len(chosen) < laneCount && !slices.Contains(chosen, b) {
			chosen = append(chosen, b)
		}
	}
	c.promote(chosen)
	c.chosen[sample[0].Count()] = chosen
	return chosen
}

// promote moves the chosen bounds to the front and drops the longest unused.
func (c *countPool) promote(chosen []*bound) {
	rest := slices.DeleteFunc(c.bounds, func(b *bound) bool { return slices.Contains(chosen, b) })
	c.bounds = slices.Concat(chosen, rest[:min(len(rest), maxPool)])
}

// cover greedily picks the trials that add most hits. Gains only fall, so a
// trial is recounted only when its old gain would win.
func cover(trials []trial) []*bound {
	if len(trials) == 0 {
		return nil
	}
	var chosen []*bound
	covered := make([]uint64, len(trials[0].hits))
	for len(chosen) < laneCount {
		best := &trial{}
		for i := range trials {
			if t := &trials[i]; t.gain > best.gain {
				if t.gain = gain(t.hits, covered); t.gain > best.gain {
					best = t
				}
			}
		}
		if best.gain == 0 {
			break
		}
		chosen = append(chosen, best.bound)
		include(covered, best.hits)
	}
	return chosen
}

func gain(hits, covered []uint64) int {
	n := 0
	for i, word := range hits {
		n += bits.OnesCount64(word &^ covered[i])
	}
	return n
}

func include(covered, hits []uint64) {
	for i, word := range hits {
		covered[i] |= word
	}
}
