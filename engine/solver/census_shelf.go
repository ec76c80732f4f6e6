package solver

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
)

// A shelf holds the bundles of one height and one place of the survivor.
// Only a few shelves are in use at a time, so they stay in the cache.
type shelf struct {
	slots   []slot // an open hash table
	pages   []*page
	size    int
	winning [workers][]indexSet // by place, as each worker of the backward pass finds them
}

type slot struct {
	base  engine.Position
	place int // counted from 1; 0 is a free slot
}

// Bundles lie in pages so that they never move, and so that pages can be reused.
type page [pageSize]bundle

const (
	pageSize  = 64
	pageBytes = pageSize * (8 + 2*64 + 48) // base, reachable and winning indexes, slots
)

// A stock supplies one worker with pages.
type stock struct {
	fresh []page
	spare []*page
	pages int // handed out so far
}

func (s *stock) take() *page {
	if len(s.spare) == 0 {
		if len(s.fresh) == 0 {
			s.fresh = allocate[page](min(4+8*s.pages, 2048))
		}
		first := &s.fresh[0]
		s.fresh, s.pages = s.fresh[1:], s.pages+1
		return first
	}
	last := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	*last = page{}
	return last
}

func (s *shelf) bundle(place int) *bundle { return &s.pages[place/pageSize][uint(place)%pageSize] }

func (s *shelf) firstSlot(base engine.Position) uint64 {
	return slotOf(base, bits.LeadingZeros64(uint64(len(s.slots)-1)))
}

// touchSlot brings a base's slot into the cache.
func (s *shelf) touchSlot(base engine.Position) int {
	if s.size == 0 {
		return 0
	}
	return s.slots[s.firstSlot(base)].place
}

func (s *shelf) find(base engine.Position) *slot {
	for i := s.firstSlot(base); ; i = (i + 1) & uint64(len(s.slots)-1) {
		if found := &s.slots[i]; found.base == base || found.place == 0 {
			return found
		}
	}
}

// reachableOf returns the reachable indexes of a base, and adds its bundle if it is new.
func (s *shelf) reachableOf(base engine.Position, from *stock) *indexSet {
	if 3*s.size >= 2*len(s.slots) {
		old := s.slots
		s.slots = make([]slot, max(pageSize, 2*len(old)))
		for _, moved := range old {
			if moved.place != 0 {
				*s.find(moved.base) = moved
			}
		}
	}
	found := s.find(base)
	if found.place == 0 {
		if s.size%pageSize == 0 {
			s.pages = append(s.pages, from.take())
		}
		s.bundle(s.size).base = base
		s.size++
		*found = slot{base, s.size}
	}
	return &s.bundle(found.place - 1).indexes
}

// winningOf returns the winning indexes that a worker has for a base, or nil if it is not reachable.
func (s *shelf) winningOf(worker int, base engine.Position) *indexSet {
	if s.size == 0 {
		return nil
	}
	place := s.find(base).place
	if place == 0 {
		return nil
	}
	if s.winning[worker] == nil {
		s.winning[worker] = make([]indexSet, s.size)
	}
	return &s.winning[worker][place-1]
}
