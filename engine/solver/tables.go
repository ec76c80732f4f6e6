package solver

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
)

// A position is read in chunks of holes, with one table entry for each way to
// fill a chunk. That gives legal jumps, mirror images and totals in a few
// look-ups on a board of any shape.
const (
	chunkHoles = 7
	chunkSize  = 1 << chunkHoles
	chunkMask  = chunkSize - 1
	minChunks  = 5 // every table has this many, so that loops over them can be written out
)

// tabulate fills a table in which an entry is the empty value with one add for
// each of its pegs. It reuses the given table's memory.
func tabulate[T row](table [][chunkSize]T, holes int, empty T, add func(entry *T, h engine.Hole)) [][chunkSize]T {
	if table == nil {
		table = make([][chunkSize]T, max(minChunks, (holes+chunkHoles-1)/chunkHoles))
	}
	table[0][0] = empty
	for c := range table {
		for bit := range min(chunkHoles, holes-c*chunkHoles) {
			for rest := range 1 << bit {
				table[c][1<<bit|rest] = table[c][rest]
				add(&table[c][1<<bit|rest], engine.Hole(c*chunkHoles+bit))
			}
		}
	}
	return table
}

type row interface {
	lanes | shape | lineState
}

// A lineGroup holds up to 64 of a board's lines of three holes. A line has a
// legal jump just when its middle is full and its two ends differ.
type lineGroup [][chunkSize]lineState

// lineState has one bit for each line, set when that hole of the line is full.
type lineState struct{ low, middle, high uint64 }

// lineTables give the legal jumps. Line i has the jumps 2i, from its low end,
// and 2i+1, from its high end.
type lineTables struct {
	jumps  []engine.Jump
	holes  []engine.Position // by line
	groups []lineGroup
}

func newLineTables(b *engine.Board) *lineTables {
	t := &lineTables{}
	for _, j := range b.Jumps {
		if j.From < j.To {
			t.jumps, t.holes = append(t.jumps, j, j.Reversed()), append(t.holes, j.Holes())
		}
	}
	for first := 0; first < len(t.holes); first += 64 {
		var ofHole [engine.MaxHoles]lineState
		for i := range min(64, len(t.holes)-first) {
			j := t.jumps[2*(first+i)]
			ofHole[j.From].low |= 1 << i
			ofHole[j.Over].middle |= 1 << i
			ofHole[j.To].high |= 1 << i
		}
		t.groups = append(t.groups, tabulate(nil, b.Size(), lineState{}, func(s *lineState, h engine.Hole) {
			*s = lineState{s.low | ofHole[h].low, s.middle | ofHole[h].middle, s.high | ofHole[h].high}
		}))
	}
	return t
}

// open returns the lines that have a legal jump.
func (s lineState) open() uint64 { return s.middle & (s.low ^ s.high) }

func (g lineGroup) state(p engine.Position) lineState {
	g5 := (*[minChunks][chunkSize]lineState)(g)
	a, b, c := &g5[0][p&chunkMask], &g5[1][p>>chunkHoles&chunkMask], &g5[2][p>>(2*chunkHoles)&chunkMask]
	d, e := &g5[3][p>>(3*chunkHoles)&chunkMask], &g5[4][p>>(4*chunkHoles)&chunkMask]
	low := a.low | b.low | c.low | d.low | e.low
	middle := a.middle | b.middle | c.middle | d.middle | e.middle
	high := a.high | b.high | c.high | d.high | e.high
	for chunk := minChunks; chunk < len(g); chunk++ {
		s := &g[chunk][p>>(chunk*chunkHoles&63)&chunkMask]
		low, middle, high = low|s.low, middle|s.middle, high|s.high
	}
	return lineState{low, middle, high}
}

func (t *lineTables) appendLegal(legal []engine.Jump, p engine.Position) []engine.Jump {
	for g, group := range t.groups {
		s := group.state(p)
		for open := s.open(); open != 0; open &= open - 1 {
			line := bits.TrailingZeros64(open)
			legal = append(legal, t.jumps[2*(64*g+line)+int(s.high>>line&1)])
		}
	}
	return legal
}
