package solver_test

import (
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func TestEveryBoardGetsTrueCountsForAGoalHole(t *testing.T) {
	for _, name := range notation.BoardNames() {
		p := enginetest.Board(t, name).UsualPuzzle()
		p.Goal = engine.PositionOf(invariant.NewClasses(p.Board).Endings(p.Pegs).First())
		counts := solver.New(p.Board).Counts(p)
		if len(counts) == 0 {
			t.Errorf("%s has no count", name)
		}
		for _, c := range counts {
			if raising := c.Raising(p.Board); raising != nil {
				t.Errorf("%s: %v raise %v", name, p.Board.JumpNames(raising), c)
			}
		}
	}
}

func TestEveryStartOfTheLargerTriangleGetsACount(t *testing.T) {
	b := enginetest.Board(t, "triangle21")
	for h := range b.All().Holes() {
		if len(solver.New(b).Counts(b.Puzzle(b.All()&^(1<<h)))) == 0 {
			t.Errorf("the start %s has no count", b.HoleName(h))
		}
	}
}
