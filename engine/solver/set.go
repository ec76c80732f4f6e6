package solver

import (
	"math/bits"
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A child is a position with the key that it shares with its mirror images.
type child struct{ key, pegs engine.Position }

func hash(key engine.Position) uint64 { return uint64(key^key>>29) * 0x9e3779b97f4a7c15 }

// A positionSet collects one position for each key, in order of arrival. It is
// an open hash table, since Go's map takes several times as long.
type positionSet struct {
	keys    []engine.Position // 0 is a free slot: no jump leaves an empty board
	shift   int
	members []engine.Position
	touched engine.Position
}

// reset empties the set and sizes it for the expected number of members.
func (s *positionSet) reset(expected int) {
	s.members = s.members[:0]
	s.emptyTable(expected)
}

func (s *positionSet) emptyTable(expected int) {
	size := bits.Len(uint(2*expected + 32))
	if s.shift = 64 - size; cap(s.keys) < 1<<size {
		s.keys = allocate(1 << size)
		return
	}
	s.keys = s.keys[:1<<size]
	clear(s.keys)
}

// The top bit of a hash picks the worker, so slots use the bits below it.
func (s *positionSet) slot(key engine.Position) uint64 { return hash(key) << 1 >> (s.shift & 63) }

// find returns the slot that holds key, or the free one where it belongs.
func (s *positionSet) find(key engine.Position) uint64 {
	i := s.slot(key)
	for s.keys[i] != key && s.keys[i] != 0 {
		i = (i + 1) & uint64(len(s.keys)-1)
	}
	return i
}

func (s *positionSet) has(key engine.Position) bool { return s.keys[s.find(key)] != 0 }

func (s *positionSet) add(children []child, m mirror) {
	const batch = 64
	for some := range slices.Chunk(children, batch) {
		n := len(s.members)
		if 4*(n+batch) > 3*len(s.keys) {
			s.grow(n+batch, m)
		}
		if cap(s.members) < n+batch {
			s.members = append(allocate(max(2*n, len(s.keys)*3/4))[:0], s.members...)
		}
		// Loading the slots first lets their cache misses overlap.
		var touched engine.Position
		for _, c := range some {
			touched |= s.keys[s.slot(c.key)]
		}
		s.touched = touched
		keys, members, mask := s.keys, s.members[:n+batch], uint64(len(s.keys)-1)
		for _, c := range some {
			i := s.slot(c.key)
			old := keys[i]
			// One test for "taken by another key", so that new and known keys share a branch.
			for min(old, old^c.key) != 0 {
				i = (i + 1) & mask
				old = keys[i]
			}
			keys[i], members[n] = c.key, c.pegs
			if old == 0 {
				n++
			}
		}
		s.members = members[:n]
	}
}

func (s *positionSet) grow(expected int, m mirror) {
	s.emptyTable(expected)
	for _, p := range s.members {
		key := m.key(p)
		s.keys[s.find(key)] = key
	}
}

func allocate(n int) []engine.Position { return make([]engine.Position, n) }
