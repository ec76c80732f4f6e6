package solver

import (
	"slices"

	"github.com/pegcoach/pegcoach/engine"
)

// A level holds the positions that a search has reached after some number of
// jumps, in one band for each hole that the survivor stands on.
type level []band

type band struct {
	survivor  engine.Position
	positions []engine.Position
	lines     []uint8 // of each position's last jump; nil if every jump must be tried
}

func rootLevel(roots []engine.Puzzle) level {
	var l level
	for _, root := range roots {
		i := slices.IndexFunc(l, func(b band) bool { return b.survivor == root.Survivor })
		if i < 0 {
			i, l = len(l), append(l, band{survivor: root.Survivor})
		}
		l[i].positions = append(l[i].positions, root.Pegs)
	}
	return l
}

func (l level) size() int {
	n := 0
	for _, b := range l {
		n += len(b.positions)
	}
	return n
}

func (l level) pegs() int { return l[0].positions[0].Count() }

func (b band) part(from, to int) band {
	if b.positions = b.positions[from:to]; b.lines != nil {
		b.lines = b.lines[from:to]
	}
	return b
}
