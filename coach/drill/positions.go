package drill

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
)

// A positionMap is an open hash table. A Go map would take most of a drill's time.
// The empty board, which no game reaches, marks a free slot.
type positionMap[V any] struct {
	slots []positionSlot[V]
	size  int
}

type positionSlot[V any] struct {
	pegs  engine.Position
	value V
}

func newPositionMap[V any](room int) *positionMap[V] {
	return &positionMap[V]{slots: make([]positionSlot[V], 2<<bits.Len(uint(room)))}
}

func (m *positionMap[V]) slot(pegs engine.Position) *positionSlot[V] {
	for i := int(pegs.Hash() >> 36); ; i++ {
		if slot := &m.slots[i&(len(m.slots)-1)]; slot.pegs == pegs || slot.pegs == 0 {
			return slot
		}
	}
}

func (m *positionMap[V]) get(pegs engine.Position) (value V, ok bool) {
	slot := m.slot(pegs)
	return slot.value, slot.pegs != 0
}

// add takes a position that is not in the map.
func (m *positionMap[V]) add(pegs engine.Position, value V) {
	*m.slot(pegs) = positionSlot[V]{pegs, value}
	if m.size++; 3*m.size > 2*len(m.slots) {
		old := m.slots
		m.slots = make([]positionSlot[V], 4*len(old))
		for _, slot := range old {
			if slot.pegs != 0 {
				*m.slot(slot.pegs) = slot
			}
		}
	}
}

func (m *positionMap[V]) clear() {
	clear(m.slots)
	m.size = 0
}
