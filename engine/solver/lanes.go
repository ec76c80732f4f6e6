package solver

import "github.com/pegcoach/pegcoach/engine"

// lanes are eight words that are added up together: the images of a position
// under eight symmetries, or 64 resource counts of one byte each.
type lanes [8]uint64

func (l *lanes) add(m *lanes) {
	l[0], l[1], l[2], l[3] = l[0]+m[0], l[1]+m[1], l[2]+m[2], l[3]+m[3]
	l[4], l[5], l[6], l[7] = l[4]+m[4], l[5]+m[5], l[6]+m[6], l[7]+m[7]
}

// A laneTable gives the sum of one value for each peg of a position.
type laneTable [][chunkSize]lanes

func (t laneTable) fill(ofHole []lanes, empty lanes) laneTable {
	return tabulate(t, len(ofHole), empty, func(l *lanes, h engine.Hole) { l.add(&ofHole[h]) })
}

// sum is written out because a loop over chunks runs out of registers.
func (t laneTable) sum(p engine.Position, out *lanes) {
	t5 := (*[minChunks][chunkSize]lanes)(t)
	a, b, c := &t5[0][p&chunkMask], &t5[1][p>>chunkHoles&chunkMask], &t5[2][p>>(2*chunkHoles)&chunkMask]
	d, e := &t5[3][p>>(3*chunkHoles)&chunkMask], &t5[4][p>>(4*chunkHoles)&chunkMask]
	out[0] = a[0] + b[0] + c[0] + d[0] + e[0]
	out[1] = a[1] + b[1] + c[1] + d[1] + e[1]
	out[2] = a[2] + b[2] + c[2] + d[2] + e[2]
	out[3] = a[3] + b[3] + c[3] + d[3] + e[3]
	out[4] = a[4] + b[4] + c[4] + d[4] + e[4]
	out[5] = a[5] + b[5] + c[5] + d[5] + e[5]
	out[6] = a[6] + b[6] + c[6] + d[6] + e[6]
	out[7] = a[7] + b[7] + c[7] + d[7] + e[7]
	for chunk := minChunks; chunk < len(t); chunk++ {
		out.add(&t[chunk][p>>(chunk*chunkHoles&63)&chunkMask])
	}
}
