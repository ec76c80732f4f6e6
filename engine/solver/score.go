package solver

import (
	"math/bits"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// The weights of the score, found by trial on simulated games.
const (
	perEdge        = 8   // between a peg and an empty hole
	perRim         = 3   // for each neighbour that a peg's hole lacks
	perStep        = 2   // from the goal, and again from the middle
	perCorner      = 8   // a peg there can only leave by its own jump
	perStepSquared = 0.5 // from the middle
)

// shape holds what the score needs of a position: one bit for each pair of
// neighbours with just one peg, and the sum of the pegs' own penalties.
type shape struct {
	edges   [3]uint64
	penalty uint64
}

// A scorer guesses how hard a position is to finish: a ragged outline, and pegs
// that are far out or in corners. It only decides what a beam keeps, so a bad
// guess costs time and never truth.
type scorer struct{ table [][chunkSize]shape }

const maxScore = 2047

func newScorer(b *engine.Board, homes engine.Position) *scorer {
	var ofHole [engine.MaxHoles]shape
	edge, most := 0, 0
	for h := range b.All().Holes() {
		most = max(most, b.Neighbours(h).Count())
		for other := range (b.Neighbours(h) & (1<<h - 1)).Holes() {
			ofHole[h].edges[edge/64] |= 1 << (edge % 64)
			ofHole[other].edges[edge/64] |= 1 << (edge % 64)
			edge++
		}
	}
	toHome, toMiddle := meanSteps(b, homes), meanSteps(b, b.All())
	corners := b.Corners()
	for h := range b.All().Holes() {
		penalty := float64(perRim*(most-b.Neighbours(h).Count())) + perStep*(toHome[h]+toMiddle[h]) + perStepSquared*toMiddle[h]*toMiddle[h]
		if corners.Has(h) {
			penalty += perCorner
		}
		ofHole[h].penalty = uint64(penalty + .5)
	}
	return &scorer{tabulate(nil, b.Size(), shape{}, func(s *shape, h engine.Hole) {
		for i := range s.edges {
			s.edges[i] ^= ofHole[h].edges[i]
		}
		s.penalty += ofHole[h].penalty
	})}
}

// meanSteps returns each hole's mean distance to the given holes, above that of the nearest.
func meanSteps(b *engine.Board, holes engine.Position) []float64 {
	mean := make([]float64, b.Size())
	for to := range holes.Holes() {
		for h, steps := range b.Steps(1 << to) {
			mean[h] += float64(steps) / float64(holes.Count())
		}
	}
	least := mean[0]
	for _, m := range mean {
		least = min(least, m)
	}
	for h := range mean {
		mean[h] -= least
	}
	return mean
}

func (s *scorer) score(p engine.Position) uint16 {
	var a, b, c, penalty uint64
	for chunk := range s.table {
		t := &s.table[chunk][p&chunkMask]
		a, b, c, penalty = a^t.edges[0], b^t.edges[1], c^t.edges[2], penalty+t.penalty
		p >>= chunkHoles
	}
	return uint16(min(maxScore, perEdge*(bits.OnesCount64(a)+bits.OnesCount64(b)+bits.OnesCount64(c))+int(penalty)))
}

// narrow returns a copy of the width best positions of a band.
func (s *search) narrow(b band, width int) band {
	scorer, n := s.target.scorer(), len(b.positions)
	width = min(width, n)
	s.scores = slices.Grow(s.scores[:0], n)[:n]
	s.expander.partner.split(n/4, func(w int) {
		for i, end := shareOf(n, w); i < end; i++ {
			s.scores[i] = scorer.score(b.positions[i])
		}
	})
	var tally [maxScore + 1]int32
	for _, score := range s.scores {
		tally[score&maxScore]++
	}
	cutoff, ties := slices.Min(s.scores), width
	for ; int(tally[cutoff]) < ties; cutoff++ {
		ties -= int(tally[cutoff])
	}
	best, kept := s.store(width+1), 0
	for i, score := range s.scores {
		tied := one(score == cutoff) & one(ties > 0)
		best[kept] = b.positions[i]
		kept, ties = kept+one(score < cutoff)+tied, ties-tied
	}
	return band{survivor: b.survivor, positions: best[:width]}
}
