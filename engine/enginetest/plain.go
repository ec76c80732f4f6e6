package enginetest

import (
	"testing"

	"github.com/pegcoach/pegcoach/engine"
)

// Reachable returns p and every puzzle that jumps lead to from it.
func Reachable(p engine.Puzzle) []engine.Puzzle {
	seen := map[engine.Puzzle]bool{p: true}
	all := []engine.Puzzle{p}
	for i := 0; i < len(all); i++ {
		for _, j := range all[i].Legal() {
			if next := all[i].After(j); !seen[next] {
				seen[next] = true
				all = append(all, next)
			}
		}
	}
	return all
}

// Plain says, by trying everything, whether p can be won and how few pegs a
// line that spares the survivor can leave. That is 0 if the survivor is gone.
func Plain(p engine.Puzzle) (winnable bool, fewestPegs int) {
	for _, q := range Reachable(p) {
		if !q.SurvivorTaken {
			winnable = winnable || q.Solved()
			fewestPegs = q.Pegs.Count() // Reachable lists fuller positions first
		}
	}
	return winnable, fewestPegs
}

// Replay returns the puzzle after a line, and fails the test if the line is not legal.
func Replay(t testing.TB, p engine.Puzzle, line []engine.Jump) engine.Puzzle {
	t.Helper()
	for i, j := range line {
		if legal, err := p.Board.Jump(p.Pegs, j.From, j.To); err != nil || legal != j {
			t.Fatalf("jump %d of %v is not legal: %v", i+1, p.Board.JumpNames(line), err)
		}
		p = p.After(j)
	}
	return p
}
