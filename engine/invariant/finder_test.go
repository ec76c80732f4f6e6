package invariant_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize/convex/lp"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// fractionsReach asks gonum whether fractions of jumps lead from pegs to goal.
// By Farkas's lemma, they do just when no resource count rules it out.
func fractionsReach(b *engine.Board, pegs, goal engine.Position) (bool, error) {
	holes, jumps := b.Size(), len(b.Jumps)
	a, costs, surplus := mat.NewDense(holes, jumps+2*holes, nil), make([]float64, jumps+2*holes), make([]float64, holes)
	for i, j := range b.Jumps {
		a.Set(int(j.From), i, 1)
		a.Set(int(j.Over), i, 1)
		a.Set(int(j.To), i, -1)
	}
	basis := make([]int, holes)
	for h := range holes {
		a.Set(h, jumps+2*h, 1)
		a.Set(h, jumps+2*h+1, -1)
		costs[jumps+2*h], costs[jumps+2*h+1] = 1, 1
		// The small distinct offsets keep gonum from cycling.
		surplus[h] = float64(pegs>>h&1) - float64(goal>>h&1) + 1e-7*float64(h+1)
		if basis[h] = jumps + 2*h; surplus[h] < 0 {
			basis[h]++
		}
	}
	miss, _, err := lp.Simplex(costs, a, surplus, 1e-9, basis)
	return miss < 1e-3, err
}

func TestFinderFindsACountJustWhenGonumSaysThereIsOne(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	tally := map[bool]int{}
	for range 12 {
		b := enginetest.RandomBoard(r)
		goal := engine.Position(1) << r.IntN(b.Size())
		finder := invariant.NewFinder(b, []engine.Position{goal})
		for range 10 {
			pegs := engine.Position(r.Uint64()) & b.All()
			reached, err := fractionsReach(b, pegs, goal)
			if errors.Is(err, lp.ErrBland) || errors.Is(err, lp.ErrLinSolve) {
				continue
			}
			count, found := finder.Find(pegs)
			if tally[found]++; err != nil || found == reached {
				t.Fatalf("%v to %v: found is %v, gonum says %v, %v", b.HoleNames(pegs), b.HoleNames(goal), found, reached, err)
			}
			if found && (count.Raising(b) != nil || count.Total(pegs) >= count.Total(goal)) {
				t.Fatalf("%v is no proof for %v", count, b.HoleNames(pegs))
			}
		}
	}
	if min(tally[true], tally[false]) < 20 {
		t.Errorf("the cases are one-sided: %v", tally)
	}
}

func TestEmptyingCountIsOnlyFoundForHolesThatNeverEmpty(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	proofs := 0
	for range 150 {
		p := enginetest.RandomPuzzle(r, enginetest.RandomBoard(r), 7)
		holes := engine.Position(r.Uint64()) & p.Board.All()
		if _, found := invariant.NewEmptyingFinder(p.Board, holes).Find(p.Pegs); found {
			proofs++
			if slices.ContainsFunc(enginetest.Reachable(p), func(q engine.Puzzle) bool { return q.Pegs&holes == 0 }) {
				t.Fatalf("%v can be emptied from %v", p.Board.HoleNames(holes), p.Board.HoleNames(p.Pegs))
			}
		}
	}
	if proofs == 0 {
		t.Error("no count was found at all")
	}
}

func BenchmarkFindACount(b *testing.B) {
	start := enginetest.Central(b, "").Puzzle
	r := rand.New(rand.NewPCG(7, 8))
	var positions []engine.Position
	for range 200 {
		positions = append(positions, enginetest.TidyGame(r, start).At(15).Pegs)
	}
	finder := invariant.NewFinder(start.Board, []engine.Position{start.Goal})
	for i := 0; b.Loop(); i++ {
		finder.Find(positions[i%len(positions)])
	}
}
