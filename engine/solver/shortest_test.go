package solver_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// plainFewestMoves tries every line, jump by jump. It returns -1 if none wins.
func plainFewestMoves(p engine.Puzzle) int {
	type state struct {
		engine.Puzzle
		moving engine.Position
	}
	fewest := -1
	for level := map[state]int{{Puzzle: p}: 0}; len(level) > 0; {
		next := map[state]int{}
		for s, moves := range level {
			if s.Solved() && (fewest < 0 || moves < fewest) {
				fewest = moves
			}
			for _, j := range s.Legal() {
				after, n := state{s.After(j), engine.PositionOf(j.To)}, moves
				if !s.moving.Has(j.From) {
					n++
				}
				if known, ok := next[after]; !ok || n < known {
					next[after] = n
				}
			}
		}
		level = next
	}
	return fewest
}

func checkShortestLine(t *testing.T, p engine.Puzzle, got solver.Shortest) {
	t.Helper()
	if got.Verdict != solver.Winnable || !enginetest.Replay(t, p, got.Line).Solved() || got.Moves != len(engine.Moves(got.Line)) {
		t.Fatalf("%s %v: %v in %d moves by %v is no win", p.Board.Name, p, got.Verdict, got.Moves, p.Board.JumpNames(got.Line))
	}
}

func checkShortest(t *testing.T, s *solver.Solver, p engine.Puzzle) {
	t.Helper()
	got, want := s.Shortest(context.Background(), p), plainFewestMoves(p)
	if want < 0 {
		if got.Verdict != solver.Lost || got.Proved {
			t.Fatalf("%s %v is lost, but got %+v", p.Board.Name, p, got)
		}
		return
	}
	checkShortestLine(t, p, got)
	if got.Moves != want || !got.Proved {
		t.Fatalf("%s %v: got %d moves (proved: %v), want %d", p.Board.Name, p, got.Moves, got.Proved, want)
	}
}

func TestShortestAgreesWithPlainSearch(t *testing.T) {
	forRandomPuzzles(t, func(_ *rand.Rand, s *solver.Solver, p engine.Puzzle) { checkShortest(t, s, p) })
}

// Full boards are where corners and regions prune most.
func TestShortestAgreesWithPlainSearchOnFullBoards(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	boards := []*engine.Board{enginetest.Board(t, "triangle15")}
	for len(boards) < 5 {
		if b := enginetest.RandomBoard(r); b.Size() <= 16 {
			boards = append(boards, b)
		}
	}
	for _, b := range boards {
		s := solver.New(b)
		for h := range b.All().Holes() {
			p := engine.Puzzle{Board: b, Pegs: b.All() &^ engine.PositionOf(h)}
			checkShortest(t, s, p)
			p.Goal = enginetest.RandomGame(r, p, 1+r.IntN(6)).Now().Pegs
			checkShortest(t, s, p)
		}
	}
}

func TestCentralGameTakesEighteenMoves(t *testing.T) {
	p := enginetest.Central(t, "").Puzzle
	got := solver.New(p.Board).Shortest(context.Background(), p)
	checkShortestLine(t, p, got)
	if got.Moves != 18 || !got.Proved {
		t.Errorf("got %d moves (proved: %v), want Bergholt's 18, proved", got.Moves, got.Proved)
	}
}

func TestShortestKeepsTheLineInHandWhenTimeRunsOut(t *testing.T) {
	p := enginetest.Central(t, "").Puzzle
	s := solver.New(p.Board)
	s.Verdict(context.Background(), p)
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	got := s.Shortest(ctx, p)
	checkShortestLine(t, p, got)
	if got.Proved {
		t.Errorf("%d moves are called shortest without a search", got.Moves)
	}
}

func BenchmarkShortestCentralGame(b *testing.B) {
	p := enginetest.Central(b, "").Puzzle
	for b.Loop() {
		solver.New(p.Board).Shortest(context.Background(), p)
	}
}
