package solver_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func tidyGames(t testing.TB, board string, n int) []engine.Game {
	r := rand.New(rand.NewPCG(9, 10))
	games := make([]engine.Game, n)
	for i := range games {
		games[i] = enginetest.TidyGame(r, enginetest.Board(t, board).UsualPuzzle())
	}
	return games
}

// Effort is pinned by positions searched, which a noisy machine cannot move.
// Each limit is about a third above today's count.
func TestSearchEffortDoesNotGrow(t *testing.T) {
	verdict := func(p engine.Puzzle, want solver.Verdict) func(*solver.Solver) bool {
		return func(s *solver.Solver) bool { return s.Verdict(t.Context(), p).Verdict == want }
	}
	for _, c := range []struct {
		name, board string
		limit       int
		right       func(*solver.Solver) bool
	}{
		{"a corner game", "english", 1200, verdict(enginetest.Start(t, "english", "c1", "c1"), solver.Winnable)},
		{"the quickest loss, by the book", "english", 0, verdict(enginetest.Central(t, enginetest.QuickestLoss).Now(), solver.Lost)},
		{"Wiegleb's centre game", "wiegleb", 55_000, verdict(enginetest.Start(t, "wiegleb", "e5", "e5"), solver.Winnable)},
		{"Culica's centre game", "culica", 2100, verdict(enginetest.Start(t, "culica", "c5", "c5"), solver.Winnable)},
		{"ten simulated games", "english", 205_000, func(s *solver.Solver) bool {
			return !slices.ContainsFunc(tidyGames(t, "english", 10), func(g engine.Game) bool {
				s.Verdicts(t.Context(), g)
				return slices.ContainsFunc(s.Finishes(t.Context(), g), func(f solver.Finish) bool { return !f.Proved() })
			})
		}},
	} {
		s := solver.New(enginetest.Board(t, c.board))
		if right := c.right(s); !right || s.Expanded() > c.limit {
			t.Errorf("%s: right is %v after %d positions; the limit is %d", c.name, right, s.Expanded(), c.limit)
		}
	}
}

// Positions this large bring in what small ones never do: learnt counts, beams and the second core.
func TestCrowdedPositionsMatchTheCensus(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	tally := map[solver.Verdict]int{}
	for _, g := range tidyGames(t, "english", 12) {
		p := g.At(9 + r.IntN(5))
		if r.IntN(3) == 0 {
			p.Goal = engine.Anywhere
		}
		for _, j := range solver.New(p.Board).Jumps(t.Context(), p)[:2] {
			after := p.After(j.Jump)
			census, err := solver.Census(t.Context(), after, solver.CensusOptions{Winning: true})
			if tally[j.Verdict]++; err != nil || (j.Verdict == solver.Winnable) != (len(census.Levels) > 0) {
				t.Fatalf("%v is %v, but the census finds %v, %v", after, j.Verdict, census.Levels, err)
			}
		}
	}
	if tally[solver.Winnable] == 0 || tally[solver.Lost] == 0 || tally[solver.Undecided] > 0 {
		t.Errorf("the verdicts are %v", tally)
	}
}

func BenchmarkUsualStart(b *testing.B) {
	for _, name := range notation.BoardNames() {
		p := enginetest.Board(b, name).UsualPuzzle()
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solver.New(p.Board).Verdict(b.Context(), p)
			}
		})
	}
}

// BenchmarkVerdictsOfAGame reports the share of positions decided within two seconds a game.
func BenchmarkVerdictsOfAGame(b *testing.B) {
	for _, name := range []string{"english", "french", "diamond41", "square36", "wiegleb", "think-and-jump"} {
		games := tidyGames(b, name, 50)
		b.Run(name, func(b *testing.B) {
			positions, decided := 0, 0
			for i := 0; b.Loop(); i++ {
				g := games[i%len(games)]
				ctx, cancel := context.WithTimeout(b.Context(), 2*time.Second)
				for _, answer := range solver.New(g.Puzzle.Board).Verdicts(ctx, g) {
					if positions++; answer.Verdict != solver.Undecided {
						decided++
					}
				}
				cancel()
			}
			b.ReportMetric(100*float64(decided)/float64(positions), "%decided")
		})
	}
}

func BenchmarkCensusOfWinnablePositions(b *testing.B) {
	p := enginetest.Central(b, "").Puzzle
	for b.Loop() {
		if _, err := solver.Census(b.Context(), p, solver.CensusOptions{Winning: true}); err != nil {
			b.Fatal(err)
		}
	}
}
