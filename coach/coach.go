// Package coach judges games: it critiques jumps, explains losses, gives hints,
// finds undo points and keeps a game in progress. Whatever it says is proved,
// and what is not proved is called undecided. It knows nothing of terminals or disks.
package coach

import (
	"sync"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/solver"
	"github.com/pegcoach/pegcoach/heuristics"
)

// A Coach judges games on one board, and remembers what it has proved. It is
// safe for concurrent use.
type Coach struct {
	Board    *engine.Board
	Solver   *solver.Solver
	Observer *heuristics.Observer

	namedCounts func() []heuristics.Count
	blockMap    func() []engine.Jump
	found       struct { // the counts found for the latest puzzle
		sync.Mutex
		puzzle engine.Puzzle
		counts []heuristics.Count
	}
}

// New returns a coach for a board. It does no work until it is asked something.
func New(b *engine.Board) *Coach {
	return &Coach{
		Board: b, Solver: solver.New(b), Observer: heuristics.NewObserver(b),
		namedCounts: sync.OnceValue(func() []heuristics.Count { return heuristics.NamedCounts(b) }),
		blockMap:    sync.OnceValue(func() []engine.Jump { return loadMap(b) }),
	}
}

// Counts returns the counts that a game from this start is read against: the
// board's named ones or, if it has none, a few found for the puzzle.
func (c *Coach) Counts(start engine.Puzzle) []heuristics.Count {
	if named := c.namedCounts(); len(named) > 0 {
		return named
	}
	c.found.Lock()
	defer c.found.Unlock()
	if c.found.puzzle != start {
		c.found.puzzle, c.found.counts = start, heuristics.FoundCounts(c.Solver.Counts(start))
	}
	return c.found.counts
}
