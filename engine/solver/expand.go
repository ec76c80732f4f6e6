package solver

import (
	"math/bits"
	"slices"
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
	// maxLineGroups covers the most lines that 64 holes can have.
	maxLineGroups = 3
)

// A lineFilter has a bit set for each line whose jumps may be made.
type lineFilter [maxLineGroups]uint64

var everyLine = lineFilter{1<<64 - 1, 1<<64 - 1, 1<<64 - 1}

// An expander makes every jump from a list of positions and collects the
// distinct results. Each worker owns the keys of one half of the hash range,
// so there are no locks, and the result does not depend on timing.
type expander struct {
	lines   *lineTables
	mirror  mirror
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

// share returns the part of a list that a worker takes.
func share(list []engine.Position, w int) []engine.Position {
	return list[len(list)*w/workers : len(list)*(w+1)/workers]
}

func (e *expander) reset(expected int) {
	for w := range e.workers {
		e.workers[w].set.reset(expected / workers)
	}
}

// expand adds the children of at most roundSize parents.
func (e *expander) expand(parents []engine.Position, filter *lineFilter) {
	inParallel(len(parents), func(w int) { e.jump(share(parents, w), filter, &e.workers[w].outbox) })
	inParallel(len(parents), func(w int) {
		for from := range e.workers {
			e.workers[w].set.add(e.workers[from].outbox[w], e.mirror)
		}
	})
}

func (e *expander) size() int { return len(e.workers[0].set.members) + len(e.workers[1].set.members) }

func (e *expander) has(p engine.Position) bool {
	key := e.mirror.key(p)
	return e.workers[hash(key)>>63].set.has(key)
}

// jump is the inner loop of every search. It avoids branches that depend on the
// position, which the processor cannot predict.
func (e *expander) jump(parents []engine.Position, filter *lineFilter, outbox *[workers][]child) {
	var filled [workers]int
	var margins lanes
	var mirrored images
	var children [64]child
	var lineOf [64]uint8
	for _, p := range parents {
		if e.gauge != nil {
			e.gauge.read(p, &margins)
		}
		for g := range e.lines.groups {
			group := &e.lines.groups[g]
			open, high := group.open(p)
			n := uint64(0)
			for open &= filter[g]; open != 0; open &= open - 1 {
				line := bits.TrailingZeros64(open)
				lineOf[n&63] = uint8(group.first + line)
				if e.gauge == nil {
					n++
				} else {
					n += margins.affords(&e.gauge.costs[2*(group.first+line)+int(high>>line&1)])
				}
			}
			for i, line := range lineOf[:n] {
				next := p ^ e.lines.holes[line]
				children[i] = child{next, next}
			}
			for s := range e.mirror {
				set := &e.mirror[s]
				set.images(p, &mirrored)
				for i, line := range lineOf[:n] {
					children[i].key = min(children[i].key, mirrored.leastAfter(&set.ofLine[line]))
				}
			}
			for w := range outbox {
				if filled[w]+64 > len(outbox[w]) {
					outbox[w] = slices.Grow(outbox[w][:filled[w]], filled[w]+64)
					outbox[w] = outbox[w][:cap(outbox[w])]
				}
			}
			for _, c := range children[:n] {
				w := hash(c.key) >> 63
				outbox[w][filled[w]] = c
				filled[w]++
			}
		}
	}
	for w := range outbox {
		outbox[w] = outbox[w][:filled[w]]
	}
}
