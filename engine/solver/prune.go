package solver

import (
	"math/rand/v2"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// Learning counts is paid for by search: it happens once this many positions
// have been or are about to be expanded, and grows with their number.
const (
	learnEvery          = 2000
	positionsPerAttempt = 2500
	positionsPerSample  = 48
)

// tunePruning loads the gauge with the counts that suit the children of a level.
func (s *search) tunePruning(parents []engine.Position) {
	pool := s.target.counts
	if pool == nil || len(parents) == 0 {
		return
	}
	bounds, work := pool.choice(parents[0].Count()-1, len(parents))
	if work > 0 {
		if sample := s.sampleChildren(parents, min(max(work/positionsPerSample, 128), 2048)&^63); len(sample) > 0 {
			bounds = pool.choose(sample, min(work/positionsPerAttempt+2, 150), s.bounds, &s.expander.partner)
		}
	}
	if len(bounds) > 0 && (s.bounds == nil || len(parents) >= 64) {
		s.prune(bounds)
	}
}

// prune makes the expander prune with the given bounds, or with none.
func (s *search) prune(bounds []*bound) {
	if len(bounds) == 0 {
		s.expander.gauge = nil
	} else if !slices.Equal(bounds, s.bounds) {
		s.gauge.load(bounds, s.expander.lines, s.board.Size())
		s.expander.gauge = &s.gauge
	}
	s.bounds = bounds
}

// sampleChildren makes a jump from each of n parents. The seed is fixed, so a search can be repeated.
func (s *search) sampleChildren(parents []engine.Position, n int) []engine.Position {
	random := rand.New(rand.NewPCG(uint64(parents[0]), uint64(len(parents))))
	sample := make([]engine.Position, 0, n)
	var legal []engine.Jump
	for tries := 0; len(sample) < n && tries < 4*n; tries++ {
		p := parents[random.IntN(len(parents))]
		if legal = s.expander.lines.appendLegal(legal[:0], p); len(legal) > 0 {
			sample = append(sample, p.After(legal[random.IntN(len(legal))]))
		}
	}
	return sample
}
