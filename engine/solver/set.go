package solver

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
)

// A child is a position, the key that it shares with its mirror images, and the
// line of the jump that led to it.
type child struct {
	key, pegs engine.Position
	line      uint8
}

func hash(key engine.Position) uint64 { return uint64(key^key>>29) * 0x9e3779b97f4a7c15 }

// batchSize is the number of slots that are loaded before any is used, so that
// their cache misses overlap.
const batchSize = 64

// A positionSet collects one position for each key, in order of arrival. It is
// an open hash table, since Go's map takes several times as long.
type positionSet struct {
	keys    []engine.Position // 0 is a free slot: no jump leaves an empty board
	shift   int
	members []engine.Position
	lines   []uint8         // by member
	touched engine.Position // keeps the compiler from dropping the early loads
}

// reset empties the set and sizes it for the expected number of members.
func (s *positionSet) reset(expected int) {
	s.members, s.lines = s.members[:0], s.lines[:0]
	s.emptyTable(expected)
}

func (s *positionSet) emptyTable(expected int) {
	size := bits.Len(uint(2*expected + 2*batchSize))
	if s.shift = 64 - size; cap(s.keys) < 1<<size {
		s.keys = allocate(1 << size)
		return
	}
	s.keys = s.keys[:1<<size]
	clear(s.keys)
}

// The top bit of a hash picks the worker, so slots use the bits below it.
func slotOf(key engine.Position, shift int) uint64 { return hash(key) << 1 >> (shift & 63) }

// find returns the slot that holds key, or the free one where it belongs.
func find(keys []engine.Position, shift int, key engine.Position) uint64 {
	i := slotOf(key, shift)
	// One test for "taken by another key", so that new and known keys share a branch.
	for min(keys[i], keys[i]^key) != 0 {
		i = (i + 1) & uint64(len(keys)-1)
	}
	return i
}

func (s *positionSet) has(key engine.Position) bool { return s.keys[find(s.keys, s.shift, key)] != 0 }

func (s *positionSet) add(children []child, m *mirror) {
	for len(children) > 0 {
		batch := children[:min(len(children), batchSize)]
		children = children[len(batch):]
		n := len(s.members)
		s.makeRoom(n+batchSize, m)
		keys, shift, members, lines := s.keys, s.shift, s.members[:n+batchSize], s.lines[:n+batchSize]
		var touched engine.Position
		for i := range batch {
			touched |= keys[slotOf(batch[i].key, shift)]
		}
		for i := range batch {
			c := &batch[i]
			slot := find(keys, shift, c.key)
			members[n], lines[n] = c.pegs, c.line
			n += one(keys[slot] == 0)
			keys[slot] = c.key
		}
		s.members, s.lines, s.touched = members[:n], lines[:n], touched
	}
}

// one turns a condition into a number without a branch.
func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (s *positionSet) makeRoom(members int, m *mirror) {
	if 4*members > 3*len(s.keys) {
		s.emptyTable(members)
		for _, p := range s.members {
			key := m.key(p)
			s.keys[find(s.keys, s.shift, key)] = key
		}
	}
	if cap(s.members) < members {
		room := len(s.keys) * 3 / 4
		s.members, s.lines = append(allocate(room)[:0], s.members...), append(make([]uint8, 0, room), s.lines...)
	}
}
