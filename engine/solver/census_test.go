package solver_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/solver"
)

type plainCensus struct {
	reachable, winning []int
	solutions          int64
	randomWin          float64
}

func takePlainCensus(start engine.Puzzle) plainCensus {
	all := enginetest.Reachable(start)
	solutions, chance := map[engine.Puzzle]int64{}, map[engine.Puzzle]float64{}
	for _, p := range slices.Backward(all) {
		if p.Solved() {
			solutions[p], chance[p] = 1, 1
		}
		for _, j := range p.Legal() {
			solutions[p] += solutions[p.After(j)]
			chance[p] += chance[p.After(j)] / float64(len(p.Legal()))
		}
	}
	c := plainCensus{solutions: solutions[start], randomWin: chance[start]}
	count := func(levels []int, p engine.Puzzle) []int {
		if start.Pegs.Count()-p.Pegs.Count() == len(levels) {
			levels = append(levels, 0)
		}
		levels[len(levels)-1]++
		return levels
	}
	seen := map[engine.Puzzle]bool{}
	symmetries := start.Board.Symmetries(start.Pegs, start.Goal, start.Survivor)
	for _, p := range all {
		if seen[p] || p.SurvivorTaken {
			continue
		}
		for _, s := range symmetries {
			seen[s.Puzzle(p)] = true
		}
		if c.reachable = count(c.reachable, p); solutions[p] > 0 {
			c.winning = count(c.winning, p)
		}
	}
	return c
}

func checkCensus(t *testing.T, p engine.Puzzle) {
	t.Helper()
	want := takePlainCensus(p)
	all, err := solver.Census(t.Context(), p, solver.CensusOptions{})
	if err != nil {
		t.Fatal(err)
	}
	winning, err := solver.Census(t.Context(), p, solver.CensusOptions{Winning: true})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(all.Levels, want.reachable) || !slices.Equal(winning.Levels, want.winning) ||
		all.Solutions.Int64() != want.solutions || math.Abs(all.RandomWin-want.randomWin) > 1e-9 {
		t.Fatalf("%s %v: got %v and %v, want %v", p.Board.Name, p, all, winning.Levels, want)
	}
}

func TestCensusMatchesPlainCounting(t *testing.T) {
	forRandomPuzzles(t, func(_ *rand.Rand, _ *solver.Solver, p engine.Puzzle) { checkCensus(t, p) })
}

func TestCensusOfSymmetricPuzzlesMatchesPlainCounting(t *testing.T) {
	for _, vacant := range []string{"a1", "a3", "b3", "a1 a5 e5", "a2 b2"} {
		checkCensus(t, enginetest.Start(t, "triangle15", vacant, vacant))
		checkCensus(t, enginetest.Start(t, "triangle15", vacant, ""))
	}
	plus := enginetest.Puzzle(t, "english", "d2 d3 b4 c4 d4 e4 f4 d5 d6", "")
	plus.Survivor = enginetest.Holes(t, plus.Board, "d4")
	checkCensus(t, plus)
	// Two separate rows of three: an even number of jumps that ends in its starting holes.
	cells := []engine.Cell{{Column: 0}, {Column: 1}, {Column: 2}, {Row: 2}, {Column: 1, Row: 2}, {Column: 2, Row: 2}}
	rows, err := engine.NewFlatBoard(engine.Square, cells, true)
	if err != nil {
		t.Fatal(err)
	}
	checkCensus(t, engine.Puzzle{Board: rows, Pegs: enginetest.Holes(t, rows, "a1 b1 a3 b3"), Goal: enginetest.Holes(t, rows, "c1 c3")})
}

// The figures are those of OEIS A112738.
func TestCentralGameHasItsPublishedWinnablePositions(t *testing.T) {
	got, err := solver.Census(t.Context(), enginetest.Central(t, "").Puzzle, solver.CensusOptions{Winning: true})
	total := 0
	for _, n := range got.Levels {
		total += n
	}
	if err != nil || total != 1_679_072 || got.Levels[15] != 230_230 {
		t.Errorf("got %v, %d in all, and error %v", got.Levels, total, err)
	}
}

func TestCensusStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := solver.Census(ctx, enginetest.Board(t, "wiegleb").UsualPuzzle(), solver.CensusOptions{Progress: func(int, int) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
