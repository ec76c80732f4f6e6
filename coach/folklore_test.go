package coach_test

import (
	"slices"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// These tests prove the limits of the folk rules, which are why a flag is never a verdict.

func TestAnIslandCanBeFetched(t *testing.T) {
	g := enginetest.Game(t, enginetest.Puzzle(t, "english", "b4 c4 e4", ""), "b4-d4 e4-c4")
	if b := g.Puzzle.Board; heuristics.Islands(b, g.Puzzle.Pegs) != enginetest.Holes(t, b, "e4") || !g.Now().Solved() {
		t.Error("e4 should be an island, and the game won all the same")
	}
}

func TestSometimesOnlyAnOutwardJumpWins(t *testing.T) {
	p := enginetest.Puzzle(t, "english", "c1 d2 e2 c3 b4 c4", "d4")
	winning := slices.DeleteFunc(p.Legal(), func(j engine.Jump) bool { wins, _ := enginetest.Plain(p.After(j)); return !wins })
	if len(winning) != 1 || p.Board.JumpName(winning[0]) != "c4-c2" || !heuristics.IsOutward(p, winning[0]) {
		t.Errorf("the winning jumps are %v", p.Board.JumpNames(winning))
	}
}

func TestEveryWinOfTheCentralGameJumpsOutward(t *testing.T) {
	start := enginetest.Central(t, "").Puzzle
	b := start.Board
	inward := slices.DeleteFunc(slices.Clone(b.Jumps), func(j engine.Jump) bool { return heuristics.IsOutward(start, j) })
	counts, finals, symmetries := heuristics.NamedCounts(b), heuristics.Finals(start), b.Symmetries()
	level := map[engine.Position]bool{start.Pegs: true}
	for range 31 {
		next := map[engine.Position]bool{}
		for pegs := range level {
			for _, j := range inward {
				if pegs.Allows(j) && !slices.ContainsFunc(counts, func(c heuristics.Count) bool { return c.Spare(pegs.After(j), finals) < 0 }) {
					next[engine.Canonical(pegs.After(j), symmetries)] = true
				}
			}
		}
		level = next
	}
	if level[start.Goal] {
		t.Error("the central game can be won with no outward jump")
	}
}

func TestTheBlockSolutionJumpsFourTimesFromCornerToCorner(t *testing.T) {
	g := enginetest.Central(t, enginetest.BlockSolution)
	corners := g.Puzzle.Board.Corners()
	along := slices.DeleteFunc(g.Jumps, func(j engine.Jump) bool { return !corners.Has(j.From) || !corners.Has(j.To) })
	if corners.Count() != 8 || len(along) != 4 {
		t.Errorf("%d corners, and the jumps %v", corners.Count(), g.Puzzle.Board.JumpNames(along))
	}
}

func TestEveryLastJumpStartsFromALonePair(t *testing.T) {
	b := enginetest.Board(t, "english")
	for _, j := range b.Jumps {
		if pair := engine.PositionOf(j.From, j.Over); heuristics.LonePairs(b, pair) != pair {
			t.Errorf("%s does not", b.JumpName(j))
		}
	}
}

func TestTheQuickestLossTakesFourJumpsAndTheQuickestEndSix(t *testing.T) {
	start := enginetest.Central(t, "").Puzzle
	c := coach.New(start.Board)
	level := []engine.Puzzle{start}
	for made := 1; made <= 5; made++ {
		var next []engine.Puzzle
		for _, p := range level {
			for _, j := range p.Legal() {
				next = append(next, p.After(j))
			}
		}
		level = next
		if slices.ContainsFunc(level, func(p engine.Puzzle) bool {
			return p.Stuck() || made == 3 && c.Solver.Verdict(t.Context(), p).Verdict != solver.Winnable
		}) {
			t.Fatalf("it happens after %d jumps", made)
		}
	}
	lost := enginetest.Central(t, enginetest.QuickestLoss).Now()
	if c.Solver.Verdict(t.Context(), lost).Verdict != solver.Lost || len(lost.Legal()) != 6 {
		t.Error("the quickest loss should be lost with six jumps open")
	}
	if end := enginetest.Central(t, "d2-d4 d5-d3 b4-d4 e4-c4 g4-e4 d7-d5").Now(); !end.Stuck() || end.Pegs.Count() != 26 {
		t.Error("the quickest end should be stuck with 26 pegs")
	}
}
