package solver_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// forRandomPuzzles shares one solver among the puzzles of a board, so that what
// it remembers is put to the test too.
func forRandomPuzzles(t *testing.T, check func(r *rand.Rand, s *solver.Solver, p engine.Puzzle)) {
	r := rand.New(rand.NewPCG(1, 2))
	boards := []*engine.Board{}
	for _, name := range []string{"english", "french", "think-and-jump", "triangle15", "culica", "cube64"} {
		boards = append(boards, enginetest.Board(t, name))
	}
	for range 14 {
		boards = append(boards, enginetest.RandomBoard(r))
	}
	for _, b := range boards {
		s := solver.New(b)
		for range 15 {
			check(r, s, enginetest.RandomPuzzle(r, b, 2+r.IntN(10)))
		}
	}
}

func checkAnswer(t *testing.T, p engine.Puzzle, got solver.Answer) {
	t.Helper()
	want := solver.Lost
	if winnable, _ := enginetest.Plain(p); winnable {
		want = solver.Winnable
	}
	if got.Verdict != want || want == solver.Winnable && !enginetest.Replay(t, p, got.Line).Solved() {
		t.Fatalf("%s %v: got %v by %v, want %v", p.Board.Name, p, got.Verdict, p.Board.JumpNames(got.Line), want)
	}
}

func checkFinish(t *testing.T, p engine.Puzzle, got solver.Finish) {
	t.Helper()
	_, want := enginetest.Plain(p)
	end := enginetest.Replay(t, p, got.Line)
	if got.Pegs != want || want > 0 && (!got.Proved() || end.Pegs.Count() != want || end.SurvivorTaken) {
		t.Fatalf("%s %v: got %+v, want %d pegs", p.Board.Name, p, got, want)
	}
}

func TestAnswersMatchPlainSearch(t *testing.T) {
	forRandomPuzzles(t, func(r *rand.Rand, s *solver.Solver, p engine.Puzzle) {
		questions := []func(){
			func() { checkAnswer(t, p, s.Verdict(t.Context(), p)) },
			func() { checkFinish(t, p, s.Best(t.Context(), p)) },
			func() {
				for _, j := range s.Jumps(t.Context(), p) {
					checkAnswer(t, p.After(j.Jump), j.Answer)
				}
			},
			func() {
				limit := 1 + r.IntN(4)
				for _, j := range s.JumpsLeaving(t.Context(), p, limit) {
					_, fewest := enginetest.Plain(p.After(j.Jump))
					if (j.Verdict == solver.Winnable) != (fewest > 0 && fewest <= limit) || j.Verdict == solver.Undecided {
						t.Fatalf("%v: leaving %d after %v is %v, but the fewest is %d", p, limit, j.Jump, j.Verdict, fewest)
					}
				}
			},
		}
		for _, i := range r.Perm(len(questions)) {
			questions[i]()
		}
	})
}

func TestWholeGamesMatchPlainSearch(t *testing.T) {
	forRandomPuzzles(t, func(r *rand.Rand, s *solver.Solver, p engine.Puzzle) {
		g := enginetest.RandomGame(r, p, r.IntN(4))
		for i, answer := range s.Verdicts(t.Context(), g) {
			checkAnswer(t, g.At(i), answer)
		}
		for i, finish := range s.Finishes(t.Context(), g) {
			checkFinish(t, g.At(i), finish)
		}
	})
}

func TestEmptyingHolesMatchesPlainSearch(t *testing.T) {
	forRandomPuzzles(t, func(r *rand.Rand, s *solver.Solver, p engine.Puzzle) {
		holes := engine.Position(r.Uint64()) & p.Board.All()
		want := slices.ContainsFunc(enginetest.Reachable(p), func(q engine.Puzzle) bool { return q.Pegs&holes == 0 })
		got := s.CanEmpty(t.Context(), p, holes)
		if got.Verdict == solver.Undecided || (got.Verdict == solver.Winnable) != want || want && enginetest.Replay(t, p, got.Line).Pegs&holes != 0 {
			t.Fatalf("%v: emptying %v is %v, want %v", p, p.Board.HoleNames(holes), got, want)
		}
	})
}

func TestEndedContextGivesUndecidedAndNoGuess(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := enginetest.Central(t, enginetest.QuickestLoss)
	s := solver.New(g.Puzzle.Board)
	for i, answer := range s.Verdicts(ctx, g) {
		if answer.Verdict != solver.Undecided {
			t.Errorf("position %d is %v", i, answer.Verdict)
		}
	}
	if f := s.Best(ctx, g.Now()); f.Proved() {
		t.Errorf("the fewest pegs is given as proved: %+v", f)
	}
}
