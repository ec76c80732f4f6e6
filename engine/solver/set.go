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
	size := bits.Len(uint(3*expected/2 + 2*batchSize))
	if size < 16 {
		size++ // while the table stays in the cache, fewer collisions are free
	}
	if s.shift = 64 - size; cap(s.keys) < 1<<size {
		s.keys = allocate[engine.Position](roomFor(1 << size))[:1<<size]
		return
	}
	s.keys = s.keys[:1<<size]
	clear(s.keys)
}

// roomFor takes few steps of size, since a table that is outgrown stays in memory
// for a while, and room that is never touched costs nothing.
func roomFor(slots int) int {
	for _, room := range []int{1 << 10, 1 << 13, 1 << 16, 1 << 20} {
		if slots <= room {
			return room
		}
	}
	return slots
}

// The top bit of a hash picks the worker, so slots use the bits below it.
func slotOf(key engine.Position, shift int) uint64 { return key.Hash() << 1 >> (shift & 63) }

// find returns the first slot from i on that holds key, or the free one where it belongs.
func find(keys []engine.Position, i uint64, key engine.Position) uint64 {
	// One test for "taken by another key", so that new and known keys share a branch.
	for min(keys[i], keys[i]^key) != 0 {
		i = (i + 1) & uint64(len(keys)-1)
	}
	return i
}

func (s *positionSet) slot(key engine.Position) uint64 {
	return find(s.keys, slotOf(key, s.shift), key)
}

func (s *positionSet) has(key engine.Position) bool { return s.keys[s.slot(key)] != 0 }

func (s *positionSet) add(children []child, m *mirror) {
	var slots [batchSize]uint32
	var fresh [batchSize]uint8
	for len(children) > 0 {
		batch := children[:min(len(children), batchSize)]
		children = children[len(batch):]
		s.makeRoom(len(s.members)+batchSize, m)
		s.touched = touch(s.keys, s.shift, batch, &slots)
		n := insert(s.keys, batch, &slots, &fresh)
		known := len(s.members)
		s.members, s.lines = s.members[:known+n], s.lines[:known+n]
		members, lines := s.members[known:][:n], s.lines[known:][:n]
		for i, c := range fresh[:n] {
			members[i], lines[i] = batch[c].pegs, batch[c].line
		}
	}
}

// The steps of add are separate functions so that each fits in registers.

//go:noinline
func touch(keys []engine.Position, shift int, batch []child, slots *[batchSize]uint32) (touched engine.Position) {
	for i := range batch {
		slot := slotOf(batch[i].key, shift)
		slots[i%batchSize] = uint32(slot)
		touched |= keys[slot]
	}
	return touched
}

//go:noinline
func insert(keys []engine.Position, batch []child, slots *[batchSize]uint32, fresh *[batchSize]uint8) (n int) {
	for i := range batch {
		key := batch[i].key
		slot := &keys[find(keys, uint64(slots[i%batchSize]), key)]
		fresh[n&(batchSize-1)] = uint8(i)
		n += one(*slot == 0)
		*slot = key
	}
	return n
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
			s.keys[s.slot(key)] = key
		}
	}
	if cap(s.members) < members {
		room := max(members, cap(s.keys)*3/4)
		s.members, s.lines = append(allocate[engine.Position](room)[:0], s.members...), append(make([]uint8, 0, room), s.lines...)
	}
}
