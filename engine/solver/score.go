package solver

import (
	"math/bits"
	"os"
	"strconv"

	"github.com/pegcoach/pegcoach/engine"
)

func tune(name string, v int) int {
	if s := os.Getenv(name); s != "" {
		v, _ = strconv.Atoi(s)
	}
	return v
}

var tEdge, tRim, tCorner, tDist, tMid, tSq = tune("EDGE", 8), tune("RIM", 8), tune("CORNER", 8), tune("DIST", 2), tune("MID", 2), tune("SQ", 0)

// shape holds what the score needs of a position: one bit for each pair of
// neighbours with just one peg, and the sum of the pegs' own penalties.
type shape struct {
	edges   [3]uint64
	penalty uint64
}

// A scorer guesses how hard a position is to finish: a ragged outline, and pegs
// that are far out or in corners. It only decides what a narrow search tries
// first, so a bad guess costs time and never truth.
type scorer struct{ table [][chunkSize]shape }

const maxScore = 4095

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
		penalty := float64(tRim*(most-b.Neighbours(h).Count())) + float64(tDist)*toHome[h] + float64(tMid)*toMiddle[h] + float64(tSq)*toMiddle[h]*toMiddle[h]/4
		if corners.Has(h) {
			penalty += float64(tCorner)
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
	return uint16(min(maxScore, tEdge*(bits.OnesCount64(a)+bits.OnesCount64(b)+bits.OnesCount64(c))+int(penalty)))
}

// narrow returns the width best positions of the workers' sets.
func (s *search) narrow(width int) band {
	e := &s.expander
	scorer := s.target.scorer()
	inParallel(e.size()/4, func(w int) {
		scores := s.scores[w][:0]
		for _, p := range e.workers[w].set.members {
			scores = append(scores, scorer.score(p))
		}
		s.scores[w] = scores
	})
	var tally [maxScore + 1]int32
	cutoff := uint16(maxScore)
	for _, scores := range s.scores {
		for _, score := range scores {
			tally[score]++
			cutoff = min(cutoff, score)
		}
	}
	ties := width
	for ; int(tally[cutoff]) < ties; cutoff++ {
		ties -= int(tally[cutoff])
	}
	best := band{positions: s.store(width)[:0]}
	for w, scores := range s.scores {
		for i, score := range scores {
			if score < cutoff || score == cutoff && ties > 0 {
				best.positions = append(best.positions, e.workers[w].set.members[i])
				if score == cutoff {
					ties--
				}
			}
		}
	}
	return best
}
