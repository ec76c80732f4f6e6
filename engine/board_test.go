package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/enginetest"
)

func TestBuiltInBoardsHaveTheirPublishedShape(t *testing.T) {
	for name, want := range map[string][3]int{
		"english": {33, 76, 8}, "french": {37, 92, 8}, "diamond41": {41, 100, 8},
		"square25": {25, 60, 8}, "square36": {36, 96, 8}, "wiegleb": {45, 108, 8},
		"think-and-jump": {37, 114, 12}, "triangle15": {15, 36, 6}, "triangle21": {21, 60, 6},
		"culica": {54, 216, 48}, "cube64": {64, 192, 48},
	} {
		b := enginetest.Board(t, name)
		if got := [3]int{b.Size(), len(b.Jumps), len(b.Symmetries())}; got != want {
			t.Errorf("%s: holes, jumps and symmetries are %v, want %v", name, got, want)
		}
		for _, s := range b.Symmetries() {
			for _, j := range b.Jumps {
				if !slices.Contains(b.Jumps, s.Jump(j)) {
					t.Fatalf("%s: a symmetry turns %s into no jump", name, b.JumpName(j))
				}
			}
		}
	}
}

func TestIllegalJumpIsRefusedWithItsCause(t *testing.T) {
	p := enginetest.Central(t, "d2-d4").Now()
	for jump, cause := range map[string]string{
		"d2-d4": "d2 is empty", "d6-d4": "already holds a peg", "d1-d3": "no peg on d2",
		"f4-d2": "diagonal", "c2-d2": "next to", "d7-d3": "not two holes", "c1-c1": "another hole",
	} {
		from, _ := p.Board.Hole(jump[:2])
		to, _ := p.Board.Hole(jump[3:])
		if _, err := p.Board.Jump(p.Pegs, from, to); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", jump, err, cause)
		}
	}
}

func TestSurvivorIsFollowedUntilItIsTaken(t *testing.T) {
	p := enginetest.Puzzle(t, "english", "b4 c4 e4", "")
	p.Survivor = enginetest.Holes(t, p.Board, "b4")
	if end := enginetest.Game(t, p, "b4-d4-f4").Now(); !end.Solved() || end.Survivor != end.Pegs {
		t.Errorf("the survivor made both jumps, yet the end is %+v", end)
	}
	if end := enginetest.Game(t, p, "b4-d4 e4-c4").Now(); end.Solved() || !end.SurvivorTaken {
		t.Errorf("the survivor was taken, yet the end is %+v", end)
	}
}

func TestBlockSolutionWinsTheCentralGame(t *testing.T) {
	g := enginetest.Central(t, enginetest.BlockSolution)
	if !g.Now().Solved() || !g.Now().Stuck() {
		t.Error("the block solution does not end on d4")
	}
	if moves := engine.Moves(g.Jumps[8:12]); len(moves) != 3 {
		t.Errorf("c6-e6 c7-e7-e5 d5-f5 is %d moves, want 3", len(moves))
	}
}
