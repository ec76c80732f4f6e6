package invariant_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// plainVirtual lists every virtual solution by trying all multisets of jumps.
func plainVirtual(p engine.Puzzle, c invariant.Credit, jumps []engine.Jump) [][]engine.Jump {
	left := c.Sum() - p.GoalPegs()
	if left <= 0 {
		if c.Solves(p) {
			return [][]engine.Jump{nil}
		}
		return nil
	}
	if c.Pegs().Count()-p.GoalPegs() > 2*left || c.Debts().Count() > left {
		return nil
	}
	var all [][]engine.Jump
	for i, j := range jumps {
		for _, rest := range plainVirtual(p, c.After(j), jumps[i:]) {
			all = append(all, append(rest, j))
		}
	}
	return all
}

func TestVirtualSolutionsAndForcedJumpsMatchTryingEveryMultiset(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	outcomes := map[invariant.Outcome]int{}
	for range 150 {
		p := enginetest.RandomPuzzle(r, enginetest.RandomBoard(r), 5)
		start := invariant.CreditOf(p.Board, p.Pegs)
		all := plainVirtual(p, start, p.Board.Jumps)
		solution, outcome := invariant.Virtual(t.Context(), p)
		outcomes[outcome]++
		if (outcome == invariant.Found) != (len(all) > 0) || outcome == invariant.Found && !start.After(solution...).Solves(p) {
			t.Fatalf("%+v: %v %v, but there are %d solutions", p, outcome, solution, len(all))
		}
		forced, _ := start.Forced(t.Context(), p)
		for _, j := range p.Board.Jumps {
			inAll := len(all) > 0 && !slices.ContainsFunc(all, func(s []engine.Jump) bool { return !slices.Contains(s, j) })
			if slices.Contains(forced, j) != inAll {
				t.Fatalf("%+v: %s is in every solution: %v", p, p.Board.JumpName(j), inAll)
			}
		}
	}
	if outcomes[invariant.Found] < 20 || outcomes[invariant.None] < 10 || outcomes[invariant.Undecided] > 0 {
		t.Errorf("outcomes %v", outcomes)
	}
}

func TestWinnablePuzzlesHaveAVirtualSolution(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 300 {
		p := enginetest.RandomPuzzle(r, enginetest.RandomBoard(r), 11)
		if _, outcome := invariant.Virtual(t.Context(), p); outcome != invariant.Found {
			if winnable, _ := enginetest.Plain(p); winnable {
				t.Fatalf("%+v can be won, but its virtual solution is %v", p, outcome)
			}
		}
	}
}

func plainOrder(p engine.Puzzle, jumps []engine.Jump) bool {
	for i, j := range jumps {
		if p.Pegs.Allows(j) && plainOrder(p.After(j), slices.Concat(jumps[:i], jumps[i+1:])) {
			return true
		}
	}
	return len(jumps) == 0 && !p.SurvivorTaken
}

func TestOrderMatchesTryingEveryOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	outcomes := map[invariant.Outcome]int{}
	for range 300 {
		p := enginetest.RandomPuzzle(r, enginetest.RandomBoard(r), 9)
		jumps, _ := invariant.Virtual(t.Context(), p)
		line, outcome := invariant.Order(t.Context(), p, jumps)
		outcomes[outcome]++
		if (outcome == invariant.Found) != plainOrder(p, jumps) {
			t.Fatalf("%+v: order of %v is %v", p, jumps, outcome)
		}
		if outcome == invariant.Found && enginetest.Replay(t, p, line).Pegs != p.Pegs.After(jumps...) {
			t.Fatalf("%+v: %v is no order of %v", p, line, jumps)
		}
	}
	if outcomes[invariant.Found] < 30 || outcomes[invariant.None] < 30 {
		t.Errorf("outcomes %v", outcomes)
	}
}

func TestShuffledCentralSolutionIsPutBackInOrder(t *testing.T) {
	g := enginetest.Central(t, enginetest.BlockSolution)
	slices.Reverse(g.Jumps)
	line, outcome := invariant.Order(t.Context(), g.Puzzle, g.Jumps)
	if !enginetest.Replay(t, g.Puzzle, line).Solved() {
		t.Errorf("order %v: %v", outcome, line)
	}
}

func TestCancelledSearchesAreUndecided(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g := enginetest.Central(t, enginetest.BlockSolution)
	_, virtual := invariant.Virtual(ctx, g.Puzzle)
	_, forced := invariant.CreditOf(g.Puzzle.Board, g.Puzzle.Pegs).Forced(ctx, g.Puzzle)
	_, order := invariant.Order(ctx, g.Puzzle, g.Jumps)
	if virtual != invariant.Undecided || forced != invariant.Undecided || order != invariant.Undecided {
		t.Errorf("virtual %v, forced %v, order %v", virtual, forced, order)
	}
}

func TestThinkAndJumpCountLeavesEachRimPegOneWayOut(t *testing.T) {
	p := enginetest.Board(t, "think-and-jump").UsualPuzzle()
	b, classes := p.Board, invariant.NewClasses(p.Board)
	count, rim := make(invariant.Count, b.Size()), b.Corners() // no jump passes over the rim
	for h := range enginetest.Holes(t, b, "d4 b2 d2 b4 f4 d6 f6").Holes() {
		count[h] = 1
	}
	for h := range enginetest.Holes(t, b, "a1 d1 a4 g4 d7 g7").Holes() {
		count[h] = -1
	}
	if raising := count.Raising(b); len(raising) > 0 || rim.Count() != 18 {
		t.Fatalf("%v raise the count, and the rim has %d holes", b.JumpNames(raising), rim.Count())
	}
	for h := range b.All().Holes() {
		pegs := b.All() &^ (1 << h)
		for ending := range classes.Endings(pegs).Holes() {
			if total := count.Total(pegs); total < 0 || total > 1 || count[ending] < 0 {
				t.Errorf("%s to %s starts at %d and ends at %d", b.HoleName(h), b.HoleName(ending), total, count[ending])
			}
		}
	}
	free := slices.DeleteFunc(slices.Clone(b.Jumps), func(j engine.Jump) bool { return !rim.Has(j.From) || count.Cost(j) > 0 })
	p.Goal = enginetest.Holes(t, b, "d3")
	spend, _ := b.Between(enginetest.Holes(t, b, "e5").First(), enginetest.Holes(t, b, "c3").First())
	forced, outcome := invariant.CreditOf(b, p.Pegs).After(spend).Forced(t.Context(), p)
	forced = slices.Compact(slices.DeleteFunc(forced, func(j engine.Jump) bool { return !rim.Has(j.From) }))
	if outcome != invariant.Found || len(free) != 18 || !slices.Equal(forced, free) {
		t.Errorf("%v: forced from the rim %v, want %v", outcome, b.JumpNames(forced), b.JumpNames(free))
	}
}

func BenchmarkVirtualOnCentralGames(b *testing.B) {
	r := rand.New(rand.NewPCG(5, 5))
	start := enginetest.Board(b, "english").UsualPuzzle()
	for b.Loop() {
		invariant.Virtual(b.Context(), enginetest.RandomGame(r, start, 20).Now())
	}
}
