package solver

import (
	"math/bits"

	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// Resource counts are read side by side, one to a byte. A byte holds 128 plus
// the count's margin, so its top bit is set just while the margin is not negative.
const (
	laneCount = 8 * len(lanes{})
	laneTops  = 0x8080808080808080
)

// set adds a signed value to one lane. A borrow from the next lane is paid back
// by any sum that leaves every lane between 0 and 255.
func (l *lanes) set(lane, value int) { l[lane/8] += uint64(value) << (lane % 8 * 8) }

// A bound is a resource count with the total that its target needs.
type bound struct {
	count invariant.Count
	need  int
}

// fitsLane reports whether every position's margin lies between -128 and 127.
func (b bound) fitsLane() bool {
	least, most := -b.need, -b.need
	for _, weight := range b.count {
		least, most = least+min(weight, 0), most+max(weight, 0)
	}
	return least >= -128 && most <= 127
}

// A gauge reads up to laneCount bounds at once. No jump raises a count, so a
// position with a negative margin can never reach the target.
type gauge struct {
	margins laneTable
	costs   []lanes // by jump
}

func (g *gauge) load(bounds []*bound, lines *lineTables, holes int) {
	var weights [engine.MaxHoles]lanes
	var empty lanes
	for i := range empty {
		empty[i] = laneTops
	}
	for lane, b := range bounds {
		empty.set(lane, -b.need)
		for h, weight := range b.count {
			weights[h].set(lane, weight)
		}
	}
	g.margins = g.margins.fill(weights[:holes], empty)
	g.costs = g.costs[:0]
	for _, j := range lines.jumps {
		var cost lanes
		for i := range cost {
			cost[i] = weights[j.From][i] + weights[j.Over][i] - weights[j.To][i]
		}
		g.costs = append(g.costs, cost)
	}
}

// allows reports whether no count rules p out.
func (g *gauge) allows(p engine.Position) bool {
	var margins, free lanes
	g.margins.sum(p, &margins)
	return margins.after(&free)&laneTops == laneTops
}

// affordable returns the open lines of one group whose jump no count rules out.
func (g *gauge) affordable(p engine.Position, group int, open, high uint64) uint64 {
	var margins lanes
	g.margins.sum(p, &margins)
	costs, kept := g.costs[2*64*group:], uint64(0)
	for ; open != 0; open &= open - 1 {
		line := bits.TrailingZeros64(open) & 63
		tops := margins.after(&costs[2*line+int(high>>line&1)])
		kept |= uint64(one(tops&laneTops == laneTops)) << line
	}
	return kept
}

// after returns the margins once a cost is paid, folded into one word by AND.
func (l *lanes) after(cost *lanes) uint64 {
	return (l[0] - cost[0]) & (l[1] - cost[1]) & (l[2] - cost[2]) & (l[3] - cost[3]) &
		(l[4] - cost[4]) & (l[5] - cost[5]) & (l[6] - cost[6]) & (l[7] - cost[7])
}
