package solver

import (
	"errors"
	"sync/atomic"

	"github.com/pegcoach/pegcoach/engine"
)

// ErrOutOfMemory says that a search would outgrow the solver's memory.
var ErrOutOfMemory = errors.New("the search needs more than the 512 MiB of memory that it may use")

// maxHeld is the most bytes that all searches together hold. It leaves room
// under 512 MiB for a table that is being replaced, and for the rest of the app.
const maxHeld = 300 << 20

var held atomic.Int64

// An arena stores the levels of a search in blocks that the next search reuses.
// Fresh memory costs a page fault, which is dearer than filling the page.
type arena struct {
	blocks [][]engine.Position
	cursor
	charged int64   // this search's part of held
	growth  float64 // children for each parent, at the last level
}

// A cursor is the block being filled and how much of it is used. Restoring an
// earlier cursor frees what was stored since.
type cursor struct{ current, used int }

func (a *arena) reset() { a.cursor, a.growth = cursor{}, 6 }

func (a *arena) store(n int) []engine.Position {
	for ; a.current < len(a.blocks); a.current, a.used = a.current+1, 0 {
		if block := a.blocks[a.current]; a.used+n <= len(block) {
			a.used += n
			return block[a.used-n : a.used : a.used]
		}
	}
	a.blocks = append(a.blocks, allocate[engine.Position](max(n, 1024<<min(len(a.blocks), 10))))
	return a.store(n)
}

func (a *arena) expectedChildren(parents int) int {
	return min(int(float64(parents)*min(0.8*a.growth, 8)), 4<<20-64)
}

// account charges the search for what it holds, and reports whether all searches still fit.
func (s *search) account() bool {
	positions := 0
	for _, block := range s.blocks {
		positions += len(block)
	}
	for w := range s.expander.workers {
		set := &s.expander.workers[w].set
		positions += cap(set.keys) + 2*len(set.members)
	}
	change := int64(8*positions) - s.charged
	s.charged += change
	return held.Add(change) <= maxHeld
}

// release gives back what account charged.
func (s *search) release() {
	held.Add(-s.charged)
	s.charged = 0
}
