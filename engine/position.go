// Package engine holds the rules of peg solitaire: boards, positions, jumps,
// puzzles and games. It knows nothing of search, text formats or screens.
package engine

import (
	"iter"
	"math/bits"
)

// MaxHoles is the size of the largest board: one bit of a Position for each hole.
const MaxHoles = 64

// A Hole is an index into a board's holes, which are numbered row by row from 0.
type Hole uint8

// A Position is a set of holes, usually those that hold a peg.
type Position uint64

// PositionOf returns the set of the given holes.
func PositionOf(holes ...Hole) Position {
	var p Position
	for _, h := range holes {
		p |= 1 << h
	}
	return p
}

// Has reports whether h is in the set.
func (p Position) Has(h Hole) bool { return p>>h&1 != 0 }

// Count returns the number of holes in the set.
func (p Position) Count() int { return bits.OnesCount64(uint64(p)) }

// First returns the lowest hole of a set that is not empty.
func (p Position) First() Hole { return Hole(bits.TrailingZeros64(uint64(p))) }

// Hash scrambles a position for a hash table; its high bits are the best mixed.
// No two positions share a hash.
func (p Position) Hash() uint64 { return uint64(p^p>>29) * 0x9e3779b97f4a7c15 }

// Holes yields the holes of the set in board order.
func (p Position) Holes() iter.Seq[Hole] {
	return func(yield func(Hole) bool) {
		for rest := p; rest != 0 && yield(rest.First()); rest &= rest - 1 {
		}
	}
}

// Allows reports whether j is legal here.
func (p Position) Allows(j Jump) bool { return p&j.Holes() == 1<<j.From|1<<j.Over }

// After returns the position once the given legal jumps have been made.
// Making a jump a second time takes it back.
func (p Position) After(line ...Jump) Position {
	for _, j := range line {
		p ^= j.Holes()
	}
	return p
}

// A Jump takes the peg on From to To and removes the peg on Over.
type Jump struct{ From, Over, To Hole }

// Holes returns the three holes that the jump changes.
func (j Jump) Holes() Position { return 1<<j.From | 1<<j.Over | 1<<j.To }

// Reversed returns the jump along the same holes in the other direction.
func (j Jump) Reversed() Jump { return Jump{From: j.To, Over: j.Over, To: j.From} }

// Jumpers returns the holes from which the given jumps start.
func Jumpers(jumps []Jump) Position {
	var holes Position
	for _, j := range jumps {
		holes |= 1 << j.From
	}
	return holes
}

// Moves splits a line into moves: runs of consecutive jumps by one peg.
func Moves(line []Jump) [][]Jump {
	var moves [][]Jump
	start := 0
	for i := range line {
		if i+1 == len(line) || line[i+1].From != line[i].To {
			moves = append(moves, line[start:i+1])
			start = i + 1
		}
	}
	return moves
}
