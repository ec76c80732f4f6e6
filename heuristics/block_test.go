package heuristics_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
	"github.com/pegcoach/pegcoach/engine/notation"
	"github.com/pegcoach/pegcoach/heuristics"
)

func describe(b *engine.Board, removals []heuristics.Removal) (words []string) {
	for _, r := range removals {
		words = append(words, fmt.Sprint(r.Shape, ": ", r.Subject(b), "; ", notation.List(b, r.Home), " ", r.Made))
	}
	return words
}

func TestEveryVariantIsSeenInEveryOrientation(t *testing.T) {
	for _, c := range []struct {
		shape               heuristics.Shape
		clears, rest, jumps string
	}{
		{heuristics.Three, "a2 b2 c2", "c1", "c1-c3 a2-c2 c3-c1"},
		{heuristics.Three, "a2 b2 c2", "c3", "c3-c1 a2-c2 c1-c3"},
		{heuristics.Six, "a1 b1 c1 a2 b2 c2", "b3", "c1-c3 b3-d3 a1-c1 a2-c2 c1-c3 d3-b3"},
		{heuristics.Six, "a1 b1 c1 a2 b2 c2", "d3", "c1-c3 d3-b3 a1-c1 a2-c2 c1-c3 b3-d3"},
		{heuristics.Six, "a1 b1 c1 a2 b2 c2", "b3 c3", "b3-d3 c1-c3 a1-c1 a2-c2 d3-b3 c1-c3"},
		{heuristics.Six, "a1 b1 c1 a2 b2 c2", "d3 c3", "d3-b3 c1-c3 a1-c1 a2-c2 b3-d3 c1-c3"},
		{heuristics.Six, "a1 b1 c1 a2 b2 c2", "b3 c3", "b3-d3 c1-c3 d3-b3 a2-c2 a1-c1 c1-c3"},
		{heuristics.Ell, "a2 b2 c2 d2 a3 a4", "c1", "c1-c3 a2-c2 d2-b2 a4-a2 a2-c2 c3-c1"},
		{heuristics.Ell, "a2 b2 c2 d2 a3 a4", "c3", "c3-c1 a2-c2 a4-a2 d2-b2 a2-c2 c1-c3"},
	} {
		g := enginetest.Game(t, enginetest.Puzzle(t, "square36", c.clears+" "+c.rest, ""), c.jumps)
		b := g.Puzzle.Board
		if g.Now().Pegs != enginetest.Holes(t, b, c.rest) {
			t.Errorf("%s leaves %v", c.jumps, b.HoleNames(g.Now().Pegs))
		}
		o := heuristics.NewObserver(b)
		for _, s := range b.Symmetries() {
			image := engine.Game{Puzzle: s.Puzzle(g.Puzzle)}
			among := func(removals []heuristics.Removal) bool {
				return slices.ContainsFunc(removals, func(r heuristics.Removal) bool {
					return r.Shape == c.shape && r.Clears == s.Position(enginetest.Holes(t, b, c.clears)) && len(r.Made) == len(image.Jumps)
				})
			}
			for _, j := range g.Jumps {
				if blocks := o.Blocks(image); !among(slices.Concat(blocks.Available, blocks.UnderWay)) {
					t.Fatalf("the %s is not seen after %v", c.shape, b.JumpNames(image.Jumps))
				}
				image = image.Play(s.Jump(j))
			}
			if removals := o.Removals(image); !among(o.Blocks(image).Completed) || len(removals) != 1 {
				t.Errorf("%v completes %v", b.JumpNames(image.Jumps), describe(b, removals))
			}
		}
	}
}

func TestTheCentralGameIsTwoRowsThreeSixesAndAnL(t *testing.T) {
	g := enginetest.Central(t, enginetest.BlockSolution)
	b := g.Puzzle.Board
	want := []string{
		"row of three: b5, c5 and d5; d6 [1 2 3]",
		"row of three: e3, e4 and e5; f5 [4 5 6]",
		"block of six: the bottom arm; f5 [7 8 9 10 11 12]",
		"block of six: the right arm; e2 [13 14 15 16 17 18]",
		"block of six: the top arm; d3 [19 20 21 22 23 24]",
		"L of six: the pegs from d3 to a5; c4 [25 26 27 28 29 30]",
	}
	if diff := cmp.Diff(want, describe(b, heuristics.NewObserver(b).Removals(g))); diff != "" {
		t.Error(diff)
	}
}

func TestABlockIsPausedWhileItsJumpSuppliesAnothersCatalyst(t *testing.T) {
	p := enginetest.Puzzle(t, "square36", "c1 a2 b2 c2 d3 d4 d5", "")
	g := enginetest.Game(t, p, "c1-c3 c3-e3 d5-d3 e3-c3 a2-c2 c3-c1")
	o := heuristics.NewObserver(p.Board)
	for made, want := range map[int]bool{1: false, 2: true, 3: true, 4: false} {
		underWay := o.Blocks(engine.Game{Puzzle: p, Jumps: g.Jumps[:made]}).UnderWay
		i := slices.IndexFunc(underWay, func(r heuristics.Removal) bool { return r.Made[0] == 1 })
		if i < 0 || underWay[i].Paused != want {
			t.Errorf("after %d jumps the first block should have paused = %v: %+v", made, want, underWay)
		}
	}
	want := []string{"row of three: d3, d4 and d5; c3 [2 3 4]", "row of three: a2, b2 and c2; c1 [1 5 6]"}
	if diff := cmp.Diff(want, describe(p.Board, o.Removals(g))); diff != "" {
		t.Error(diff)
	}
}

func TestARowWithoutACatalystIsNoBlock(t *testing.T) {
	for _, pegs := range []string{"a2 b2 c2", "a2 b2 c2 c1 c3"} {
		p := enginetest.Puzzle(t, "square36", pegs, "")
		row := enginetest.Holes(t, p.Board, "a2 b2 c2")
		if slices.ContainsFunc(heuristics.NewObserver(p.Board).Available(p.Pegs), func(r heuristics.Removal) bool { return r.Clears == row }) {
			t.Errorf("with %s the row is offered", pegs)
		}
	}
}

func TestEveryBlockSeenClearsItsShapeAndLeavesTheRest(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	completed := 0
	for i := range 200 {
		b := enginetest.RandomBoard(r)
		if i%2 == 0 {
			b = enginetest.Board(t, []string{"english", "french", "wiegleb", "diamond41"}[r.IntN(4)])
		}
		o, g := heuristics.NewObserver(b), enginetest.RandomGame(r, b.UsualPuzzle(), r.IntN(b.Size()))
		blocks := o.Blocks(g)
		for _, block := range slices.Concat(blocks.Available, blocks.UnderWay, o.Removals(g)) {
			changed := engine.Position(0).After(block.Rest...)
			for _, n := range block.Made {
				changed = changed.After(g.Jumps[n-1])
			}
			if changed != block.Clears || block.Home.Count() != 1 {
				t.Fatalf("%s after %v: %+v changes %v", b.Name, b.JumpNames(g.Jumps), block, b.HoleNames(changed))
			}
			if len(block.Rest) == 0 {
				completed++
			} else if !block.Paused {
				if end := enginetest.Replay(t, g.Now(), block.Rest).Pegs; end&block.Clears != 0 || end&block.Catalyst != block.Home {
					t.Fatalf("%s after %v: %+v ends with %v", b.Name, b.JumpNames(g.Jumps), block, b.HoleNames(end))
				}
			}
		}
	}
	if completed == 0 {
		t.Error("no random game completed a block")
	}
}
