package drill

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/solver"
)

func TestDrillsFromEverySourceHoldTheirClaimAndCanArise(t *testing.T) {
	for _, name := range []string{"square25", "triangle21"} {
		c := coach.New(enginetest.Board(t, name))
		g := NewGenerator(c, 2)
		for _, r := range []Request{{OnlyJump, "", 11}, {OnlyJump, Outward, 10}, {Finish, Count, 6}, {BestFinish, "", 10}, {Winnable, Island, 9}, {SpotMistake, Outward, 10}} {
			for range 4 {
				d, err := g.Next(t.Context(), r)
				if err != nil {
					t.Fatal(err)
				}
				backward := engine.Puzzle{Board: c.Board, Pegs: d.Puzzle.Vacant(), Goal: c.Board.Vacancy}
				if !holdsItsKind(t, d) || r.Theme != "" && !holdsTheme(c, d, r.Theme) || c.Solver.Verdict(t.Context(), backward).Verdict != solver.Winnable {
					t.Errorf("%s %v: %v is not a fair drill", name, r, c.Board.HoleNames(d.Puzzle.Pegs))
				}
			}
		}
	}
}

func TestOnlyJumpDrillsGoUpToTwentyPegs(t *testing.T) {
	b := enginetest.Board(t, "english")
	drills, shortage := series(t, b, 1, Request{Kind: OnlyJump, Pegs: 20}, 3)
	if shortage != nil {
		t.Fatal(shortage)
	}
	for _, d := range drills {
		jumps := solver.New(b).Jumps(t.Context(), d.Puzzle)
		wins := slices.DeleteFunc(slices.Clone(jumps), func(j solver.JumpAnswer) bool { return j.Verdict == solver.Lost })
		if len(jumps) < 3 || len(wins) != 1 || wins[0].Jump != d.Line[0] || !enginetest.Replay(t, d.Puzzle, d.Line).Solved() {
			t.Errorf("%v has %d winning jumps of %d", b.HoleNames(d.Puzzle.Pegs), len(wins), len(jumps))
		}
	}
}

func TestAnOutwardMistakeCanStandAnywhereInItsLine(t *testing.T) {
	drills, _ := series(t, enginetest.Board(t, "english"), 1, Request{SpotMistake, Outward, 11}, 100)
	var places [4]int
	for _, d := range drills {
		places[d.Sound]++
	}
	if slices.Min(places[:]) < 10 {
		t.Errorf("the mistakes fell %v times on the four places", places)
	}
}

func TestLearntCountsRuleOutOnlyPositionsThatCannotArise(t *testing.T) {
	b := enginetest.Board(t, "triangle15")
	g, random := NewGenerator(coach.New(b), 1), rand.New(rand.NewPCG(5, 5))
	for range 200 {
		if pegs := engine.Position(random.Uint64()) & b.All(); g.learnCeiling(b.All()&^pegs) && !g.cannotArise(pegs) {
			t.Errorf("the count learnt from %v lets it pass", b.HoleNames(pegs))
		}
	}
	if len(g.ceilings) == 0 {
		t.Fatal("no count was learnt")
	}
	for _, p := range enginetest.Reachable(g.start) {
		if g.cannotArise(p.Pegs) {
			t.Fatalf("%v arises", b.HoleNames(p.Pegs))
		}
	}
}

func TestPositionsFromWonGamesCanAriseAndBeWon(t *testing.T) {
	b := enginetest.Board(t, "triangle21")
	g, different := NewGenerator(coach.New(b), 1), map[engine.Position]bool{}
	for g.won == nil {
		g.lookForWin()
	}
	for range 100 {
		g.wander(9)
		different[g.wonAt(9)] = true
		if !enginetest.Replay(t, b.UsualPuzzle(), g.won).Solved() {
			t.Fatal("the changed game is no longer won")
		}
	}
	if len(different) < 20 {
		t.Errorf("only %d different positions came up", len(different))
	}
}
