package solver

import (
	"math/bits"
	"sync"

	"github.com/pegcoach/pegcoach/engine"
)

const (
	workers = 2
	// parallelFrom is the fewest positions that repay waking a second core.
	parallelFrom = 1500
	// roundSize bounds the parents whose children wait in buffers, and the time
	// between two looks at the clock.
	roundSize = 8192
)

// An expander makes every jump from a list of positions and collects the
// distinct results. Each worker owns the keys of one half of the hash range,
// so there are no locks, and the result does not depend on timing.
type expander struct {
	lines   *lineTables
	mirror  *mirror
	gauge   *gauge // nil prunes nothing
	workers [workers]worker
}

type worker struct {
	outbox [workers][]child // by the worker that owns the key
	set    positionSet
	_      [64]byte // keeps the workers off each other's cache lines
}

// inParallel calls work for each worker, at the same time if the job is large enough.
func inParallel(positions int, work func(w int)) {
	if positions < parallelFrom {
		work(0)
		work(1)
		return
	}
	var other sync.WaitGroup
	other.Go(func() { work(1) })
	work(0)
	other.Wait()
}

func (e *expander) reset(expected int) {
	for w := range e.workers {
		e.workers[w].set.reset(expected / workers)
	}
}

// expand adds the children of at most roundSize parents.
func (e *expander) expand(parents band, filter *lineFilter) {
	inParallel(len(parents.positions), func(w int) {
		outbox := &e.workers[w].outbox
		outbox[0], outbox[1] = outbox[0][:0], outbox[1][:0]
		var batch [256]child
		for rest := parents.share(w); len(rest.positions) > 0; {
			children, done := e.jump(rest, filter, &batch)
			e.post(batch[:children], outbox)
			rest = rest.part(done, len(rest.positions))
		}
	})
	inParallel(len(parents.positions), func(w int) {
		for from := range e.workers {
			e.workers[w].set.add(e.workers[from].outbox[w], e.mirror)
		}
	})
}

func (e *expander) size() int { return len(e.workers[0].set.members) + len(e.workers[1].set.members) }

func (e *expander) appendPositions(list []engine.Position) []engine.Position {
	return append(append(list, e.workers[0].set.members...), e.workers[1].set.members...)
}

// jump is the inner loop of every search. It fills part of a batch, and returns
// how many children it made from how many parents.
func (e *expander) jump(parents band, filter *lineFilter, batch *[256]child) (children, done int) {
	lines, gauge, order := e.lines, e.gauge, e.mirror.order
	var margins lanes
	for ; done < len(parents.positions) && children+len(lines.holes) < len(batch); done++ {
		p, worthTrying := parents.positions[done], &order[noLine]
		if parents.lines != nil {
			worthTrying = &order[parents.lines[done]]
		}
		if gauge != nil {
			gauge.read(p, &margins)
		}
		for g := range lines.groups {
			open, high := lines.groups[g].open(p)
			for open &= filter[g] & worthTrying[g]; open != 0; open &= open - 1 {
				bit := bits.TrailingZeros64(open)
				line := 64*g + bit
				c := &batch[uint8(children)]
				c.pegs, c.line = p^lines.holes[line], uint8(line)
				if gauge == nil {
					children++
				} else {
					children += one(margins.affords(&gauge.costs[2*line+int(high>>(bit&63)&1)]))
				}
			}
		}
	}
	return children, done
}

// post gives each child its key and puts it in its owner's outbox. Writing it to
// both and keeping it in one avoids a branch that the processor cannot predict.
func (e *expander) post(children []child, outbox *[workers][]child) {
	n0, n1 := len(outbox[0]), len(outbox[1])
	first, second := append(outbox[0], children...), append(outbox[1], children...)
	mirrored := len(e.mirror.tables) > 0
	for _, c := range children {
		if c.key = c.pegs; mirrored {
			c.key = e.mirror.key(c.pegs)
		}
		owner := int(hash(c.key) >> 63)
		first[n0], second[n1] = c, c
		n0, n1 = n0+1-owner, n1+owner
	}
	outbox[0], outbox[1] = first[:n0], second[:n1]
}
