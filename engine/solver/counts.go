package solver

import (
	"math/rand/v2"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// Counts returns a few resource counts that matter for a puzzle, tightest
// first: each rules out some position that careless play leads to. The same
// puzzle always gives the same counts.
func (s *Solver) Counts(p engine.Puzzle) []invariant.Count {
	const games, mostGames, looksPerGame = 4, 12, 10
	stride := 1 + p.Pegs.Count()/looksPerGame
	finals := s.classes.Finals(p)
	if len(finals) == 0 {
		return nil
	}
	finder := invariant.NewFinder(s.board, finals)
	random := rand.New(rand.NewPCG(uint64(p.Pegs), uint64(p.Goal)))
	var counts []invariant.Count
	// Without corners no weight is negative, and more games seldom bring a count.
	for game := 0; game < games || len(counts) == 0 && game < mostGames && s.board.Corners() != 0; game++ {
		for pegs, n := p.Pegs, 0; pegs.Count() >= p.GoalPegs(); n++ {
			legal := s.board.Legal(pegs)
			if n%stride == 0 || len(legal) == 0 {
				if count, found := finder.Find(pegs); found {
					if !slices.ContainsFunc(counts, func(c invariant.Count) bool { return slices.Equal(c, count) }) {
						counts = append(counts, count)
					}
					break
				}
			}
			if len(legal) == 0 {
				break
			}
			pegs = pegs.After(legal[random.IntN(len(legal))])
		}
	}
	margin := func(c invariant.Count) int { return c.Total(p.Pegs) - c.Least(finals) }
	slices.SortStableFunc(counts, func(a, b invariant.Count) int { return margin(a) - margin(b) })
	return counts
}
