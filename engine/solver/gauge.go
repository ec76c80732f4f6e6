package solver

import (
	"github.com/pegcoach/pegcoach/engine"
	"github.com/pegcoach/pegcoach/engine/invariant"
)

// Resource counts are read side by side, one to a byte. A byte holds 128 plus
// the count's margin, so its top bit is set just while the margin is not negative.
const (
	laneWords = 8
	laneCount = 8 * laneWords
	laneTops  = 0x8080808080808080
)

type lanes [laneWords]uint64

// set adds a signed value to one lane. A borrow from the next lane is paid back
// by any sum that leaves every lane between 0 and 255.
func (l *lanes) set(lane, value int) { l[lane/8] += uint64(value) << (lane % 8 * 8) }

func (l *lanes) add(m *lanes) {
	for i := range l {
		l[i] += m[i]
	}
}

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
	margins [][chunkSize]lanes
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
	g.margins = tabulate(g.margins, holes, empty, func(l *lanes, h engine.Hole) { l.add(&weights[h]) })
	g.costs = g.costs[:0]
	for _, j := range lines.jumps {
		var cost lanes
		for i := range cost {
			cost[i] = weights[j.From][i] + weights[j.Over][i] - weights[j.To][i]
		}
		g.costs = append(g.costs, cost)
	}
}

func (g *gauge) read(p engine.Position, out *lanes) {
	var a, b, c, d, e, f, h, i uint64
	for chunk := range g.margins {
		t := &g.margins[chunk][p&chunkMask]
		a, b, c, d, e, f, h, i = a+t[0], b+t[1], c+t[2], d+t[3], e+t[4], f+t[5], h+t[6], i+t[7]
		p >>= chunkHoles
	}
	out[0], out[1], out[2], out[3], out[4], out[5], out[6], out[7] = a, b, c, d, e, f, h, i
}

// affords reports whether every margin can pay the cost.
func (l *lanes) affords(cost *lanes) bool {
	return (l[0]-cost[0])&(l[1]-cost[1])&(l[2]-cost[2])&(l[3]-cost[3])&
		(l[4]-cost[4])&(l[5]-cost[5])&(l[6]-cost[6])&(l[7]-cost[7])&laneTops == laneTops
}
