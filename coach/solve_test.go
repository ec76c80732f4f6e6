package coach_test

import (
	"math/rand/v2"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func TestAnAnalysisBacksEachClaimWithALineOrAReason(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 7))
	for range 100 {
		p := enginetest.RandomPuzzle(r, enginetest.RandomBoard(r), 9)
		a := coach.New(p.Board).Solve(t.Context(), p, coach.Questions{Jumps: true, Why: true, Shortest: true})
		end := p.After(a.BestLine()...)
		won := a.Verdict == solver.Winnable
		if end.Solved() != won || a.Shortest != won || (a.Reason.Kind == coach.NoReason) != won {
			t.Fatalf("%+v: the line, the reason and the verdict disagree: %+v", p, a)
		}
		if !won && (!a.Best.Proved() || end.Pegs.Count() != a.Best.Pegs) {
			t.Fatalf("%+v: the line leaves %d pegs, but the best finish is %+v", p, end.Pegs.Count(), a.Best)
		}
		if len(a.Options) != len(p.Legal()) {
			t.Fatalf("%+v: %d of %d jumps are judged", p, len(a.Options), len(p.Legal()))
		}
	}
}
