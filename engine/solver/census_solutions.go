package solver

import (
	"context"
	"math/big"

	"github.com/pegcoach/pegcoach/engine"
)

// A flow is how play arrives at a position and its images.
type flow struct {
	lines  big.Int
	chance float64
}

// A flowTable holds the winnable positions of one level with the survivor in one place.
type flowTable struct {
	positionSet
	flows []flow // by slot
}

func newFlowTable(positions []engine.Position) *flowTable {
	t := &flowTable{}
	t.reset(len(positions))
	for _, p := range positions {
		t.keys[t.slot(p)] = p
	}
	t.flows = make([]flow, len(t.keys))
	return t
}

// countSolutions pushes the number of lines, and the chance of random play,
// down the winnable positions: no win passes through any other.
func (c *census) countSolutions(ctx context.Context) (*big.Int, float64, error) {
	levels, err := c.winningLevels()
	if err != nil {
		return nil, 0, err
	}
	var total flow
	var tables []*flowTable // by the survivor's place
	for pegs := c.puzzle.Pegs.Count(); pegs >= c.puzzle.GoalPegs() && levels[pegs] != nil; pegs-- {
		if err := ctx.Err(); err != nil {
			return nil, 0, err
		}
		var next []*flowTable
		for _, positions := range levels[pegs] {
			next = append(next, newFlowTable(positions))
		}
		if tables == nil {
			start := next[c.shelfAt(0, c.puzzle.Survivor)]
			start.flows[start.slot(c.puzzle.Pegs)] = flow{*big.NewInt(1), 1}
		}
		for place, t := range tables {
			c.pushFlows(t, c.places[place], next)
		}
		tables = next
		c.stepDone()
	}
	for _, t := range tables {
		for i := range t.flows {
			total.add(&t.flows[i], 1)
		}
	}
	return &total.lines, total.chance, nil
}

func (c *census) pushFlows(from *flowTable, survivor engine.Position, to []*flowTable) {
	var legal []engine.Jump
	for i, pegs := range from.keys {
		legal = c.lines.appendLegal(legal[:0], pegs)
		for _, j := range legal {
			if after := (engine.Puzzle{Pegs: pegs, Survivor: survivor}).After(j); !after.SurvivorTaken {
				s := c.least(stateOf(after))
				if t := to[c.shelfAt(0, s.survivor)]; t.has(s.pegs) {
					t.flows[t.slot(s.pegs)].add(&from.flows[i], len(legal))
				}
			}
		}
	}
}

// add takes in a flow by one of the given number of jumps.
func (f *flow) add(from *flow, jumps int) {
	f.lines.Add(&f.lines, &from.lines)
	f.chance += from.chance / float64(jumps)
}

// winningLevels unpacks the winnable positions, by their pegs and the survivor's place.
func (c *census) winningLevels() (levels [engine.MaxHoles + 1][][]engine.Position, err error) {
	const bytesEach = 64 // with its share of the flows of the widest level
	var positions []engine.Position
	total := 0
	for at, s := range c.shelves[0] {
		for place, indexes := range s.winning[0] {
			positions = c.fringe.appendPositions(positions[:0], &bundle{s.bundle(place).base, indexes})
			if total += len(positions); total*bytesEach > maxHeld {
				return levels, ErrOutOfMemory
			}
			for _, p := range positions {
				if levels[p.Count()] == nil {
					levels[p.Count()] = make([][]engine.Position, len(c.places))
				}
				least := c.least(state{p, c.places[at%len(c.places)]})
				list := &levels[p.Count()][c.shelfAt(0, least.survivor)]
				*list = append(*list, least.pegs)
			}
		}
		c.shelves[0][at] = shelf{}
	}
	return levels, nil
}

// least returns the image that stands for all the images of a state.
func (c *census) least(s state) state {
	least := state{c.mirror.key(s.pegs), 1<<64 - 1}
	if s.survivor == 0 {
		return state{pegs: least.pegs}
	}
	for _, symmetry := range c.symmetries {
		if symmetry.Position(s.pegs) == least.pegs {
			least.survivor = min(least.survivor, symmetry.Position(s.survivor))
		}
	}
	return least
}
