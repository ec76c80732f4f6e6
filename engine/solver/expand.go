package solver

import (
	"math/bits"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// roundSize bounds the parents whose children wait in buffers, and the time
// between two looks at the clock.
const roundSize = 2048

// An expander makes every jump from a list of positions and collects the
// distinct results. Each worker owns the keys of one half of the hash range,
// so there are no locks, and the result does not depend on timing.
type expander struct {
	lines   *lineTables
	mirror  *mirror
	gauge   *gauge // nil prunes nothing
	workers [workers]worker
	partner partner
}

type worker struct {
	outbox [workers][]child // by the worker that owns the key
	posted [workers]int
	set    positionSet
	_      [64]byte // keeps the workers off each other's cache lines
}

func (e *expander) reset(expected int) {
	for w := range e.workers {
		e.workers[w].set.reset(expected / workers)
	}
}

// expand collects the children of at most roundSize parents.
func (e *expander) expand(parents band, filter *lineFilter) {
	e.partner.split(len(parents.positions), func(w int) {
		e.workers[w].posted = [workers]int{}
		e.jump(parents.part(shareOf(len(parents.positions), w)), filter, &e.workers[w])
	})
	e.partner.split(len(parents.positions), func(w int) {
		for i := range e.workers {
			from := &e.workers[i]
			e.workers[w].set.add(from.outbox[w][:from.posted[w]], e.mirror)
		}
	})
}

func (e *expander) size() int { return len(e.workers[0].set.members) + len(e.workers[1].set.members) }

func (e *expander) appendPositions(list []engine.Position) []engine.Position {
	return append(append(list, e.workers[0].set.members...), e.workers[1].set.members...)
}

func (e *expander) lastLines() []uint8 {
	return slices.Concat(e.workers[0].set.lines, e.workers[1].set.lines)
}

// jump is the inner loop of every search.
func (e *expander) jump(parents band, filter *lineFilter, w *worker) {
	lines, gauge, mirror := e.lines, e.gauge, e.mirror
	var batch [256]child
	var images lanes
	n := 0
	for i, p := range parents.positions {
		worthTrying := &mirror.order[noLine]
		if parents.lines != nil {
			worthTrying = &mirror.order[parents.lines[i]]
		}
		for g, group := range lines.groups {
			state := group.state(p)
			open := state.open() & filter[g] & worthTrying[g]
			if gauge != nil && open != 0 {
				open = gauge.affordable(p, g, open, state.high)
			}
			if n > len(batch)-64 {
				w.post(batch[:n])
				n = 0
			}
			first := n
			for ; open != 0; open, n = open&(open-1), n+1 {
				line := 64*g + bits.TrailingZeros64(open)
				c, next := &batch[uint8(n)], p^lines.holes[line]
				c.key, c.pegs, c.line = next, next, uint8(line)
			}
			for s := range mirror.sets {
				set := &mirror.sets[s]
				set.table.sum(p, &images)
				for k := first; k < n; k++ {
					c := &batch[uint8(k)]
					c.key = min(c.key, images.leastAfter(&set.ofLine[c.line]))
				}
			}
		}
	}
	w.post(batch[:n])
}

// post puts each child in the outbox of the worker that owns its key. Choosing
// by arithmetic avoids a branch that the processor cannot predict.
func (w *worker) post(children []child) {
	for owner, box := range w.outbox {
		if need := w.posted[owner] + len(children); need > len(box) {
			w.outbox[owner] = append(box, make([]child, max(need, 3*len(box)))...)
		}
	}
	n0, n1 := w.posted[0], w.posted[1]
	for i := range children {
		owner := int(children[i].key.Hash() >> 63)
		w.outbox[owner][n0+(n1-n0)*owner] = children[i]
		n0, n1 = n0+1-owner, n1+owner
	}
	w.posted = [workers]int{n0, n1}
}
