package coach_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/invariant"
	"github.com/pegcoach/pegcoach/engine/solver"
)

// provedBy reports whether what a reason claims is so in every reachable
// position, and rules out every win.
func provedBy(p engine.Puzzle, r coach.Reason) bool {
	always := func(holds func(q engine.Puzzle) bool) bool {
		return !slices.ContainsFunc(enginetest.Reachable(p), func(q engine.Puzzle) bool { return !holds(q) })
	}
	finals := []engine.Position{p.Goal}
	if p.Goal == engine.Anywhere {
		finals = nil
		for h := range p.Board.All().Holes() {
			if r.Endings == 0 || r.Endings.Has(h) {
				finals = append(finals, engine.PositionOf(h))
			}
		}
	}
	someFinal := func(holds func(final engine.Position) bool) bool { return slices.ContainsFunc(finals, holds) }
	if r.Endings != 0 && !always(func(q engine.Puzzle) bool { return q.Pegs.Count() > 1 || q.Pegs&r.Endings != 0 }) {
		return false
	}
	switch r.Kind {
	case coach.ReasonStuck:
		return len(p.Legal()) == 0
	case coach.ReasonSurvivor:
		return p.SurvivorTaken || always(func(q engine.Puzzle) bool { return q.Survivor&^r.Marked == 0 }) &&
			!someFinal(func(final engine.Position) bool { return final&r.Marked != 0 })
	case coach.ReasonPositionClass:
		return !invariant.NewClasses(p.Board).Allows(p) && (len(r.Colourings) != 1 || !r.Colourings[0].Allows(p))
	case coach.ReasonDoomedPeg:
		return always(func(q engine.Puzzle) bool { return q.Pegs&r.Holes == r.Holes }) &&
			!someFinal(func(final engine.Position) bool { return final&r.Holes == r.Holes })
	case coach.ReasonRegion:
		return always(func(q engine.Puzzle) bool { return q.Pegs&r.Holes != 0 }) &&
			!someFinal(func(final engine.Position) bool { return final&r.Holes != 0 })
	case coach.ReasonResourceCount:
		return len(r.Weights.Raising(p.Board)) == 0 && r.Total == r.Weights.Total(p.Pegs) &&
			r.GoalTotal == r.Weights.Least(finals) && r.Total < r.GoalTotal
	case coach.ReasonSAXCount:
		sax, _ := invariant.NewSAX(p.Board)
		return r.Total == sax.Total(p.Pegs) && r.Total < r.GoalTotal
	case coach.ReasonVirtualPegs:
		_, outcome := invariant.Virtual(context.Background(), p)
		return outcome == invariant.None
	}
	return r.Kind == coach.ReasonSearch
}

func checkReason(t *testing.T, p engine.Puzzle, r coach.Reason) {
	t.Helper()
	winnable, fewest := enginetest.Plain(p)
	if winnable != (r.Kind == coach.NoReason) || !winnable && (!provedBy(p, r) || r.Headline == "" || r.Proof == "") {
		t.Fatalf("pegs %v, goal %v, winnable %v: %+v", p.Board.HoleNames(p.Pegs), p.Board.HoleNames(p.Goal), winnable, r)
	}
	end := enginetest.Replay(t, p, r.Line)
	if len(r.Line) > 0 && (end.Pegs != r.Left || p.Goal.Count() <= 1 && end.Pegs.Count() != fewest) {
		t.Fatalf("the best finish is %d pegs: %+v", fewest, r)
	}
	if r.Later != nil && !provedBy(p.After(r.Line[:r.LaterAfter]...), *r.Later) {
		t.Fatalf("after %d jumps: %+v", r.LaterAfter, *r.Later)
	}
}

func TestEveryReasonHoldsUnderExhaustiveSearch(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	kinds := map[coach.ReasonKind]int{}
	for n := range 250 {
		b := enginetest.RandomBoard(r)
		if n%4 == 0 {
			b = enginetest.Board(t, []string{"english", "triangle15", "english", "culica", "cube64"}[n/4%5])
		}
		c, before := coach.New(b), enginetest.RandomPuzzle(r, b, 6+240/(b.Size()+20))
		if n%10 == 1 {
			before.Pegs |= 1 << r.IntN(b.Size())
		}
		checkReason(t, before, c.Why(t.Context(), before))
		legal := before.Legal()
		for _, j := range legal[:min(3, len(legal))] {
			reason := c.WhyAfter(t.Context(), before, j)
			kinds[reason.Kind]++
			checkReason(t, before.After(j), reason)
			if len(reason.Rescue) > 0 {
				couldWin, fewestBefore := enginetest.Plain(before)
				wins, fewest := enginetest.Plain(enginetest.Replay(t, before, reason.Rescue))
				if wins != couldWin || !wins && fewest != fewestBefore || reason.Rescue[0] == j {
					t.Fatalf("the rescue is no better: %+v", reason)
				}
			}
		}
	}
	if len(kinds) < 9 {
		t.Errorf("too few kinds of reason came up: %v", kinds)
	}
}

func TestReasonsInWords(t *testing.T) {
	taken := enginetest.Puzzle(t, "english", "c4 d4 e4", "")
	taken.SurvivorTaken = true
	astray := enginetest.Start(t, "english", "d4", "d4")
	astray.Survivor = enginetest.Holes(t, astray.Board, "c1")
	for _, c := range []struct {
		p    engine.Puzzle
		kind coach.ReasonKind
		says string
	}{
		{enginetest.Puzzle(t, "english", "d1", "d4"), coach.ReasonStuck, "stands on d1, and the goal is d4"},
		{enginetest.Start(t, "triangle15", "", ""), coach.ReasonStuck, "Every hole is full"},
		{enginetest.Puzzle(t, "think-and-jump", "b1 c1", ""), coach.ReasonStuck, "No peg can pass over a neighbour"},
		{taken, coach.ReasonSurvivor, "has been taken"},
		{astray, coach.ReasonSurvivor, "The goal needs it on d4"},
		{enginetest.Start(t, "french", "d4", ""), coach.ReasonPositionClass, "12 on A, 12 on B and 12 on C"},
		{enginetest.Start(t, "english", "d4", "c4"), coach.ReasonPositionClass, "only on d1, a4, d4, g4 or d7"},
		{enginetest.Start(t, "triangle15", "b3", "a1"), coach.ReasonSAXCount, "The SAX count is -1, and the goal needs 0"},
		{enginetest.Central(t, enginetest.QuickestLoss).Now(), coach.ReasonVirtualPegs, "The best remaining line leaves 2 pegs"},
		{enginetest.Puzzle(t, "english", "c4 d4", "d2 c3 d3 b4"), coach.ReasonPositionClass, "The goal has"},
	} {
		if r := coach.New(c.p.Board).Why(t.Context(), c.p); r.Kind != c.kind || !strings.Contains(r.Text(), c.says) {
			t.Errorf("want %s with %q, got %s: %s", c.kind, c.says, r.Kind, r.Text())
		}
	}
}

func TestNoReasonIsMadeUpWhenTimeHasRunOut(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	p := enginetest.Board(t, "wiegleb").UsualPuzzle()
	if r := coach.New(p.Board).Why(ctx, p); r.Kind != coach.NoReason {
		t.Errorf("got %s: %s", r.Kind, r.Text())
	}
}

// firstLosses plays random central games, each up to the jump that loses it.
func firstLosses(t testing.TB, games, pegs int) []engine.Game {
	r := rand.New(rand.NewPCG(8, 8))
	start := enginetest.Board(t, "english").UsualPuzzle()
	s := solver.New(start.Board)
	var losses []engine.Game
	for len(losses) < games {
		g := enginetest.Central(t, enginetest.BlockSolution)
		g = enginetest.RandomGame(r, g.At(max(0, start.Pegs.Count()-pegs-r.IntN(4))), 1)
		lost := slices.IndexFunc(s.Verdicts(t.Context(), g), func(a solver.Answer) bool { return a.Verdict == solver.Lost })
		if lost > 0 {
			losses = append(losses, engine.Game{Puzzle: g.At(lost - 1), Jumps: g.Jumps[lost-1 : lost]})
		}
	}
	return losses
}

func TestAFirstLossIsTaughtWithALineAndARescue(t *testing.T) {
	for _, g := range firstLosses(t, 12, 15) {
		r := coach.New(g.Puzzle.Board).WhyAfter(t.Context(), g.Puzzle, g.Jumps[0])
		if len(r.Line) == 0 || len(r.Rescue) == 0 || !strings.Contains(r.Text(), " keeps the win. In that line the peg on ") {
			t.Errorf("%s: %s", r.Kind, r.Text())
		}
	}
}

func BenchmarkWhyAfterAFirstLoss(b *testing.B) {
	losses := firstLosses(b, 50, 26)
	for i := 0; b.Loop(); i++ {
		g := losses[i%len(losses)]
		coach.New(g.Puzzle.Board).WhyAfter(b.Context(), g.Puzzle, g.Jumps[0])
	}
}
