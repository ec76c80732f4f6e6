package solver

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// maxLineGroups covers the most lines that 64 holes can have.
const maxLineGroups = 3

// A lineFilter has a bit set for each line whose jump may be made.
type lineFilter [maxLineGroups]uint64

var everyLine = lineFilter{1<<64 - 1, 1<<64 - 1, 1<<64 - 1}

// An order gives, for the line of the last jump, the lines worth trying next.
//
// Two jumps that share no hole give the same position either way round, so a
// search need only make them in rising order of rank. Nothing is lost: of all
// the last jumps that lead to a position, take one of the highest rank. If the
// jump before it shared no hole and ranked higher, the two could be swapped, and
// that one would be a last jump too. So it is never skipped, provided that the
// level before it was kept whole.
type order [noLine + 1]lineFilter

// noLine stands for the last jump of a position whose every jump must be tried.
const noLine = 255

// newOrder ranks lines so that mirror images tie, since a search that merges
// images may hold a position in any orientation.
func newOrder(lines *lineTables, symmetries []engine.Symmetry) *order {
	rank := slices.Clone(lines.holes)
	for i := range rank {
		rank[i] = engine.Canonical(rank[i], symmetries)
	}
	o := &order{noLine: everyLine}
	for last := range rank {
		for next := range rank {
			if rank[next] >= rank[last] || lines.holes[next]&lines.holes[last] != 0 {
				o[last][next/64] |= 1 << (next % 64)
			}
		}
	}
	return o
}
