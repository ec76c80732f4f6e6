package solver

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
)

// EndgamePegs is the most pegs for which an Endgame is quick on every board.
const EndgamePegs = 14

const endgameSlotBits = 17

// An Endgame answers a flood of questions about small positions with one goal
// and no survivor. It tries every line and remembers what it met on the way, so
// the positions that follow from one that was asked about cost next to nothing.
// It is not safe for concurrent use.
type Endgame struct {
	lines    *lineTables
	goal     engine.Position
	expanded int
	// A slot holds the latest position whose hash starts with the slot's number:
	// the rest of that hash, which no other position shares, and then its result plus one.
	slots [1 << endgameSlotBits]uint64
}

// NewEndgame returns an Endgame for a goal, which may be Anywhere.
func (s *Solver) NewEndgame(goal engine.Position) *Endgame {
	return &Endgame{lines: s.lines(), goal: goal}
}

// Result returns 0 if the pegs can reach the goal, and otherwise the fewest that they can leave.
func (e *Endgame) Result(pegs engine.Position) int {
	result := pegs.Count()
	if pegs == e.goal || result == 1 && e.goal == engine.Anywhere {
		return 0
	}
	h := pegs.Hash()
	slot, rest := &e.slots[h>>(64-endgameSlotBits)], h<<endgameSlotBits
	if known := *slot - rest - 1; known <= engine.MaxHoles {
		return int(known)
	}
	e.expanded++
	stuck := result
	for g, group := range e.lines.groups {
		for open := group.state(pegs).open(); open != 0 && result > 0; open &= open - 1 {
			result = min(result, e.Result(pegs^e.lines.holes[64*g+bits.TrailingZeros64(open)]))
		}
	}
	if result < stuck {
		*slot = rest + uint64(result) + 1
	}
	return result
}

// Expanded returns the number of positions searched so far.
func (e *Endgame) Expanded() int { return e.expanded }

// AppendLegal is a quicker Board.Legal for inner loops. The order of the jumps differs.
func (s *Solver) AppendLegal(legal []engine.Jump, pegs engine.Position) []engine.Jump {
	return s.lines().appendLegal(legal, pegs)
}
