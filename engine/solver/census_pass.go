package solver

import (
	"context"

	"github.com/pegcoach/pegcoach/engine"
)

const (
	bundlesPerRound = 1024
	maxSymmetries   = 48
)

// A pass goes once through the shelves. Forward from the start it finds the
// reachable positions; backward from the goal, those of them that can be won.
type pass struct {
	*census
	backward bool
	counting bool
	// byHalves is set when a reversible game's winnable positions are only counted:
	// the lower shelves then mirror the upper ones.
	byHalves bool
	jumps    []bundleJump // in the order of lineTables.jumps
	inside   []*bundleJump
	repeats  int // rounds of the jumps inside the fringe that make all their combinations
	hands    [workers]hand
}

// A hand is one worker's part of a pass.
type hand struct {
	worker  int
	found   [batchSize]finding
	nFound  int
	touched int
	images  [maxSymmetries / 8]lanes // of the bundle's base
	turned  [maxSymmetries]bundle
	counts  [engine.MaxHoles + 1]int // positions up to symmetry, by pegs
	byPegs  map[engine.Position][]indexSet
	stock
	_ [64]byte
}

type finding struct {
	bundle
	shelf int
	into  *indexSet
}

func (c *census) newPass(backward, counting bool) *pass {
	p := &pass{census: c, backward: backward, counting: counting, repeats: 1, jumps: make([]bundleJump, len(c.lines.jumps))}
	p.byHalves, p.hands[1].worker = backward && counting && c.reversible, 1
	var used engine.Position
	for i, j := range c.lines.jumps {
		if p.jumps[i] = c.fringe.newJump(j, backward); c.fringe.holes.Has(j.Over) {
			p.inside = append(p.inside, &p.jumps[i])
			if i%2 == 0 && used&j.Holes() != 0 {
				p.repeats = c.fringe.holes.Count()
			}
			used |= j.Holes()
		}
	}
	return p
}

// run spreads the given puzzles through the shelves, and counts what it finds by pegs.
func (p *pass) run(ctx context.Context, seeds []engine.Puzzle) (counts [engine.MaxHoles + 1]int, err error) {
	for _, seed := range seeds {
		b := p.fringe.only(seed.Pegs)
		if height := p.fringe.height.Total(seed.Pegs); height < p.heights {
			p.hands[0].found[0], p.hands[0].nFound = finding{bundle: b, shelf: p.shelfAt(height, seed.Survivor)}, 1
			p.shelve(&p.hands[0])
		}
	}
	for step := range p.heights {
		height := p.heights - 1 - step
		if p.backward {
			height = step
		}
		for _, survivor := range p.places {
			if err := p.spreadShelf(ctx, height, survivor); err != nil {
				return counts, err
			}
		}
		p.stepDone()
	}
	for pegs := range counts {
		counts[pegs] = p.hands[0].counts[pegs] + p.hands[1].counts[pegs]
	}
	return counts, nil
}

// spreadShelf visits the bundles of one shelf. The workers gather what they find
// apart, since passing it between cores costs more than finding it, and their
// findings are merged only now.
func (p *pass) spreadShelf(ctx context.Context, height int, survivor engine.Position) error {
	at := p.shelfAt(height, survivor)
	s, other := &p.shelves[0][at], &p.shelves[1][at]
	for i := range other.size {
		b := other.bundle(i)
		s.reachableOf(b.base, &p.hands[1].stock).include(&b.indexes)
	}
	p.hands[1].spare = append(p.hands[1].spare, other.pages...)
	*other = shelf{}
	if p.backward && !p.readyBackward(s, height) {
		return nil
	}
	for from := 0; from < s.size; from += bundlesPerRound {
		if err := ctx.Err(); err != nil {
			return err
		}
		if (p.hands[0].pages+p.hands[1].pages)*pageBytes > maxHeld {
			return ErrOutOfMemory
		}
		n := min(bundlesPerRound, s.size-from)
		p.partner.split(16*n, func(w int) { // a bundle is about as much work as 16 positions
			for i, end := shareOf(n, w); i < end; i++ {
				p.visit(&p.hands[w], s, from+i, height, survivor)
			}
			p.shelve(&p.hands[w])
		})
	}
	if s.winning[1] = nil; p.backward && p.counting {
		s.winning[0] = nil // only the count was wanted
	}
	return nil
}

// readyBackward gives a shelf its first list of winning indexes if it needs one,
// and reports whether there is anything on it to visit.
func (p *pass) readyBackward(s *shelf, height int) bool {
	switch {
	case p.byHalves:
		return 2*height >= p.fullHeight
	case s.winning[0] != nil:
	case p.reversible:
		s.winning[0] = make([]indexSet, s.size)
	default:
		s.winning[0], s.winning[1] = s.winning[1], nil
	}
	return s.winning[0] != nil
}

// shelve puts away what a worker has found. Each step is done for all bundles
// before the next, so that their cache misses overlap.
func (p *pass) shelve(h *hand) {
	shelves := p.shelves[h.worker]
	if p.backward {
		shelves = p.shelves[0]
	}
	found := h.found[:h.nFound]
	for i := range found {
		h.touched += shelves[found[i].shelf].touchSlot(found[i].base)
	}
	for i := range found {
		if s := &shelves[found[i].shelf]; p.backward {
			found[i].into = s.winningOf(h.worker, found[i].base)
		} else {
			found[i].into = s.reachableOf(found[i].base, &h.stock)
		}
	}
	for i := range found {
		if found[i].into != nil {
			found[i].into.include(&found[i].indexes)
		}
	}
	h.nFound = 0
}
