package solver

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
)

// EndgamePegs is the most pegs for which an Endgame is quick on every board.
const EndgamePegs = 12

const endgameSlotBits = 17

// An Endgame answers a flood of questions about small positions with one goal
// and no survivor. It tries every line and remembers what it met on the way, so
// the positions that follow from one that was asked about cost next to nothing.
// It is not safe for concurrent use.
type Endgame struct {
	lines    *lineTables
	goal     engine.Position
	expanded int
	// A slot holds the latest position that hashed to it. A lost entry costs time and never truth.
	positions [1 << endgameSlotBits]engine.Position
	results   [1 << endgameSlotBits]int8
}

// NewEndgame returns an Endgame for a goal, which may be Anywhere.
func (s *Solver) NewEndgame(goal engine.Position) *Endgame {
	return &Endgame{lines: s.lines(), goal: goal}
}

// Result returns 0 if the pegs can reach the goal, and otherwise the fewest that they can leave.
func (e *Endgame) Result(pegs engine.Position) int {
	slot := hash(pegs) >> (64 - endgameSlotBits)
	if e.positions[slot] == pegs {
		return int(e.results[slot])
	}
	result := pegs.Count()
	if pegs == e.goal || result == 1 && e.goal == engine.Anywhere {
		return 0
	}
	e.expanded++
	for g, group := range e.lines.groups {
		for open := group.state(pegs).open(); open != 0 && result > 0; open &= open - 1 {
			result = min(result, e.Result(pegs^e.lines.holes[64*g+bits.TrailingZeros64(open)]))
		}
	}
	e.positions[slot], e.results[slot] = pegs, int8(result)
	return result
}

// Expanded returns the number of positions searched so far.
func (e *Endgame) Expanded() int { return e.expanded }

// AppendLegal is a quicker Board.Legal for inner loops. The order of the jumps differs.
func (s *Solver) AppendLegal(legal []engine.Jump, pegs engine.Position) []engine.Jump {
	return s.lines().appendLegal(legal, pegs)
}
