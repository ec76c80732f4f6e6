package heuristics_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/heuristics"
)

func TestNoJumpRaisesANamedCountInAnyOrientation(t *testing.T) {
	for name, want := range map[string]int{"english": 7, "think-and-jump": 1, "french": 0} {
		b := enginetest.Board(t, name)
		names := map[string]bool{}
		for _, c := range heuristics.NamedCounts(b) {
			names[c.Name] = true
			if len(c.Weights) != b.Size() || len(c.Weights.Raising(b)) > 0 {
				t.Errorf("%s is no count on %s", c.Name, name)
			}
		}
		if len(names) != want {
			t.Errorf("%s has the counts %v, want %d", name, names, want)
		}
	}
}

func TestNamedCountsHaveTheirPublishedTotalsInTheCentralGame(t *testing.T) {
	p := enginetest.Central(t, "").Puzzle
	want := map[string][2]int{"jaap": {4, 0}, "cross": {8, 2}, "fibonacci": {26, 2}}
	for _, c := range heuristics.NamedCounts(p.Board) {
		totals := want[c.ID]
		if got := [2]int{c.Weights.Total(p.Pegs), c.Weights.Total(p.Goal)}; got != totals || c.Spare(p.Pegs, heuristics.Finals(p)) != totals[0]-totals[1] {
			t.Errorf("%s starts and ends at %v, want %v", c.Name, got, totals)
		}
	}
}

func TestOnlySixteenJumpsLowerJaapsCount(t *testing.T) {
	b := enginetest.Board(t, "english")
	jaap, lowering := heuristics.NamedCounts(b)[0], 0
	for _, j := range b.Jumps {
		sideways := b.Places[j.From].Y == b.Places[j.To].Y
		want := enginetest.Holes(t, b, "d1 d3 d5 d7").Has(j.Over) || sideways && b.Corners().Has(j.To)
		if got := jaap.Weights.Cost(j) > 0; got != want {
			t.Errorf("%s lowers the count: %v", b.JumpName(j), got)
		} else if got {
			lowering++
		}
	}
	if lowering != 16 {
		t.Errorf("%d jumps lower the count", lowering)
	}
}

func TestThinkAndJumpCountStartsAtOneOrZeroWhereTheColouringAllowsAWin(t *testing.T) {
	b := enginetest.Board(t, "think-and-jump")
	count, classes := heuristics.NamedCounts(b)[0], invariant.NewClasses(b)
	var totals []int
	for h := range b.All().Holes() {
		if pegs := b.All() &^ engine.PositionOf(h); classes.Endings(pegs) != 0 {
			totals = append(totals, count.Weights.Total(pegs))
		}
	}
	if slices.Sort(totals); !slices.Equal(slices.Compact(totals), []int{0, 1}) {
		t.Errorf("the count starts at %v", totals)
	}
}

func TestSpendingSaysWhatIsLeftToSpare(t *testing.T) {
	flags := watch(enginetest.Central(t, "d2-d4"))[0].Flags
	if !slices.ContainsFunc(flags, func(f heuristics.Flag) bool {
		return f.Kind == heuristics.CountSpent && f.Cost == 1 && f.Spare == 3 && strings.Contains(f.Text, "Jaap's count by 1, leaving 3 to spare")
	}) {
		t.Errorf("the flags are %+v", flags)
	}
}

func TestACustomBoardWithABuiltInNameHasNoNamedCounts(t *testing.T) {
	custom := *enginetest.Board(t, "square25")
	custom.Name, custom.Source = "english", "o o ."
	if counts := heuristics.NamedCounts(&custom); counts != nil {
		t.Errorf("got %v", counts)
	}
}
