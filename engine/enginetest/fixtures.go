// Package enginetest serves tests: it builds boards and puzzles from text or at
// random, and answers questions by plain exhaustive search. The app never imports it.
package enginetest

import (
	"math/rand/v2"
	"testing"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/notation"
)

// BlockSolution wins the central game by block removals.
const BlockSolution = "d6-d4 b5-d5 d4-d6 f5-d5 e3-e5 d5-f5 e7-e5 f5-d5 c6-e6 c7-e7 e7-e5 d5-f5 " +
	"g3-e3 e2-e4 f5-f3 g5-g3 g3-e3 e4-e2 e1-e3 d3-f3 c2-e2 c1-e1 e1-e3 f3-d3 " +
	"c4-c2 a3-c3 d3-b3 a5-a3 a3-c3 c2-c4 b4-d4"

// QuickestLoss loses the central game at its fourth jump.
const QuickestLoss = "d2-d4 d5-d3 b4-d4 d3-d5"

// Board returns a built-in board.
func Board(t testing.TB, name string) *engine.Board {
	t.Helper()
	b, err := notation.Board(name)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// Holes returns the named holes.
func Holes(t testing.TB, b *engine.Board, names string) engine.Position {
	t.Helper()
	holes, err := notation.Holes(b, names)
	if err != nil {
		t.Fatal(err)
	}
	return holes
}

// Puzzle returns a puzzle on a built-in board. An empty goal is one peg anywhere.
func Puzzle(t testing.TB, board, pegs, goal string) engine.Puzzle {
	t.Helper()
	b := Board(t, board)
	return engine.Puzzle{Board: b, Pegs: Holes(t, b, pegs), Goal: Holes(t, b, goal)}
}

// Start returns a puzzle with pegs on all but the vacant holes.
func Start(t testing.TB, board, vacant, goal string) engine.Puzzle {
	t.Helper()
	p := Puzzle(t, board, vacant, goal)
	p.Pegs = p.Vacant()
	return p
}

// Game plays the given jumps from a puzzle.
func Game(t testing.TB, p engine.Puzzle, jumps string) engine.Game {
	t.Helper()
	line, err := notation.Line(p.Board, p.Pegs, jumps)
	if err != nil {
		t.Fatal(err)
	}
	return engine.Game{Puzzle: p, Jumps: line}
}

// Central plays the given jumps from the start of the central game.
func Central(t testing.TB, jumps string) engine.Game {
	t.Helper()
	return Game(t, Board(t, "english").UsualPuzzle(), jumps)
}

// RandomGame jumps at random until nothing can jump or only the given number of pegs is left.
func RandomGame(r *rand.Rand, p engine.Puzzle, pegs int) engine.Game {
	g := engine.Game{Puzzle: p}
	for now := p; now.Pegs.Count() > pegs && !now.Stuck(); now = g.Now() {
		legal := now.Legal()
		g = g.Play(legal[r.IntN(len(legal))])
	}
	return g
}

// RandomBoard returns a square or triangular board of up to 20 holes.
func RandomBoard(r *rand.Rand) *engine.Board {
	for {
		var cells []engine.Cell
		for n := range 20 {
			if r.IntN(7) != 0 {
				cells = append(cells, engine.Cell{Column: n % 5, Row: n / 5})
			}
		}
		b, err := engine.NewFlatBoard(engine.Grid(r.IntN(2)), cells, true)
		if err == nil && len(b.Jumps) > 0 {
			b.Name, b.Vacancy = "random", engine.PositionOf(b.Jumps[0].To)
			return b
		}
	}
}

// RandomPuzzle returns a puzzle of at most the given number of pegs, with any
// kind of goal. It is grown backward from its goal and then often disturbed,
// so that both verdicts are common.
func RandomPuzzle(r *rand.Rand, b *engine.Board, pegs int) engine.Puzzle {
	hole := func() engine.Position { return 1 << r.IntN(b.Size()) }
	p := engine.Puzzle{Board: b, Goal: hole()}
	if r.IntN(5) == 0 {
		p.Goal |= hole()
		p.Goal |= hole()
	}
	// An un-jump is a jump among the empty holes.
	empty := engine.Puzzle{Board: b, Pegs: b.All() &^ p.Goal}
	p.Pegs = RandomGame(r, empty, b.Size()-pegs-1).Now().Vacant()
	p = RandomGame(r, p, min(pegs, p.Pegs.Count()-r.IntN(3))).Now()
	if r.IntN(6) == 0 {
		p.Pegs = p.Pegs&^hole() | hole()&p.Goal | p.Pegs&-p.Pegs
	}
	if r.IntN(3) == 0 {
		p.Goal = engine.Anywhere
	}
	if r.IntN(4) == 0 {
		p.Survivor = p.Pegs & hole()
	}
	return p
}
